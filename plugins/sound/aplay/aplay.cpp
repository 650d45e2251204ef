// Plays through ALSA by piping the mix into one long-lived aplay.

#include "support/abi/plugin.hpp"

#include <agdoom/sound.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr int stall_milliseconds = 1000;
constexpr int pipe_bytes = 4096; // the minimum size, since audio waiting in the pipe adds latency

support::Failure failure(const std::string& what, int error) {
    return support::Failure{what + ": " + std::generic_category().message(error)};
}

/// Starts aplay reading from `input`. Returns an errno value, or 0.
int spawn(std::vector<std::string> command, int input, pid_t& child) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        arguments[i] = command[i].data();
    }
    // Discard aplay's output, or ALSA's error messages would print over the game.
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    // In its own process group, aplay does not receive the terminal's Ctrl+C and Ctrl+Z.
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    const int error =
        posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

class Aplay {
public:
    Aplay(const agd_host* host, std::uint32_t rate) : host_(host) {
        std::vector<std::string> command{"aplay",
                                         "-q",
                                         "-t",
                                         "raw",
                                         "-f",
                                         "S16_LE",
                                         "-c",
                                         "2",
                                         "-r",
                                         std::to_string(rate),
                                         "--buffer-time=30000",
                                         "-D",
                                         host->option_text(host, "device")};
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            throw failure("cannot make a pipe for aplay", errno);
        }
        const int error = spawn(std::move(command), ends[0], child_);
        close(ends[0]);
        pipe_ = ends[1];
        if (error != 0) {
            close(pipe_);
            throw failure("cannot start aplay, from the alsa-utils package", error);
        }
        fcntl(pipe_, F_SETPIPE_SZ, pipe_bytes);
        fcntl(pipe_, F_SETFL, O_NONBLOCK);
    }

    ~Aplay() {
        close(pipe_);
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }

    Aplay(const Aplay&) = delete;
    Aplay& operator=(const Aplay&) = delete;

    bool write(std::span<const std::byte> bytes) noexcept {
        while (!bytes.empty()) {
            pollfd output{pipe_, POLLOUT, 0};
            if (poll(&output, 1, stall_milliseconds) == 0) {
                return lost("aplay has stopped taking sound");
            }
            const ssize_t written = ::write(pipe_, bytes.data(), bytes.size());
            if (written >= 0) {
                bytes = bytes.subspan(written);
            } else if (errno != EAGAIN && errno != EINTR) {
                return lost("aplay has ended; there may be no sound device");
            }
        }
        return true;
    }

private:
    bool lost(const char* why) const {
        host_->fail(host_, AGD_FAULT_ENVIRONMENT, why);
        return false;
    }

    const agd_host* host_;
    pid_t child_ = 0;
    int pipe_ = -1;
};

constexpr std::array options{
    support::option(AGD_OPTION_TEXT, "device", "default", 0, 0,
                    "The ALSA device; aplay -L lists them."),
};

constexpr agd_sound sound{
    .size = sizeof(agd_sound),
    .priority = 10,
    .open = support::create<Aplay>,
    .write =
        [](void* self, const std::int16_t* samples, std::uint32_t frames) {
            return static_cast<Aplay*>(self)->write(
                std::as_bytes(std::span{samples, std::size_t{2} * frames}));
        },
    .close = support::destroy<Aplay>,
};

constexpr agd_descriptor descriptor =
    support::describe({"aplay", "ALSA, through aplay", AGD_SOUND_INTERFACE, &sound, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);

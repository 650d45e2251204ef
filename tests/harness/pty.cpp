#include "harness/pty.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>

#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace harness {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

winsize window_of(agd::Size size) {
    return {static_cast<unsigned short>(size.rows), static_cast<unsigned short>(size.columns), 0,
            0};
}

void send(int fd, int number) {
    if (write(fd, &number, sizeof number) < 0) {
        _exit(126);
    }
}

/// A minimal job-control shell. Without one, the game's process group would be orphaned, and the
/// kernel would ignore its Ctrl+Z.
[[noreturn]] void be_a_shell(const Home& home, const Command& arguments, int terminal,
                             int reports) {
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    std::signal(SIGTTOU, SIG_IGN);
    std::signal(SIGHUP, SIG_IGN);
    const pid_t game = fork();
    if (game < 0) {
        _exit(126); // Never report -1 as the game's pid: kill(-1) signals every process.
    }
    if (game == 0) {
        setpgid(0, 0);
        tcsetpgrp(terminal, getpid());
        for (const int signal : {SIGTTOU, SIGHUP, SIGINT, SIGTSTP}) {
            std::signal(signal, SIG_DFL);
        }
        for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            dup2(terminal, fd);
        }
        home.exec(arguments);
    }
    send(reports, game);
    for (int status = 0; waitpid(game, &status, WUNTRACED) == game;) {
        tcsetpgrp(terminal, getpid());
        send(reports, status);
        if (Pty::Place place{}; WIFSTOPPED(status) && read(reports, &place, 1) == 1) {
            tcsetpgrp(terminal, place == Pty::Place::foreground ? game : getpid());
            kill(game, SIGCONT);
        }
    }
    pause(); // Stay alive, since the terminal's settings are lost when the session ends.
    _exit(0);
}

} // namespace

Pty::Pty(const Home& home, const Command& arguments, agd::Size size) : screen_(size) {
    const winsize window = window_of(size);
    std::array<int, 2> pipe{};
    if (openpty(&master_, &slave_, nullptr, nullptr, &window) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pipe.data()) != 0) {
        throw std::runtime_error{"cannot open a pty"};
    }
    tcgetattr(slave_, &settings_);
    shell_ = fork();
    if (shell_ == 0) {
        close(master_);
        Command all = home.has_fixed_seed && home.program == AGDOOM_EXECUTABLE
                          ? Command{"--seed", "1"}
                          : Command{};
        all.insert(all.end(), arguments.begin(), arguments.end());
        be_a_shell(home, all, slave_, pipe[1]);
    }
    close(pipe[1]);
    reports_ = pipe[0];
    if (read(reports_, &game_, sizeof game_) != sizeof game_) {
        throw std::runtime_error{"the game did not start"};
    }
}

Pty::~Pty() {
    if (!status_) {
        kill(game_, SIGKILL);
    }
    kill(shell_, SIGKILL);
    waitpid(shell_, nullptr, 0);
    for (const int fd : {master_, slave_, reports_}) {
        close(fd);
    }
}

void Pty::claim(const std::string& answers) {
    edit_answers = [answers](std::string& reply) {
        constexpr std::string_view own = "\x1b[?1;2c";
        if (const std::size_t at = reply.find(own); at != std::string::npos) {
            reply.replace(at, answers.ends_with('c') ? own.size() : 0, answers);
        }
    };
}

void Pty::type(std::string_view bytes) const {
    uplink.send(bytes, Clock::now());
    pass_input_on();
}

/// Hands the game whatever has come through the uplink.
void Pty::pass_input_on() const {
    const std::string bytes = uplink.receive(Clock::now());
    if (!bytes.empty() && write(master_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw std::runtime_error{"cannot type"};
    }
}

void Pty::resize(agd::Size size) {
    screen_.resize(size);
    const winsize window = window_of(size);
    ioctl(master_, TIOCSWINSZ, &window);
}

void Pty::signal(int number) const {
    kill(game_, number);
}

void Pty::resume(Place place) const {
    if (write(reports_, &place, 1) != 1) {
        throw std::runtime_error{"the shell has gone"};
    }
}

void Pty::hang_up() {
    close(master_);
    master_ = -1;
}

bool Pty::pump(int milliseconds) {
    std::array sources{pollfd{master_, POLLIN, 0}, pollfd{reports_, POLLIN, 0}};
    const bool links_idle = link.is_idle() && uplink.is_idle();
    poll(sources.data(), sources.size(), links_idle ? milliseconds : std::min(milliseconds, 1));
    pass_input_on();
    std::array<char, 65536> bytes; // NOLINT(*-member-init): to be read into
    const ssize_t count = sources[0].revents != 0 ? read(master_, bytes.data(), bytes.size()) : 0;
    if (count > 0) {
        link.send({bytes.data(), static_cast<std::size_t>(count)}, Clock::now());
    }
    deliver(link.receive(Clock::now()));
    if (count > 0) {
        return true;
    }
    if (int status = 0;
        sources[1].revents != 0 && read(reports_, &status, sizeof status) == sizeof status) {
        stopped_ = WIFSTOPPED(status);
        status_ = stopped_ ? std::nullopt : std::optional{status_from(status)};
    }
    return false;
}

void Pty::deliver(std::string_view bytes) {
    if (bytes.empty()) {
        return;
    }
    output_ += bytes;
    // Each frame ends with a cursor position query (DSR), whose reply acknowledges it. A query that
    // directly follows another is a ping, not a frame.
    constexpr std::string_view question = "\x1b[6n";
    constexpr std::size_t longest_ping = 11;
    for (std::size_t at = 0; (at = output_.find(question, counted_)) != std::string::npos;) {
        frames_ += at + question.size() - counted_ > longest_ping ? 1 : 0;
        counted_ = at + question.size();
    }
    std::string answers = screen_.feed(bytes);
    if (edit_answers) {
        edit_answers(answers);
    }
    if (answers_queries && !answers.empty()) {
        type(answers);
    }
}

std::chrono::duration<double> Pty::cpu_time() const {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(game_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error{"cannot read the game's processor time"};
    }
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

void Pty::drain() {
    while (pump(0) || !link.is_idle() || !uplink.is_idle()) {
    }
}

bool Pty::wait_until(const std::function<bool()>& condition) {
    for (const auto deadline = Clock::now() + 20s; !condition();) {
        if (Clock::now() > deadline) {
            return false;
        }
        pump(5);
        for (int i = 0; i < 64 && pump(0); ++i) { // Batch reads: `condition` costs more.
        }
    }
    return true;
}

bool Pty::wait_for(std::string_view words) {
    return wait_until([&] { return screen_.shows(words); });
}

void Pty::idle(int milliseconds) {
    const auto end = Clock::now() + std::chrono::milliseconds{milliseconds};
    wait_until([&] { return Clock::now() >= end; });
}

int Pty::wait_for_exit() {
    wait_until([&] { return status_.has_value(); });
    drain();
    return status_.value_or(-1);
}

bool Pty::wait_for_stop() {
    const bool stopped = wait_until([&] { return stopped_; });
    stopped_ = false;
    drain();
    return stopped;
}

bool Pty::is_raw() const {
    termios now{};
    tcgetattr(slave_, &now);
    return (now.c_lflag & (ICANON | ECHO)) == 0;
}

std::string Pty::damage() const {
    termios now{};
    tcgetattr(slave_, &now);
    std::string found;
    const auto expect = [&](bool fine, const char* flaw) { found += fine ? "" : flaw; };
    const auto undone = [&](std::string_view set, std::string_view reset) {
        return output_.rfind(set) == std::string::npos ||
               output_.find(reset, output_.rfind(set)) != std::string::npos;
    };
    expect(now.c_iflag == settings_.c_iflag && now.c_oflag == settings_.c_oflag &&
               now.c_lflag == settings_.c_lflag && std::ranges::equal(now.c_cc, settings_.c_cc),
           "termios changed; ");
    expect(!screen_.modes().alternate_screen, "on the alternate screen; ");
    expect(screen_.modes().cursor_visible, "cursor hidden; ");
    expect(!screen_.modes().mouse, "the mouse was turned on; ");
    expect(undone("\x1b[>15u", "\x1b[<u"), "kitty keys on; ");
    expect(undone("\x1b[?7l", "\x1b[?7h"), "no wrapping; ");
    expect(undone("\x1b[?1h", "\x1b[?1l"), "application keys on; ");
    for (const std::string mode : {"9001", "1004", "2004", "2026", "69"}) {
        expect(undone("\x1b[?" + mode + 'h', "\x1b[?" + mode + 'l'), "a private mode on; ");
    }
    expect(undone("\x1b[38;", "\x1b[m"), "a colour left set; ");
    return found;
}

} // namespace harness

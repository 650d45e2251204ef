#include "cli/window.hpp"

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/size.hpp"
#include "base/text.hpp"
#include "client/key_advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <thread>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace agd {
namespace {

enum class Needs : std::uint8_t { any_desktop, wayland, x11 };

struct TerminalProgram {
    Needs needs;
    const char* command; ///< the game's command follows; {0} is the columns, and {1} the rows
};

/// The best first: those that report key releases, then those whose keys an X server can see, and
/// last whatever the desktop has. Alacritty reports them only from 0.13 on.
constexpr auto terminal_programs = std::to_array<TerminalProgram>({
    {Needs::any_desktop, "kitty --title agdoom -o remember_window_size=no -o "
                         "initial_window_width={0}c -o initial_window_height={1}c"},
    {Needs::wayland, "foot --title agdoom --window-size-chars={0}x{1}"},
    {Needs::any_desktop, "ghostty --title=agdoom --window-width={0} --window-height={1} -e"},
    {Needs::any_desktop, "wezterm --config enable_kitty_keyboard=true --config initial_cols={0} "
                         "--config initial_rows={1} start --always-new-process --cwd . --"},
    {Needs::x11, "alacritty --title agdoom -o window.dimensions.columns={0} -o "
                 "window.dimensions.lines={1} -e"},
    {Needs::x11, "gnome-terminal --wait -p --title agdoom --hide-menubar --geometry {0}x{1} --"},
    {Needs::x11, "konsole --separate -p TerminalColumns={0} -p TerminalRows={1} -e"},
    {Needs::x11, "xfce4-terminal --disable-server --title agdoom --geometry {0}x{1} -x"},
    {Needs::x11, "xterm -T agdoom -u8 -tn xterm-256color -fa Monospace -fs 11 -bg black -fg white "
                 "-geometry {0}x{1} -e"},
    {Needs::wayland,
     "gnome-terminal --wait -p --title agdoom --hide-menubar --geometry {0}x{1} --"},
    {Needs::any_desktop, "ptyxis --standalone --"},
    {Needs::any_desktop, "kgx --"},
    {Needs::any_desktop, "xdg-terminal-exec"},
});

/// A terminal that fails within this time never opened, as when kitty finds no OpenGL.
constexpr std::chrono::seconds time_to_open{2};

constexpr const char* gnome_app_id = "org.gnome.Terminal.agdoom";

using CommandWords = std::vector<std::string>;

/// Starts a program with no shell. Nothing if it is not installed.
std::optional<pid_t> spawn(CommandWords command, int output = STDOUT_FILENO) {
    std::vector<char*> words;
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional{child} : std::nullopt;
}

/// Runs a terminal to its end. Returns whether it opened.
bool run_terminal(const CommandWords& command, int output = STDOUT_FILENO) {
    const Clock::time_point start = Clock::now();
    const std::optional<pid_t> child = spawn(command, output);
    int status = 0;
    while (child && waitpid(*child, &status, 0) < 0 && errno == EINTR) {
    }
    return child && (status == 0 || Clock::now() - start > time_to_open);
}

/// gnome-terminal exits with 0 even when it cannot reach its server. With -p, it prints the name of
/// a window that did open.
bool run_gnome_terminal(const CommandWords& command) {
    const Descriptor printed{memfd_create("window", MFD_CLOEXEC)};
    run_terminal(command, printed.get());
    return lseek(printed.get(), 0, SEEK_END) > 0;
}

/// `command` with `env` before it, to keep the toolkits off Wayland, where no one can ask for keys.
CommandWords on_x11(const CommandWords& command) {
    CommandWords words = split("env -u WAYLAND_DISPLAY GDK_BACKEND=x11 QT_QPA_PLATFORM=xcb");
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

/// GNOME Terminal's windows belong to a server, which in a Wayland session is a Wayland client. So
/// this starts a second server on XWayland, which ends by itself once it has no window.
bool run_gnome_terminal_on_xwayland(const CommandWords& usual) {
    constexpr std::array folders{"/usr/libexec", "/usr/lib", "/usr/lib/gnome-terminal"};
    constexpr int tries = 20;
    constexpr std::chrono::milliseconds pause{150};
    for (const std::filesystem::path folder : folders) {
        const std::string server = folder / "gnome-terminal-server";
        if (access(server.c_str(), X_OK) != 0) {
            continue;
        }
        spawn(on_x11({server, "--app-id", gnome_app_id}));
        CommandWords command = usual;
        command.insert(command.begin() + 1, {"--quiet", "--app-id", gnome_app_id});
        for (int i = 0; i < tries; ++i) { // until the server is on the bus
            std::this_thread::sleep_for(pause);
            if (run_gnome_terminal(on_x11(command))) {
                return true;
            }
        }
    }
    return false;
}

bool is_installed(const std::string& program) {
    return std::ranges::any_of(split(environment("PATH"), ":"), [&](const std::string& folder) {
        return access((folder + '/' + program).c_str(), X_OK) == 0;
    });
}

} // namespace

void play_in_window(const std::filesystem::path& program, std::vector<std::string> arguments) {
    const bool has_x11 = !environment("DISPLAY").empty();
    const bool has_wayland = !environment("WAYLAND_DISPLAY").empty();
    if (!has_x11 && !has_wayland) {
        throw Error{"--window needs a desktop, and neither DISPLAY nor WAYLAND_DISPLAY is set; "
                    "leave it out to play in this terminal"};
    }
    const auto flags_end = std::ranges::find(arguments, "--");
    arguments.erase(std::remove(arguments.begin(), flags_end, "--window"), flags_end);
    arguments.insert(arguments.begin(), program);

    // These describe the terminal that we were started from, and would mislead the new one.
    for (const char* name : {"GNOME_TERMINAL_SERVICE", "GNOME_TERMINAL_SCREEN", "VTE_VERSION",
                             "TMUX", "STY", "COLORTERM", "TERM_PROGRAM"}) {
        unsetenv(name);
    }
    setenv(own_window_variable, "1", 1);

    std::vector<std::string> failed;
    for (const auto& [needs, words] : terminal_programs) {
        CommandWords command = split(
            fmt::format(fmt::runtime(words), reference_screen.columns, reference_screen.rows));
        const std::string name = command.front();
        if ((needs == Needs::x11 && !has_x11) || (needs == Needs::wayland && !has_wayland) ||
            !is_installed(name)) {
            continue;
        }
        command.insert(command.end(), arguments.begin(), arguments.end());
        const bool on_xwayland = needs == Needs::x11 && has_wayland;
        const auto run_gnome = on_xwayland ? run_gnome_terminal_on_xwayland : run_gnome_terminal;
        if (name == "gnome-terminal" ? run_gnome(command)
                                     : run_terminal(on_xwayland ? on_x11(command) : command)) {
            return;
        }
        failed.push_back(name);
    }
    throw Error{failed.empty() ? "--window found no terminal to open; install kitty, foot or xterm"
                               : fmt::format("--window: no terminal would open; tried: {}",
                                             fmt::join(failed, ", "))};
}

void keep_own_window_open() {
    if (!environment(own_window_variable).empty() && isatty(STDIN_FILENO) != 0) {
        std::this_thread::sleep_for(time_to_open); // or the next terminal would be tried
        std::fputs("Press Enter to close this window.\n", stderr);
        std::getchar();
    }
}

} // namespace agd

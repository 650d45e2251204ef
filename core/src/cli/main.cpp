// Picks the task, and turns whatever goes wrong into one message and an exit status.

#include "base/files.hpp"
#include "base/text.hpp"
#include "checker/check_plugin.hpp"
#include "cli/command_line.hpp"
#include "cli/doctor.hpp"
#include "cli/reports.hpp"
#include "cli/window.hpp"
#include "client/play.hpp"

#include <csignal>
#include <cstdio>

namespace agd {
namespace {

void complain(std::string_view message) {
    std::fprintf(stderr, "agdoom: %s\n", printable(message).c_str());
}

void print(const std::string& text) {
    if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw Error{"cannot write to standard output: " + system_error_text()};
    }
}

int run(const std::vector<std::string>& arguments) {
    const CommandLine options = parse_command_line(arguments);
    if (options.task == CommandLine::Task::print_text) {
        print(options.text);
        return 0;
    }
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
    if (options.task == CommandLine::Task::play_in_window) {
        play_in_window(program, arguments);
        return 0;
    }
    const Paths paths = Paths::around(program);
    if (options.task == CommandLine::Task::check_plugin) {
        const CheckResult verdict = check_plugin(options, paths);
        print(verdict.report);
        return verdict.has_passed ? 0 : static_cast<int>(Fault::environment);
    }
    const CrashReport crash_report;
    Setup setup{options, paths};
    if (options.task == CommandLine::Task::check || options.task == CommandLine::Task::play) {
        setup.log().drop_earlier_file();
    }
    if (options.task == CommandLine::Task::check) {
        print(check(setup, options));
        return setup.log().errors().empty() ? 0 : static_cast<int>(Fault::environment);
    }
    for (const std::string& warning : setup.log().warnings()) {
        complain("warning: " + warning);
    }
    if (options.task == CommandLine::Task::list_plugins) {
        print(list_plugins(setup.registry(), setup.mods()));
    } else if (options.task == CommandLine::Task::list_mods) {
        print(list_mods(setup));
    } else if (options.task == CommandLine::Task::print_config) {
        print(print_config(setup, options));
    } else if (options.task == CommandLine::Task::doctor) {
        print(doctor(setup.config()));
    } else if (options.headless) {
        for (const std::string& complaint : play_headless(setup, options)) {
            complain("warning: " + complaint);
        }
    } else if (const int signal = play_in_terminal(setup, options)) {
        // End by that signal, so that a shell loop around the game stops too.
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
    return 0;
}

} // namespace
} // namespace agd

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // Past `ulimit -f`, a write then fails as on a full disk.
    try {
        return agd::run({argv + std::min(argc, 1), argv + argc});
    } catch (const agd::Error& error) {
        agd::complain(error.what());
        agd::keep_own_window_open();
        return static_cast<int>(error.fault());
    } catch (const std::exception& error) {
        agd::complain(error.what());
        agd::keep_own_window_open();
        return static_cast<int>(agd::Fault::environment);
    }
}

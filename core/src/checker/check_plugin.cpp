#include "checker/check_plugin.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "checker/plugin_check.hpp"

#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace agd {
namespace {

constexpr std::chrono::seconds longest_step{10};
constexpr std::chrono::milliseconds between_polls{5};
constexpr std::size_t most_lines_quoted = 40;

class TemporaryFolder {
public:
    TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "agdoom-XXXXXX") {
        path_ = std::filesystem::absolute(path_);
        if (mkdtemp(path_.data()) == nullptr) {
            throw Error{fmt::format("{}: cannot make it: {}", path_, system_error_text())};
        }
    }

    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] std::filesystem::path path() const { return path_; }

private:
    std::string path_;
};

/// What a child process wrote, and how it ended.
struct ChildResult {
    Journal journal;
    Transcript output;
    Transcript errors;
    std::string death; ///< how the child ended; reported only if it did not finish
};

[[noreturn]] void run_child(const Options& options, const Paths& paths, std::size_t index,
                            const ChildResult& result) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGSEGV, SIG_DFL); // A sanitizer's handler would turn a crash into an exit.
    const rlimit no_core_dump{};
    setrlimit(RLIMIT_CORE, &no_core_dump);
    dup2(Descriptor{open("/dev/null", O_RDONLY | O_CLOEXEC)}.get(), STDIN_FILENO);
    dup2(result.output.fd(), STDOUT_FILENO);
    dup2(result.errors.fd(), STDERR_FILENO);
    try {
        std::filesystem::current_path(paths.config);
        check_in_child(options, paths, index, result.journal);
    } catch (const Error& error) {
        result.journal.write(Journal::Mark::flaw, error.what());
    } catch (...) {
        result.journal.write(Journal::Mark::flaw, "it let an exception escape");
    }
    std::fflush(nullptr);
    result.journal.write(Journal::Mark::end);
    _exit(0);
}

std::string describe_exit(int status) {
    if (WIFEXITED(status)) {
        return fmt::format("it ended the program, with status {}", WEXITSTATUS(status));
    }
    return fmt::format("it crashed: {}{}", strsignal(WTERMSIG(status)),
                       WTERMSIG(status) == SIGSEGV
                           ? " (in a check, buffers have guard pages and inputs are read-only)"
                           : "");
}

std::string await_exit(pid_t child, const Journal& journal) {
    std::size_t progress = 0;
    int status = 0;
    // The timeout counts polls rather than clock time, so that time spent suspended does not count.
    for (int polls = 0; waitpid(child, &status, WNOHANG) == 0; ++polls) {
        if (const std::size_t size = journal.size(); std::exchange(progress, size) != size) {
            polls = 0;
        } else if (polls * between_polls > longest_step) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return fmt::format("it did not return within {} seconds", longest_step.count());
        }
        std::this_thread::sleep_for(between_polls);
    }
    return describe_exit(status);
}

class ReportBuilder {
public:
    /// Returns whether the file has another plugin.
    bool add(const ChildResult& result) {
        using enum Journal::Mark;
        std::string doing = "starting";
        bool has_another = false;
        bool has_finished = false;
        for (const auto& [mark, text] : result.journal.entries()) {
            doing = mark == step ? text : doing;
            steps_ += mark == step ? 1 : 0;
            has_another = has_another || mark == another;
            has_finished = mark == end;
            if (mark == plugin) {
                ++plugins_;
                text_ += text + '\n';
            } else if (mark == flaw) {
                add_flaw(fmt::format("while {}: {}", doing, text));
            } else if (mark == note) {
                text_ += fmt::format("note: {}\n", text);
            }
        }
        if (!has_finished) {
            add_flaw(fmt::format("while {}: {}", doing, result.death));
        }
        if (result.output.size() > 0) {
            add_flaw("it wrote to standard output, which is the screen; use host->log");
            quote(result.output);
        }
        if (result.errors.size() > 0) {
            text_ += "note: it wrote to standard error, which a player does not see\n";
            quote(result.errors);
        }
        return has_another;
    }

    CheckResult close() {
        if (plugins_ == 0 && flaws_ == 0) {
            add_flaw("the file lists no plugin");
        }
        return {text_ +
                    fmt::format("Plugins: {}. Steps: {}. Flaws: {}.\n", plugins_, steps_, flaws_),
                flaws_ == 0};
    }

private:
    void add_flaw(std::string_view text) {
        ++flaws_;
        text_ += fmt::format("flaw: {}\n", text);
    }

    void quote(const Transcript& transcript) {
        std::vector<std::string> lines = transcript.lines();
        lines.resize(std::min(lines.size(), most_lines_quoted));
        for (const std::string& line : lines) {
            text_ += fmt::format("    {}\n", printable(line));
        }
    }

    std::string text_;
    int plugins_ = 0;
    int steps_ = 0;
    int flaws_ = 0;
};

} // namespace

CheckResult check_plugin(Options options, Paths paths) {
    if (std::error_code error; !std::filesystem::exists(options.plugin_to_check, error)) {
        throw Error{fmt::format("--check-plugin {}: {}", options.plugin_to_check,
                                error ? error.message() : "there is no such file")};
    }
    for (std::string* file : {&options.plugin_to_check, &options.config_file}) {
        *file = file->empty() ? "" : std::filesystem::absolute(*file).string();
    }
    std::signal(SIGCHLD, SIG_DFL); // If it were ignored, a child would leave no status.
    ReportBuilder report;
    for (std::size_t index = 0;; ++index) {
        const TemporaryFolder folder;
        paths.config = folder.path();
        paths.data = folder.path() / "data";
        paths.state = "";
        ChildResult result;
        const pid_t child = fork();
        if (child < 0) {
            throw Error{"cannot start a child process: " + system_error_text()};
        }
        if (child == 0) {
            run_child(options, paths, index, result);
        }
        result.death = await_exit(child, result.journal);
        if (!report.add(result)) {
            return report.close();
        }
    }
}

} // namespace agd

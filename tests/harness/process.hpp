// Runs the real agdoom executable as a child process, in an isolated home folder.
#pragma once

#include "harness/scratch.hpp"

#include <map>
#include <vector>

#include <sys/types.h>

namespace harness {

using Command = std::vector<std::string>;

/// A temporary home folder and environment. Of the user's files, only the Freedoom WADs are
/// visible.
class Home : public Scratch {
public:
    Home();

    void hide_wads() { environment.erase("DOOMWADDIR"); }
    void show_wads() { environment["DOOMWADDIR"] = wads_.path(); }

    /// Copies a plugin of tests/abi into a folder of this home, and returns the folder's path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for its effect
    std::string install_plugin(const std::string& name,
                               const std::string& folder = "plugins") const;

    /// Replaces this process with the command, in this home.
    [[noreturn]] void exec(Command command) const { exec(program, std::move(command)); }
    [[noreturn]] void exec(const std::string& file, Command command) const;

    std::map<std::string, std::string> environment;
    std::string program = AGDOOM_EXECUTABLE;
    bool has_fixed_seed = true; ///< a game on a pty gets seed 1, unless it is given another

private:
    Scratch wads_; ///< links to Freedoom
};

/// A background process that runs in a Home, and is killed when this object is destroyed.
class Child {
public:
    /// Its stdout goes to the file `output` in the home, and its stderr to `output` + ".err".
    Child(const Home& home, const std::string& file, const Command& arguments,
          const std::string& output);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void signal(int number) const;

private:
    pid_t pid_;
};

struct Outcome {
    int status; ///< the exit status, or 128 plus the signal
    std::string out;
    std::string err;
};

/// Runs the home's program to its end, with no terminal. One that hangs is ended by SIGALRM.
Outcome run(const Home& home, const Command& arguments);

int status_from(int wait_status);

} // namespace harness

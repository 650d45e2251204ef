#include "harness/process.hpp"

#include "harness/freedoom.hpp"

#include <csignal>
#include <stdexcept>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace harness {

Home::Home()
    : environment{{"HOME", path()},           {"PATH", path("bin") + ":/usr/bin:/bin"},
                  {"TERM", "xterm-256color"}, {"COLORTERM", "truecolor"},
                  {"LANG", "C.UTF-8"},        {"XDG_DATA_DIRS", path("system")}} {
    // Neither path exists unless a test creates it, so no sound reaches the machine's real device.
    environment["PULSE_SERVER"] = "unix:" + path("pulse.socket");
    environment["ALSA_CONFIG_PATH"] = path("asoundrc");
    link_freedoom_into(wads_.path());
    show_wads();
}

std::string Home::install_plugin(const std::string& name, const std::string& folder) const {
    write(folder + '/' + name + ".so", read_file(AGDOOM_TEST_PLUGINS "/" + name + ".so"));
    return path(folder);
}

void Home::exec(const std::string& file, Command command) const {
    std::vector<std::string> variables;
    variables.reserve(environment.size());
    for (const auto& [name, value] : environment) {
        variables.push_back(std::string{name}.append("=").append(value));
    }
    const auto pointers = [](std::vector<std::string>& strings) {
        std::vector<char*> result(strings.size() + 1);
        for (std::size_t i = 0; i < strings.size(); ++i) {
            result[i] = strings[i].data();
        }
        return result;
    };
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    const rlimit usual_stack{rlim_t{8} << 20U, rlim_t{8} << 20U}; // so runaway recursion crashes
    setrlimit(RLIMIT_STACK, &usual_stack);
    command.insert(command.begin(), file);
    if (chdir(path().c_str()) == 0) {
        execve(file.c_str(), pointers(command).data(), pointers(variables).data());
    }
    _exit(127);
}

Child::Child(const Home& home, const std::string& file, const Command& arguments,
             const std::string& output)
    : pid_(fork()) {
    if (pid_ < 0) {
        throw std::runtime_error{"cannot start " + file};
    }
    if (pid_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // even if the test crashes
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(home.path(output).c_str(), 0600), STDOUT_FILENO);
        dup2(creat(home.path(output + ".err").c_str(), 0600), STDERR_FILENO);
        home.exec(file, arguments);
    }
}

Child::~Child() {
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Child::signal(int number) const {
    kill(pid_, number);
}

Outcome run(const Home& home, const Command& arguments) {
    constexpr unsigned most_seconds = 300;
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(home.path("stdout").c_str(), 0600), STDOUT_FILENO);
        dup2(creat(home.path("stderr").c_str(), 0600), STDERR_FILENO);
        alarm(most_seconds);
        home.exec(arguments);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return {status_from(status), home.read("stdout"), home.read("stderr")};
}

int status_from(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

} // namespace harness

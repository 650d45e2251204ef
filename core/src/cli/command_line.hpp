// Parses the command line into a task and its options.
#pragma once

#include "engine/options.hpp"

namespace agd {

struct CommandLine : Options {
    enum class Task : std::uint8_t {
        play,
        play_in_window,
        check,
        check_plugin,
        list_plugins,
        list_mods,
        print_config,
        doctor,
        print_text
    };

    Task task = Task::play;
    std::string text;  ///< for print_text: the help or the version
    bool json = false; ///< for check
};

/// The arguments come without the program's name. Throws Error.
CommandLine parse_command_line(std::vector<std::string> arguments);

} // namespace agd

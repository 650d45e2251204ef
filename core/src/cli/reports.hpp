// What --list-plugins, --list-mods, --print-config and --check print.
#pragma once

#include "cli/command_line.hpp"
#include "engine/setup.hpp"

namespace agd {

std::string list_plugins(const Registry& registry, const ModStack& mods);
std::string list_mods(const Setup& setup);

std::string print_config(const Setup& setup, const Options& options);

/// Loads everything that the mode has. What is wrong is in the report, and in the log.
std::string check(Setup& setup, const CommandLine& options);

} // namespace agd

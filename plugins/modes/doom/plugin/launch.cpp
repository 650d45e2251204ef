#include "plugin/launch.hpp"

#include "client/ui/menu_actions.hpp"
#include "map/complevel.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace doom {

using support::Failure;

namespace {

int slot_named(std::string_view text) {
    const std::string word = support::lower_case(text);
    for (const auto& [slot, name] : named_slots) {
        if (word == name) {
            return slot;
        }
    }
    const int slot = support::to_integer(word).value_or(-1);
    if (slot < 0 || slot >= slot_count) {
        throw Failure{
            fmt::format(
                "--load {}: give a slot from 0 to {}, auto or quick; or interrupted or training",
                text, slot_count - 1),
            AGD_FAULT_USAGE};
    }
    return slot;
}

} // namespace

Launch::Launch(const agd_launch& launch) {
    settings.seed = launch.seed;
    for (const agd_argument& argument : std::span{launch.arguments, launch.argument_count}) {
        const std::string_view name = argument.name;
        if (name == "iwad") {
            iwad = argument.value;
        } else if (name == "warp" ||
                   (name == "wad" && support::lower_case(argument.value).ends_with(".toml"))) {
            warp = argument.value;
        } else if (name == "file" || name == "wad" || name == "deh") {
            files.push_back({argument.value, name == "deh"});
            has_bare_file = has_bare_file || name == "wad";
        } else if (name == "mod") {
            named_mods.emplace_back(argument.value);
        } else if (name == "load") {
            slot = slot_named(argument.value);
        } else if (name == "replay") {
            replay = true;
        } else if (name == "headless") {
            headless = true;
        } else if (name == "check") {
            check = true;
        } else if (name == "nomonsters") {
            settings.monsters = false;
        } else if (name == "fast" || name == "respawn") {
            (name == "fast" ? settings.fast : settings.respawn) = true;
        } else if (name == "complevel") {
            complevel = read_complevel(argument.value);
            if (!complevel) {
                throw Failure{fmt::format("--complevel {}: give a number from 0 to 24, or vanilla, "
                                          "boom, mbf or mbf21",
                                          argument.value),
                              AGD_FAULT_USAGE};
            }
        } else if (name == "skill") {
            settings.skill = support::to_integer(argument.value).value_or(0);
            if (settings.skill < 1 || settings.skill > skill_count) {
                throw Failure{fmt::format("--skill {}: give a number from 1 to {}", argument.value,
                                          skill_count),
                              AGD_FAULT_USAGE};
            }
        }
    }
}

} // namespace doom

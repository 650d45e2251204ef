// The notation in which the tables write a sequence of states.
#pragma once

#include "info/state_table.hpp"

#include <optional>
#include <vector>

namespace doom {

/// A sequence as it is written, before it is linked into the table of states.
struct Animation {
    struct Step {
        State state;
        bool cue = false;             ///< "!": an attack lands, or a barrel explodes
        bool names_action = false;    ///< "@" or "?"
        std::optional<int> then = {}; ///< the number of the next state, if not the next step
    };

    std::vector<Step> steps;
    std::optional<std::size_t> loop; ///< the step that follows the last
    std::optional<int> start;        ///< with no steps: the number of the state that stands for it
    bool names_actions = false;      ///< it has an "@"

    [[nodiscard]] bool empty() const { return steps.empty() && !start; }
};

/// Reads text such as "#184 (HOOF) AB:10 < C:4*! D:1@CPosRefire". Throws Failure with the file and
/// the line.
Animation read_animation(const support::Record& entry, std::string_view key, std::string sprite,
                         const StateTable& table);

} // namespace doom

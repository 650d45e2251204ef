// Reads maps drawn as a grid of characters. agdoom-map(5) describes the format.
#pragma once

#include "map/map.hpp"
#include "support/text/record.hpp"

#include <functional>

namespace doom {

/// Turns the names in a text map into numbers. Each function gives 0 for a name that it lacks.
struct Vocabulary {
    using Lookup = std::function<int(const std::string& name)>;

    Lookup thing = [](const std::string&) { return 0; };   ///< "imp"
    Lookup special = [](const std::string&) { return 0; }; ///< "door:dr+blue"
    std::vector<std::string> thing_names = {};             ///< to suggest in an error
};

// These throw Failure with the file and the line.

/// A map is called by its key `name` or, without one, by `usual_name`.
Map read_text_map(const support::Layer& file, const Vocabulary& vocabulary = {},
                  const std::string& usual_name = "TEXT");

MapFacts read_map_facts(const support::Record& root);

} // namespace doom

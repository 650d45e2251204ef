// Map order: where each map's normal and secret exits lead, as assets/doom/campaign.toml gives it.
#pragma once

#include "support/text/record.hpp"

#include <map>

namespace doom {

struct MapExits {
    std::string next;
    std::string secret;
    std::string story;
    std::string secret_story;
    bool ends = false;
};

/// By the name of the map.
using Route = std::map<std::string, MapExits>;

/// Throws Failure with the file and the line.
Route read_route(const support::Record& table);

} // namespace doom

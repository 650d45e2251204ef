// Reads the assets into the Content that the rules run on. agdoom-colosseum-data(5) has the
// formats.
#pragma once

#include "rules/content.hpp"
#include "support/text/record.hpp"

#include <functional>

namespace colosseum {

/// Whether the art has a part, such as a "weapon", of that name.
using HasPart = std::function<bool(std::string_view part, std::string_view name)>;

/// Throws Failure, naming the file and the entry. The result is checked to have every kind of item
/// and enemy that a run can need.
Content read_content(const agd_host* host, const HasPart& has_part);

Tuning read_tuning(const support::Record& root);

} // namespace colosseum

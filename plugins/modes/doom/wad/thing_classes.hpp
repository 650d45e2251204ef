// ZDoom's names for Doom's things, by which UMAPINFO and MAPINFO refer to a boss.
#pragma once

#include <optional>
#include <string_view>

namespace doom {

/// The thing's DeHackEd number. The name may be in any letter case.
std::optional<int> thing_of_class(std::string_view name);

} // namespace doom

#include "game/unsupported.hpp"

#include <algorithm>

namespace doom {
namespace {

/// Whether a special that we do not know could open the way on. Those of ID24 that we lack only
/// change looks and music, and a tag that matches no sector is junk.
bool may_matter(const Map& map, const Line& line) {
    constexpr int first_of_id24 = 2048;
    constexpr int last_of_id24 = 2098;
    return (line.special < first_of_id24 || line.special > last_of_id24) &&
           (line.tag == 0 || !map.sectors_tagged(line.tag).empty());
}

} // namespace

void note_unknown_specials(Map& map, const Specials& specials) {
    std::set<int> lines;
    std::set<int> sectors;
    for (const Line& line : map.lines) {
        if (line.special != 0 && specials.line(line.special) == nullptr) {
            lines.insert(line.special);
            map.may_be_unwinnable = map.may_be_unwinnable || may_matter(map, line);
        }
    }
    for (const Sector& sector : map.sectors) {
        if (!specials.supports_sector(sector.special)) {
            sectors.insert(sector.special);
        }
    }
    for (const BossAction& boss : map.boss_actions.value_or(std::vector<BossAction>{})) {
        if (specials.line(boss.special) == nullptr) {
            lines.insert(boss.special);
            map.may_be_unwinnable = true;
        }
    }
    note_names(map.flaws, "line specials that are not supported", lines);
    note_names(map.flaws, "sector types that are not supported", sectors);
}

void note_unknown_things(Map& map, const std::set<int>& unknown, const Rules& rules) {
    note_names(map.flaws, "thing types that are not supported", unknown);
    const auto is_ambient_sound = [](int type) { return type >= 14001 && type <= 14065; }; // Woof's
    map.may_be_unwinnable = map.may_be_unwinnable ||
                            !std::ranges::all_of(unknown, is_ambient_sound) || rules.lacks_pointers;
}

} // namespace doom

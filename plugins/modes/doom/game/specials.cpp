#include "game/specials.hpp"

#include "physics/gravity.hpp"
#include "support/text.hpp"

namespace doom {
namespace {

using support::Record;

int number_of(const Record& list, const Record& entry) {
    const auto number = support::to_integer(entry.name());
    if (!number || *number <= 0) {
        list.fail(entry.name(), "must be a number above 0");
    }
    return *number;
}

Travel read_travel(const Record& entry) {
    entry.allow_only("door to offset speed wait start back stop");
    return {
        .door = entry.flag("door"),
        .goal = entry.choice<Travel::Goal>(
            "to", "own_floor own_ceiling lowest_floor highest_floor next_floor lowest_ceiling"),
        .offset = entry.number("offset", {-1024, 1024}, 0),
        .speed = entry.number("speed", {1, 2000}),
        .wait_ticks = static_cast<int>(entry.number("wait", {0, 600}, 0) * ticks_a_second),
        .start_sound = entry.text("start", ""),
        .return_sound = entry.text("back", ""),
        .stop_sound = entry.text("stop", ""),
    };
}

SectorSpecial read_sector(const Record& entry) {
    entry.allow_only("damage secret light period in_step");
    return {
        .damage = entry.integer("damage", {0, 1000}, 0),
        .secret = entry.flag("secret"),
        .light =
            entry.choice<SectorSpecial::Light>("light", "steady flicker strobe glow", "steady"),
        .period = entry.integer("period", {1, 1000}, 1),
        .in_step = entry.flag("in_step"),
    };
}

template <class Special>
const Special* look_up(const std::map<int, Special>& specials, int number) {
    const auto found = specials.find(number);
    return found != specials.end() ? &found->second : nullptr;
}

} // namespace

Specials::Specials(const Record& table) {
    table.allow_only("travels lines sectors");
    for (const Record& entry : table.child("travels").children()) {
        travels_[entry.name()] = read_travel(entry);
    }
    const Record lines = table.child("lines");
    for (const Record& entry : lines.children()) {
        lines_[number_of(lines, entry)] = read_line(entry);
    }
    const Record sectors = table.child("sectors");
    for (const Record& entry : sectors.children()) {
        sectors_[number_of(sectors, entry)] = read_sector(entry);
    }
}

LineSpecial Specials::read_line(const Record& entry) const {
    entry.allow_only("on does repeats monsters key");
    const auto travel = travels_.find(entry.text("does"));
    if (travel == travels_.end() && entry.text("does") != "exit") {
        entry.fail("does", "must be \"exit\" or an entry under [travels]");
    }
    return {
        .trigger = entry.choice<LineSpecial::Trigger>("on", "push press walk shoot"),
        .repeats = entry.flag("repeats"),
        .monsters = entry.flag("monsters"),
        .key = entry.has("key") ? std::optional{entry.choice<Key>("key", key_names)} : std::nullopt,
        .travel = travel != travels_.end() ? &travel->second : nullptr,
    };
}

const LineSpecial* Specials::line(int number) const {
    return look_up(lines_, number);
}

const SectorSpecial* Specials::sector(int number) const {
    return look_up(sectors_, number);
}

} // namespace doom

#include "info/specials.hpp"

#include "info/claims.hpp"
#include "info/generalized.hpp"
#include "map/zone_reader.hpp"
#include "physics/gravity.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <zlib.h>

namespace doom {
namespace {

using support::Record;

constexpr std::string_view verb_names =
    "travel stairs donut elevator stop change light brighten "
    "darken strobe teleport exit secret_exit scroll zone event transfer";
constexpr std::string_view transfer_names =
    "none heights floor_light ceiling_light sky flipped_sky translucency friction wind current "
    "point_push";
constexpr std::string_view goal_names =
    "own_floor own_ceiling lowest_floor highest_floor next_floor next_lower_floor lowest_ceiling "
    "highest_ceiling next_ceiling next_lower_ceiling shortest_texture front_floor";

/// A generalized special's action is named by this prefix and its number.
constexpr std::string_view generalized_prefix = "boom_";

// A generalized sector type is one of Doom's light types, plus bits. Two of them pick the damage.
constexpr int first_generalized_type = 32;
constexpr int secret_type = 128;
constexpr int friction_type = 256;
constexpr int pushing_type = 512;
constexpr int deadly_type = 4096;
constexpr int monster_killing_type = 8192;
constexpr int known_types = 16384;

int ticks_of(double seconds) {
    return static_cast<int>(seconds * ticks_a_second);
}

PlaneMove read_move(const Record& entry) {
    const Record sounds = entry.child("sounds");
    sounds.allow_only("start back moving stop");
    const auto model = entry.choice<PlaneMove::Model>("model", "front level", "front");
    return {
        .plane = entry.choice<Plane>("moves", plane_names, "floor"),
        .upward = entry.choice<bool>("way", "down up", "down"),
        .goal = entry.choice<PlaneMove::Goal>("to", goal_names, "own_floor"),
        .offset = entry.number("offset", {-1024, 1024}, 0),
        .speed = entry.number("speed", {-2000, 2000}, 0),
        .back_to = entry.has("back_to")
                       ? std::optional{entry.choice<PlaneMove::Goal>("back_to", goal_names)}
                       : std::nullopt,
        .wait_ticks = ticks_of(entry.number("wait", {0, 600}, 0)),
        .for_ever = entry.flag("for_ever"),
        .stoppable = entry.flag("stoppable"),
        .toggles = entry.flag("toggles"),
        .blocked =
            entry.choice<PlaneMove::Blocked>("blocked", "waits turns_back crushes grinds", "waits"),
        .change = entry.choice<PlaneMove::Change>("change", "none flat safe_flat all", "none"),
        .model = model,
        .changes_on_arrival = model == PlaneMove::Model::level,
        .sounds = {sounds.text("start", ""), sounds.text("back", ""), sounds.text("moving", ""),
                   sounds.text("stop", "")},
    };
}

LineAction read_action(const Record& entry) {
    entry.allow_only(
        "like lines does moves way to offset speed back_to wait for_ever toggles "
        "blocked change model sounds light silent to_line reversed scrolls carries "
        "drive also otherwise stoppable gravity jetpack gravity_switch refill transfers disarms");
    LineAction action{
        .name = entry.name(),
        .verb = entry.choice<LineAction::Verb>("does", verb_names, "travel"),
        .move = read_move(entry),
        .light = entry.integer("light", {0, 255}, 0),
        .teleport = {entry.flag("silent"), entry.flag("to_line"), entry.flag("reversed")},
        .scroll = {entry.choice<LineAction::Scroll::Surface>(
                       "scrolls", "none own_wall by_offsets walls floor ceiling walls_by_offsets",
                       "none"),
                   entry.flag("carries"),
                   entry.choice<LineAction::Scroll::Drive>("drive", "steady distance speed",
                                                           "steady")},
        .transfer = entry.choice<LineAction::Transfer>("transfers", transfer_names, "none"),
        .disarms = entry.flag("disarms"),
        .zone = read_zone(entry),
    };
    if (action.moves_planes() && action.move.speed <= 0) {
        entry.fail("speed", "must be above 0");
    }
    return action;
}

/// Parses a trigger code such as "WR" and the words after it. Returns nothing if any is unknown.
std::optional<LineSpecial> read_trigger(std::span<const std::string_view> words) {
    const std::string_view code = words.front();
    const std::size_t trigger = std::string_view{"DSWGA"}.find(code.front());
    const bool repeats = code.substr(1) == "R";
    if (trigger == std::string_view::npos || !(repeats || code.substr(1) == "1" || code == "A")) {
        return std::nullopt;
    }
    LineSpecial special{.trigger = static_cast<LineSpecial::Trigger>(trigger), .repeats = repeats};
    special.secret_from_monsters = code.front() == 'D' || code.front() == 'S';
    const auto locks = support::words_of(lock_names);
    for (const std::string_view word : words.subspan(1)) {
        if (const auto lock = std::ranges::find(locks, word); lock != locks.end()) {
            special.lock = static_cast<Lock>(lock - locks.begin());
        } else if (word == "monsters" || word == "only_monsters") {
            special.monsters = true;
            special.players = word == "monsters";
        } else {
            return std::nullopt;
        }
    }
    return special;
}

template <class Table>
const auto* look_up(const Table& table, const auto& key) {
    const auto found = table.find(key);
    return found != table.end() ? &found->second : nullptr;
}

} // namespace

Specials::Specials(const agd_host* host, const Record& table, Mentions& mentions) {
    Claims claims;
    table.allow_only("effects sectors");
    const Record effects = table.child("effects");
    for (const std::string& name : effects.keys()) {
        actions_[name] = read_action(effects.inheriting_child(name));
        read_lines(host, effects.child(name), actions_[name], claims);
        const Record sounds = effects.child(name).child("sounds");
        for (const std::string& key : sounds.keys()) {
            mention(mentions, Mention::Kind::sound, sounds.text(key), sounds, key);
        }
    }
    for (const std::string& name : effects.keys()) {
        actions_[name].also = read_second_part(effects.child(name), "also");
        actions_[name].otherwise = read_second_part(effects.child(name), "otherwise");
    }
    const Record sectors = table.child("sectors");
    for (const Record& entry : sectors.children()) {
        const int number = support::to_integer(entry.name()).value_or(0);
        if (number <= 0) {
            sectors.fail(entry.name(), "must be a number above 0");
        }
        sectors_[number] = read_sector(entry);
    }
}

SectorSpecial Specials::decode_sector(int number) const {
    const auto plain = [&](int type) {
        return sectors_.contains(type) ? sectors_.at(type) : SectorSpecial{};
    };
    const int harm = number / first_generalized_type % 4;
    const bool is_deadly = (number & deadly_type) != 0;
    const SectorSpecial floor = plain(is_deadly ? 0 : std::array{0, 7, 5, 16}.at(harm));
    SectorSpecial type = plain(number % first_generalized_type);
    type.damage = floor.damage;
    type.leaks = floor.leaks;
    type.exits_at = 0;
    type.secret = (number & secret_type) != 0;
    type.has_friction = (number & friction_type) != 0;
    type.pushes = (number & pushing_type) != 0;
    type.kills_monsters = (number & monster_killing_type) != 0;
    if (is_deadly) {
        type.kills =
            harm == 0 ? SectorSpecial::Kills::the_unprotected : SectorSpecial::Kills::anyone;
        type.exit = std::array{Exit::none, Exit::none, Exit::normal, Exit::secret}.at(harm);
    }
    return type;
}

void Specials::read_lines(const agd_host* host, const Record& entry, const LineAction& action,
                          Claims& claims) {
    const std::string text = entry.text("lines", "");
    for (const std::string_view word : support::words_of(text)) {
        const auto parts = support::words_of(word, ":+");
        const int number = parts.size() > 1 ? support::to_integer(parts[0]).value_or(0) : 0;
        auto special = number > 0 ? read_trigger(std::span{parts}.subspan(1)) : std::nullopt;
        if (!special) {
            entry.fail("lines", fmt::format("has '{}' where one such as 26:DR+blue belongs", word));
        }
        special->action = &action;
        if (wins_claim(host, claims, number, entry, "lines", "effect")) {
            lines_[number] = *special;
        }
    }
}

const LineAction* Specials::read_second_part(const Record& entry, std::string_view key) const {
    const LineAction* part = action(entry.text(key, ""));
    if (entry.has(key) && part == nullptr) {
        entry.fail(key, "must name an effect");
    }
    return part;
}

SectorSpecial Specials::read_sector(const Record& entry) const {
    entry.allow_only("damage leaks exits_at secret light period in_step starts after");
    const LineAction* starts = action(entry.text("starts", ""));
    if (entry.has("starts") && (starts == nullptr || starts->verb != LineAction::Verb::move)) {
        entry.fail("starts", "must name an effect that is a travel");
    }
    return {
        .damage = entry.integer("damage", {0, 1000}, 0),
        .leaks = entry.number("leaks", {0, 1}, 0),
        .exits_at = entry.integer("exits_at", {0, 200}, 0),
        .secret = entry.flag("secret"),
        .light = entry.choice<Flashing>("light", flashing_names, "steady"),
        .period = entry.integer("period", {1, 1000}, 1),
        .in_step = entry.flag("in_step"),
        .starts = starts,
        .after_ticks = ticks_of(entry.number("after", {0, 3600}, 0)),
    };
}

const LineSpecial* Specials::line(int number) const {
    if (const LineSpecial* known = look_up(lines_, number); known != nullptr || number == 0) {
        return known;
    }
    std::optional<Generalized> decoded = decode_generalized(number, *this);
    if (!decoded) {
        return nullptr;
    }
    decoded->action.name = fmt::format("{}{}", generalized_prefix, number);
    decoded->special.action = &(actions_[decoded->action.name] = decoded->action);
    return &(lines_[number] = decoded->special);
}

int Specials::number_for(const std::string& text) const {
    constexpr int first_number = 0x10000; // beyond those that a map can give
    constexpr unsigned number_count = 900'000'000;
    std::vector<std::string_view> parts = support::words_of(text, ":+");
    if (parts.size() < 2) {
        return 0;
    }
    const std::string code = support::upper_case(parts[1]);
    parts[1] = code;
    std::optional<LineSpecial> special = read_trigger(std::span{parts}.subspan(1));
    if (!special || action(parts[0]) == nullptr) {
        return 0;
    }
    special->action = action(parts[0]);
    special->is_of_tile = true;
    const int number =
        first_number +
        static_cast<int>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()) %
                         number_count);
    lines_[number] = *special;
    return number;
}

const SectorSpecial* Specials::sector(int number) const {
    const SectorSpecial* listed = look_up(sectors_, number);
    if (listed != nullptr || number < first_generalized_type) {
        return listed;
    }
    // A number with bits that no port knows is an old editor's junk, and must not kill anyone.
    return &(sectors_[number] =
                 decode_sector(number < known_types ? number : number % friction_type));
}

bool Specials::supports_sector(int number) const {
    return number == 0 || (number < known_types && sector(number) != nullptr);
}

int Specials::without_secret(int number) {
    const int rest = number & ~secret_type;
    return rest >= first_generalized_type && rest != number ? rest : 0;
}

const LineAction* Specials::action(std::string_view name) const {
    if (name.starts_with(generalized_prefix) && !actions_.contains(name)) {
        const LineSpecial* special =
            line(support::to_integer(name.substr(generalized_prefix.size())).value_or(0));
        return special != nullptr ? special->action : nullptr;
    }
    return look_up(actions_, name);
}

} // namespace doom

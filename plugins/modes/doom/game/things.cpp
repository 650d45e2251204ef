#include "game/things.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace doom {
namespace {

using support::Record;

constexpr std::string_view role_names = "scenery pickup barrel monster missile effect player";
constexpr std::string_view state_names = "idle chase attack pain death gibs";
constexpr Record::Range amounts{0, 100'000};

/// "AB:10 C:4*! D": frames, their ticks, * for bright and ! for the cue. A word in brackets, such
/// as "[BEXP]", changes the sprite.
std::vector<Step> read_animation(const Record& entry, std::string_view state) {
    std::vector<Step> steps;
    std::string sprite = entry.text("sprite");
    const std::string text = entry.text(state, "");
    for (const std::string_view word : support::words_of(text)) {
        if (word.starts_with('[') && word.ends_with(']')) {
            sprite = word.substr(1, word.size() - 2);
            continue;
        }
        const std::string_view timed = word.substr(0, word.find_last_not_of("*!") + 1);
        const std::string_view marks = word.substr(timed.size());
        const std::size_t colon = timed.find(':');
        const auto ticks = colon == std::string_view::npos
                               ? std::optional{0}
                               : support::to_integer(timed.substr(colon + 1));
        if (!ticks || *ticks < 0 || timed.empty() || colon == 0) {
            entry.fail(state, fmt::format("has '{}' where frames such as AB:10 belong", word));
        }
        for (const char letter : timed.substr(0, colon)) {
            steps.push_back({sprite + letter, *ticks, marks.find('*') != std::string_view::npos,
                             marks.find('!') != std::string_view::npos});
        }
    }
    return steps;
}

void read_states(const Record& entry, Kind& kind) {
    const Record sounds = entry.child("sounds");
    sounds.allow_only(state_names);
    const auto states = support::words_of(state_names);
    for (std::size_t i = 0; i < state_count; ++i) {
        kind.animations[i] = read_animation(entry, states[i]);
        const std::string names = sounds.text(states[i], "");
        for (const std::string_view name : support::words_of(names)) {
            kind.sounds[i].emplace_back(name);
        }
    }
    const auto require = [&](State state, bool needed) {
        if (needed && kind.animation(state).empty()) {
            entry.fail(states[static_cast<std::size_t>(state)], "must have frames, for this role");
        }
    };
    const bool monster = kind.role == Role::monster;
    require(State::idle, true);
    require(State::chase, monster);
    require(State::attack, monster);
    require(State::pain, monster);
    require(State::death, monster || kind.role == Role::barrel || kind.role == Role::missile);
}

Dice read_dice(const Record& entry) {
    return {entry.integer("damage", amounts, 0), entry.integer("die", {1, 100}, 1)};
}

Gift read_gift(const Record& entry) {
    entry.allow_only("health armor limit absorbs ammo rounds key");
    return {
        .health = entry.integer("health", amounts, 0),
        .armor = entry.integer("armor", amounts, 0),
        .limit = entry.integer("limit", amounts, 0),
        .absorbs = entry.number("absorbs", {0, 1}, 0),
        .ammo = entry.choice<Ammo>("ammo", ammo_names, "bullets"),
        .rounds = entry.integer("rounds", amounts, 0),
        .key = entry.has("key") ? std::optional{entry.choice<Key>("key", key_names)} : std::nullopt,
    };
}

} // namespace

Catalog::Catalog(const Record& table) {
    // The file groups kinds by role. All are named first, since they refer to one another.
    table.allow_only(role_names);
    std::vector<Record> entries;
    const auto roles = support::words_of(role_names);
    for (std::size_t role = 0; role < roles.size(); ++role) {
        for (const Record& entry : table.child(roles[role]).children()) {
            entries.push_back(entry);
            Kind& kind = kinds_.emplace_back();
            kind.name = entry.name();
            kind.role = static_cast<Role>(role);
        }
    }
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        read_kind(entries[i], kinds_[i]);
    }
    if (kinds_.empty() || kinds_.back().role != Role::player) {
        table.fail("player", "must have an entry");
    }
    player_ = &kinds_.back();
}

void Catalog::read_kind(const Record& entry, Kind& kind) const {
    entry.allow_only(
        fmt::format("number sprite radius height solid hangs counted health mass stride "
                    "speed pain_chance melee ranged damage die blast drops gives sound "
                    "sounds {}",
                    state_names));
    const bool living = kind.role == Role::monster || kind.role == Role::player;
    kind.number = entry.integer("number", {0, 65535}, 0);
    kind.radius = entry.number("radius", {1, 128}, kind.role == Role::pickup ? 20 : 16);
    kind.height = entry.number("height", {1, 512}, 16);
    kind.solid = entry.flag("solid") || living || kind.role == Role::barrel;
    kind.hangs = entry.flag("hangs");
    kind.counted = entry.flag("counted") || kind.role == Role::monster;
    kind.health = entry.integer("health", amounts, 1);
    kind.mass = entry.number("mass", {1, 1e9}, 100);
    kind.stride = entry.number("stride", {0, 32}, 0);
    kind.speed = entry.number("speed", {0, 2000}, 0);
    kind.pain_chance = entry.number("pain_chance", {0, 1}, 0);
    kind.melee = read_attack(entry, "melee");
    kind.ranged = read_attack(entry, "ranged");
    kind.damage = read_dice(entry);
    kind.blast = entry.integer("blast", {0, 1024}, 0);
    kind.drops = reference(entry, "drops");
    kind.gift = read_gift(entry.child("gives"));
    kind.pickup_sound = entry.text("sound", "ITEMUP");
    read_states(entry, kind);
}

std::optional<Attack> Catalog::read_attack(const Record& kind, std::string_view key) const {
    if (!kind.has(key)) {
        return std::nullopt;
    }
    const Record entry = kind.child(key);
    entry.allow_only("damage die bullets spread missile sound");
    const Kind* missile = reference(entry, "missile");
    if (missile != nullptr && missile->role != Role::missile) {
        entry.fail("missile", "must name an entry under [missile]");
    }
    return Attack{read_dice(entry), entry.integer("bullets", {0, 100}, 0),
                  entry.number("spread", {0, 90}, 0), missile, entry.text("sound", "")};
}

const Kind* Catalog::reference(const Record& entry, std::string_view key) const {
    const Kind* kind = named(entry.text(key, ""));
    if (entry.has(key) && (kind == nullptr || kind->role == Role::player)) {
        entry.fail(key, "must name another thing in this file");
    }
    return kind;
}

const Kind* Catalog::named(std::string_view name) const {
    const auto found = std::ranges::find(kinds_, name, &Kind::name);
    return found != kinds_.end() ? &*found : nullptr;
}

const Kind* Catalog::numbered(int number) const {
    const auto found = std::ranges::find(kinds_, number, &Kind::number);
    return number != 0 && found != kinds_.end() ? &*found : nullptr;
}

} // namespace doom

#include "info/thing_catalog.hpp"

#include "physics/gravity.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace doom {
namespace {

using support::Record;
using support::words_of;

constexpr Record::Range amounts{0, 100'000};
constexpr Record::Range speeds{0, 2000};
constexpr Record::Range distances{0, 65536};
constexpr double bullet_range = 2048; // A missile flies until it hits something.

void read_states(const Record& entry, Kind& kind) {
    const Record sounds = entry.child("sounds");
    sounds.allow_only(state_names);
    const auto states = words_of(state_names);
    for (std::size_t i = 0; i < state_count; ++i) {
        kind.animations[i] = read_animation(entry, states[i], entry.text("sprite", ""));
        const std::string names = sounds.text(states[i], "");
        for (const std::string_view name : words_of(names)) {
            kind.sounds[i].emplace_back(name);
        }
    }
    const auto require = [&](State state, bool needed) {
        if (needed && !kind.can(state)) {
            entry.fail(states[static_cast<std::size_t>(state)], "must have frames, for this role");
        }
    };
    const bool monster = kind.role == Role::monster;
    require(State::idle, true);
    require(State::chase, monster && (kind.melee || kind.ranged));
    require(State::attack, kind.melee || kind.ranged);
    require(State::pain, monster);
    require(State::death, monster || kind.role == Role::barrel || kind.role == Role::missile);
}

Dice read_dice(const Record& entry) {
    return {entry.integer("damage", amounts, 0), entry.integer("die", {1, 100}, 1)};
}

Spray read_spray(const Record& entry) {
    entry.allow_only("color count speed size ticks glows");
    return {entry.has("count") ? entry.color("color") : 0,
            entry.integer("count", {0, 200}, 0),
            entry.number("speed", speeds, 100),
            entry.number("size", {0, 16}, 2),
            entry.integer("ticks", {1, 1000}, 24),
            entry.flag("glows")};
}

Gift read_gift(const Record& entry) {
    entry.allow_only(
        fmt::format("health armor limit absorbs backpack key power seconds {}", ammo_names));
    Gift gift{
        .health = entry.integer("health", amounts, 0),
        .armor = entry.integer("armor", amounts, 0),
        .limit = entry.integer("limit", amounts, 0),
        .absorbs = entry.number("absorbs", {0, 1}, 0),
        .backpack = entry.flag("backpack"),
        .key = entry.has("key") ? std::optional{entry.choice<Key>("key", key_names)} : std::nullopt,
        .power = entry.has("power") ? std::optional{entry.choice<Power>("power", power_names)}
                                    : std::nullopt,
        .power_ticks = entry.has("seconds") ? entry.integer("seconds", {1, 3600}) * ticks_a_second
                                            : whole_level,
    };
    std::ranges::transform(words_of(ammo_names), gift.ammo.begin(),
                           [&](std::string_view name) { return entry.integer(name, amounts, 0); });
    return gift;
}

/// "0,11 -6,6" is two volleys of two missiles.
std::vector<std::vector<double>> read_fan(const Record& entry) {
    std::vector<std::vector<double>> fan;
    const std::string text = entry.text("fan", "0");
    for (const std::string_view volley : words_of(text)) {
        fan.emplace_back();
        for (const std::string_view word : words_of(volley, ",")) {
            const auto angle = support::to_integer(word);
            if (!angle) {
                entry.fail("fan", "must be whole degrees, such as \"0,11 -6,6\"");
            }
            fan.back().push_back(*angle);
        }
    }
    if (fan.empty()) {
        entry.fail("fan", "must have a volley");
    }
    return fan;
}

void read_consequences(const Record& table, bool last_only, Kind& kind) {
    for (const std::string& map : table.keys()) {
        const std::string text = table.text(map);
        const auto words = words_of(text);
        const auto tag = words.size() == 2 ? support::to_integer(words[1]) : std::optional{0};
        if (words.empty() || words.size() > 2 || !tag) {
            table.fail(map, "must be an effect and perhaps a tag, such as \"open 666\"");
        }
        kind.consequences.push_back({map, std::string{words[0]}, *tag, last_only});
    }
}

} // namespace

Catalog::Catalog(std::span<const Record> tables) {
    // The files group kinds by role. All are named first, since they refer to one another.
    std::vector<Record> entries;
    const auto roles = words_of(role_names);
    for (const Record& table : tables) {
        table.allow_only(role_names);
        for (std::size_t role = 0; role < roles.size(); ++role) {
            const Record group = table.child(roles[role]);
            for (const std::string& name : group.keys()) {
                if (named(name) != nullptr) {
                    group.fail(name, "is the name of another thing too");
                }
                const Record& entry = entries.emplace_back(group.child_with_likeness(name));
                Kind& kind = kinds_.emplace_back();
                kind.name = name;
                kind.family = entry.text("like", name);
                kind.role = static_cast<Role>(role);
            }
        }
    }
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        read_kind(entries[i], kinds_[i]);
    }
    const auto player = std::ranges::find(kinds_, Role::player, &Kind::role);
    if (player == kinds_.end()) {
        tables.front().fail("player", "must have an entry");
    }
    player_ = &*player;
    weapon_ = named("weapon");
    if (weapon_ == nullptr || weapon_->role != Role::pickup) {
        tables.front().fail("pickup", "must have an entry named weapon, in one of these files");
    }
}

void Catalog::read_kind(const Record& entry, Kind& kind) const {
    entry.allow_only(fmt::format(
        "like number sprite radius height solid hangs counted flies blurred boss hasty doll health "
        "mass stride pain_chance melee ranged drops bursts last_death each_death brood speed "
        "hasty_speed trips_lines homing weight spray damage die blast trail gives sound sounds {}",
        state_names));
    kind.number = entry.integer("number", {0, 65535}, 0);
    kind.radius = entry.number("radius", {1, widest_radius}, kind.role == Role::pickup ? 20 : 16);
    kind.height = entry.number("height", {1, 512}, 16);
    kind.solid = entry.flag("solid") || kind.is_mortal();
    kind.hangs = entry.flag("hangs");
    kind.counted = entry.has("counted") ? entry.flag("counted") : kind.role == Role::monster;
    kind.flies = entry.flag("flies");
    kind.blurred = entry.flag("blurred");
    kind.boss = entry.flag("boss");
    kind.hasty = entry.flag("hasty");
    kind.doll = entry.flag("doll");
    kind.gift = read_gift(entry.child("gives"));
    kind.pickup_sound = entry.text("sound", "ITEMUP");
    read_combat(entry, kind);
    read_states(entry, kind);
}

void Catalog::read_combat(const Record& entry, Kind& kind) const {
    kind.health = entry.integer("health", {1, amounts.most}, 1);
    kind.mass = entry.number("mass", {1, 1e9}, 100);
    kind.stride = entry.number("stride", {0, 32}, 0);
    kind.pain_chance = entry.number("pain_chance", {0, 1}, 0);
    kind.melee = read_attack(entry, "melee");
    kind.ranged = read_attack(entry, "ranged");
    kind.drops = reference(entry, "drops", "pickup");
    kind.speed = entry.number("speed", speeds, 0);
    kind.hasty_speed = entry.number("hasty_speed", speeds, 0);
    kind.trips_lines = entry.flag("trips_lines");
    kind.weight = entry.number("weight", {0, 10}, 0);
    kind.spray = read_spray(entry.child("spray"));
    kind.homing = entry.number("homing", {0, 3600}, 0);
    kind.damage = read_dice(entry);
    kind.blast = entry.integer("blast", {0, 1024}, 0);
    kind.trail = reference(entry, "trail", "effect");

    const Record bursts = entry.child("bursts");
    bursts.allow_only("into count");
    kind.bursts_into = reference(bursts, "into", "monster effect");
    kind.burst_count = bursts.integer("count", {1, 32}, 1);
    read_consequences(entry.child("last_death"), true, kind);
    read_consequences(entry.child("each_death"), false, kind);

    const Record brood = entry.child("brood");
    for (const std::string& name : brood.keys()) {
        if (named(name) == nullptr || named(name)->role != Role::monster) {
            brood.fail(name, "is no monster");
        }
        kind.brood.push_back({named(name), brood.integer(name, {1, 1000})});
    }
    if (kind.role == Role::spawner &&
        (kind.brood.empty() || !kind.ranged || kind.ranged->missile == nullptr)) {
        entry.fail("brood", "must have a monster, and ranged a missile to carry it");
    }
}

std::optional<Attack> Catalog::read_attack(const Record& kind, std::string_view key) const {
    if (!kind.has(key)) {
        return std::nullopt;
    }
    const Record entry = kind.child(key);
    entry.allow_only("damage die sound nearest farthest boldness bullets spread missile fan charge "
                     "summons burns blast toss");
    return Attack{
        .damage = read_dice(entry),
        .sound = entry.text("sound", ""),
        .nearest = entry.number("nearest", distances, 0),
        .farthest = entry.number("farthest", distances,
                                 entry.has("missile") ? distances.most : bullet_range),
        .boldness = entry.number("boldness", {0, 100}, 1),
        .bullets = entry.integer("bullets", {0, 100}, 0),
        .spread = entry.number("spread", {0, 90}, 0),
        .missile = reference(entry, "missile", "missile"),
        .fan = read_fan(entry),
        .charge = entry.number("charge", speeds, 0),
        .summons = reference(entry, "summons", "monster"),
        .burns = reference(entry, "burns", "effect"),
        .blast = entry.integer("blast", {0, 1024}, 0),
        .toss = entry.number("toss", speeds, 0),
    };
}

const Kind* Catalog::reference(const Record& entry, std::string_view key,
                               std::string_view roles) const {
    const Kind* kind = named(entry.text(key, ""));
    if (entry.has(key) &&
        (kind == nullptr ||
         std::ranges::count(words_of(roles),
                            words_of(role_names)[static_cast<std::size_t>(kind->role)]) == 0)) {
        entry.fail(key, fmt::format("must name a thing of the role: {}", roles));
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

#include "info/thing_reader.hpp"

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
constexpr int missile_die = 8;
constexpr double bullet_range = 2048; // for hitscan; a missile attack has no default limit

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

PickupInfo read_pickup_info(const Record& entry) {
    entry.allow_only(
        fmt::format("health armor limit absorbs fuel backpack key power seconds {}", ammo_names));
    PickupInfo gives{
        .health = entry.integer("health", amounts, 0),
        .armor = entry.integer("armor", amounts, 0),
        .limit = entry.integer("limit", amounts, 0),
        .armor_limit = entry.integer("limit", amounts, 0),
        .absorbs = entry.number("absorbs", {0, 1}, 0),
        .fuel = entry.number("fuel", amounts, 0),
        .backpack = entry.flag("backpack"),
        .key = entry.has("key") ? std::optional{entry.choice<Key>("key", key_names)} : std::nullopt,
        .power = entry.has("power") ? std::optional{entry.choice<Power>("power", power_names)}
                                    : std::nullopt,
        .power_ticks = entry.has("seconds") ? entry.integer("seconds", {1, 3600}) * ticks_a_second
                                            : whole_level,
    };
    std::ranges::transform(words_of(ammo_names), gives.ammo.begin(),
                           [&](std::string_view name) { return entry.integer(name, amounts, 0); });
    return gives;
}

/// Parses a missile spread, as the mancubus has. "0,11 -6,6" is two volleys of two missiles.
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

void read_death_actions(const Record& table, bool last_only, ThingInfo& info) {
    for (const std::string& map : table.keys()) {
        const std::string text = table.text(map);
        const auto words = words_of(text);
        const auto tag = words.size() == 2 ? support::to_integer(words[1]) : std::optional{0};
        if (words.empty() || words.size() > 2 || !tag) {
            table.fail(map, "must be an effect and perhaps a tag, such as \"open 666\"");
        }
        info.death_actions.push_back(
            {map, std::string{words[0]}, *tag, last_only, table.source(map).place});
    }
}

void read_gravity_powers(const Record& entry, ThingInfo& info) {
    if (entry.has("gravity")) {
        info.own_gravity = entry.choice<Gravity>("gravity", gravity_names);
    }
    info.swim_stride = entry.number("swims", {0, 32}, 0);
    if (const Record pins = entry.child("pins"); entry.has("pins")) {
        pins.allow_only("gravity radius");
        info.pins = {pins.choice<Gravity>("gravity", gravity_names, "normal"),
                     pins.number("radius", {1, 4096})};
    }
    if (const Record casts = entry.child("casts"); entry.has("casts")) {
        casts.allow_only("gravity every");
        Casting casting{{}, static_cast<int>(casts.number("every", {1, 3600}) * ticks_a_second)};
        const auto names = words_of(gravity_names);
        for (const std::string& word : casts.words("gravity")) {
            const auto found = std::ranges::find(names, support::lower_case(word));
            if (found == names.end()) {
                casts.fail("gravity", fmt::format("must be any of: {}", gravity_names));
            }
            casting.gravities.push_back(static_cast<Gravity>(found - names.begin()));
        }
        if (casting.gravities.empty()) {
            casts.fail("gravity", fmt::format("must be any of: {}", gravity_names));
        }
        info.casts = std::move(casting);
    }
}

const ThingInfo* reference(const ThingCatalog& catalog, const Record& entry, std::string_view key,
                           std::string_view roles) {
    const ThingInfo* info = catalog.named(entry.text(key, ""));
    if (entry.has(key) &&
        (info == nullptr ||
         std::ranges::count(words_of(roles),
                            words_of(role_names)[static_cast<std::size_t>(info->role)]) == 0)) {
        entry.fail(key, fmt::format("must name a thing of the role: {}", roles));
    }
    return info;
}

std::optional<Attack> read_attack(const ThingCatalog& catalog, const Record& info,
                                  std::string_view key) {
    if (!info.has(key)) {
        return std::nullopt;
    }
    const Record entry = info.child(key);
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
        .missile = reference(catalog, entry, "missile", "missile"),
        .fan = read_fan(entry),
        .charge = entry.number("charge", speeds, 0),
        .summons = reference(catalog, entry, "summons", "monster"),
        .burns = reference(catalog, entry, "burns", "effect"),
        .blast = entry.integer("blast", {0, 1024}, 0),
        .toss = entry.number("toss", speeds, 0),
    };
}

void read_combat(const ThingCatalog& catalog, const Record& entry, ThingInfo& info) {
    info.health = entry.integer("health", {1, amounts.most}, info.is_mortal() ? 1 : 1000);
    info.mass = entry.number("mass", {1, 1e9}, 100);
    info.stride = entry.number("stride", {0, 32}, 0);
    info.pain_chance = entry.number("pain_chance", {0, 1}, 0);
    info.melee = read_attack(catalog, entry, "melee");
    info.ranged = read_attack(catalog, entry, "ranged");
    info.drops = reference(catalog, entry, "drops", "pickup");
    info.speed = entry.number("speed", speeds, 0);
    info.fast_speed = entry.number("hasty_speed", speeds, 0);
    info.trips_lines = entry.flag("trips_lines");
    info.weight = entry.number("weight", {0, 10}, 0);
    info.spray = read_spray(entry.child("spray"));
    info.homing = entry.number("homing", {0, 3600}, 0);
    info.damage = entry.has("damage") ? read_dice(entry) : Dice{0, missile_die};
    if (info.ranged && info.ranged->charge > 0) {
        info.damage = info.ranged->damage;
    }
    info.blast = entry.integer("blast", {0, 1024}, 0);
    info.trail = reference(catalog, entry, "trail", "effect");

    const Record bursts = entry.child("bursts");
    bursts.allow_only("into count");
    info.bursts_into = reference(catalog, bursts, "into", "monster effect");
    info.burst_count = bursts.integer("count", {1, 32}, 1);
    read_death_actions(entry.child("last_death"), true, info);
    read_death_actions(entry.child("each_death"), false, info);

    const Record spawn_table = entry.child("brood");
    for (const std::string& name : spawn_table.keys()) {
        if (catalog.named(name) == nullptr || catalog.named(name)->role != Role::monster) {
            spawn_table.fail(name, "is no monster");
        }
        info.spawn_table.push_back({catalog.named(name), spawn_table.integer(name, {1, 1000})});
    }
    if (info.role == Role::spawner &&
        (info.spawn_table.empty() || !info.ranged || info.ranged->missile == nullptr)) {
        entry.fail("brood", "must have a monster, and ranged a missile to carry it");
    }
}

/// The flags that an entry's role and keys come to.
ThingFlags read_flags(const Record& entry, const ThingInfo& info) {
    const auto when = [](bool holds, ThingFlags flags) { return holds ? flags : 0; };
    const bool is_monster = info.role == Role::monster;
    const Bits named = read_thing_flags(entry.text("flags", ""));
    if (!named.unknown.empty()) {
        entry.fail("flags", fmt::format("has '{}', which is none of Doom's, MBF's or MBF21's",
                                        named.unknown));
    }
    const Attack ranged = info.ranged.value_or(Attack{});
    return named.value | when(info.role == Role::pickup, flag::special) |
           when(entry.flag("solid"), flag::solid) |
           when(info.is_mortal(), flag::solid | flag::shootable) |
           when(info.role == Role::barrel, flag::no_blood) |
           when(info.role == Role::spawner, flag::no_sector | flag::no_blockmap) |
           when(info.role == Role::effect && !entry.flag("solid"),
                flag::no_blockmap | flag::no_gravity) |
           when(info.role == Role::missile,
                flag::missile | flag::no_blockmap | flag::no_gravity | flag::dropoff) |
           when(entry.flag("hangs"), flag::spawn_ceiling | flag::no_gravity) |
           when(entry.flag("flies"), flag::floats | flag::no_gravity) |
           when(entry.flag("blurred"), flag::shadow) |
           when(entry.flag("counted", is_monster),
                is_monster ? flag::count_kill : flag::count_item) |
           when(entry.flag("boss"), flag::no_splash | flag::loud) |
           when(entry.has("heal"), flag::damage_ignored) |
           when(ranged.burns != nullptr, flag::short_range) |
           when(ranged.nearest > 0, flag::long_melee) |
           when(ranged.boldness >= 2, flag::range_halved) | when(ranged.boldness >= 3, flag::eager);
}

} // namespace

void read_thing(const Record& entry, const ThingCatalog& catalog, ThingInfo& info) {
    entry.allow_only(fmt::format(
        "like number dehacked sprite radius height solid hangs counted flies blurred boss hasty "
        "doll flags health mass stride pain_chance melee melee_frame ranged drops bursts "
        "last_death "
        "each_death brood speed hasty_speed trips_lines homing weight spray damage die blast trail "
        "gives sound sounds gravity swims pins casts guarded_by title tint {}",
        label_names));
    const bool is_narrow = entry.flag("solid") || info.is_mortal() || info.role == Role::missile;
    info.radius = entry.number("radius", {1, 128}, is_narrow ? 16 : 20);
    info.height = entry.number("height", {1, 512}, info.role == Role::missile ? 8 : 16);
    info.fast = entry.flag("hasty");
    info.doll = entry.flag("doll");
    info.has_melee_frame = entry.flag("melee_frame", true);
    info.gives = read_pickup_info(entry.child("gives"));
    info.pickup_sound = entry.text("sound", "ITEMUP");
    info.title = entry.text("title", "");
    info.tint = entry.has("tint") ? std::optional{entry.color("tint")} : std::nullopt;
    info.guarded_by = reference(catalog, entry, "guarded_by", "monster");
    read_gravity_powers(entry, info);
    read_combat(catalog, entry, info);
    info.flags = read_flags(entry, info);

    const Record sounds = entry.child("sounds");
    sounds.allow_only(label_names);
    const auto labels = words_of(label_names);
    for (std::size_t i = 0; i < label_count; ++i) {
        info.sounds[i] = sounds.words(labels[i]);
    }
}

Animations read_animations(const Record& entry, const StateTable& states) {
    static const auto labels = words_of(label_names);
    Animations animations;
    for (std::size_t i = 0; i < label_count; ++i) {
        if (entry.has(labels[i])) {
            animations[i] = read_animation(entry, labels[i], entry.text("sprite", ""), states);
        }
    }
    return animations;
}

void require_animations(const Record& entry, const ThingInfo& info, const Animations& animations) {
    const auto require = [&](StateLabel label, bool needed) {
        if (const auto index = static_cast<std::size_t>(label);
            needed && animations[index].empty()) {
            entry.fail(words_of(label_names)[index], "must have frames, for this role");
        }
    };
    const bool monster = info.role == Role::monster;
    require(StateLabel::idle, true);
    require(StateLabel::chase, monster && (info.melee || info.ranged));
    require(StateLabel::attack, info.melee || info.ranged);
    require(StateLabel::pain, monster);
    require(StateLabel::cast, info.casts.has_value());
    require(StateLabel::death, monster || info.role == Role::barrel ||
                                   (info.role == Role::missile && !info.has(flag::noclip)));
}

void mention_art(const Record& entry, const ThingInfo& info, const Animations& animations,
                 Mentions& mentions) {
    static const auto labels = words_of(label_names);
    for (std::size_t i = 0; i < label_count; ++i) {
        // The sprite's name is to blame, unless the frames were given later.
        const bool blames_sprite = !animations[i].empty() && entry.has("sprite") &&
                                   entry.source("sprite").rank >= entry.source(labels[i]).rank;
        const std::string_view frames_key = blames_sprite ? "sprite" : labels[i];
        const bool is_stock =
            animations[i].empty() || entry.source(frames_key).origin == AGD_ASSET_STOCK;
        for (const Animation::Step& step :
             is_stock ? std::span<const Animation::Step>{} : animations[i].steps) {
            mention(mentions, Mention::Kind::sprite, step.state.frame, entry, frames_key);
            mention(mentions, Mention::Kind::sound, step.state.action.sound, entry, labels[i]);
        }
        for (const std::string& sound : info.sounds[i]) {
            mention(mentions, Mention::Kind::sound, sound, entry.child("sounds"), labels[i]);
        }
    }
    for (const Record& owner : {entry, entry.child("melee"), entry.child("ranged")}) {
        mention(mentions, Mention::Kind::sound, owner.text("sound", ""), owner, "sound");
    }
}

} // namespace doom

#include "info/thing_catalog.hpp"

#include "info/claims.hpp"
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
constexpr double bullet_range = 2048; // for hitscan; a missile attack has no default limit

void read_states(const Record& entry, ThingInfo& info) {
    const Record sounds = entry.child("sounds");
    sounds.allow_only(label_names);
    const auto states = words_of(label_names);
    for (std::size_t i = 0; i < label_count; ++i) {
        info.animations[i] = read_animation(entry, states[i], entry.text("sprite", ""));
        const std::string names = sounds.text(states[i], "");
        for (const std::string_view name : words_of(names)) {
            info.sounds[i].emplace_back(name);
        }
    }
    const auto require = [&](StateLabel label, bool needed) {
        if (needed && !info.can(label)) {
            entry.fail(states[static_cast<std::size_t>(label)], "must have frames, for this role");
        }
    };
    const bool monster = info.role == Role::monster;
    require(StateLabel::idle, true);
    require(StateLabel::chase, monster && (info.melee || info.ranged));
    require(StateLabel::attack, info.melee || info.ranged);
    require(StateLabel::pain, monster);
    require(StateLabel::cast, info.casts.has_value());
    require(StateLabel::death, monster || info.role == Role::barrel || info.role == Role::missile);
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

PickupInfo read_pickup_info(const Record& entry) {
    entry.allow_only(
        fmt::format("health armor limit absorbs fuel backpack key power seconds {}", ammo_names));
    PickupInfo gives{
        .health = entry.integer("health", amounts, 0),
        .armor = entry.integer("armor", amounts, 0),
        .limit = entry.integer("limit", amounts, 0),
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

void mention_art(const Record& entry, const ThingInfo& info, Mentions& mentions) {
    const auto labels = words_of(label_names);
    for (std::size_t i = 0; i < label_count; ++i) {
        // The sprite's name is to blame, unless the frames were given later.
        const bool blames_sprite =
            entry.has("sprite") && entry.source("sprite").rank >= entry.source(labels[i]).rank;
        for (const State& state : info.animations[i].states) {
            mention(mentions, Mention::Kind::sprite, state.frame, entry,
                    blames_sprite ? "sprite" : labels[i]);
            mention(mentions, Mention::Kind::sound, state.sound, entry, labels[i]);
        }
        for (const std::string& sound : info.sounds[i]) {
            mention(mentions, Mention::Kind::sound, sound, entry.child("sounds"), labels[i]);
        }
    }
    for (const Record& owner : {entry, entry.child("melee"), entry.child("ranged")}) {
        mention(mentions, Mention::Kind::sound, owner.text("sound", ""), owner, "sound");
    }
}

/// Release 1.0 let two things of one file have a number, and gave it to the first. So that is an
/// error only in a mod.
bool wins_number(const agd_host* host, std::map<int, Record::Source>& claims, int number,
                 const Record& entry) {
    const Record::Source source = entry.source("number");
    const bool is_repeat = claims.contains(number) && claims.at(number).rank == source.rank;
    return !(is_repeat && source.mod.empty()) &&
           wins_claim(host, claims, number, entry, "number", "thing");
}

/// Beyond those that a map can give.
constexpr int first_private_number = 0x10000;

} // namespace

ThingCatalog::ThingCatalog(const agd_host* host, const Record& table, Mentions& mentions) {
    // The table groups things by role. Name them all first, since entries refer to one another.
    std::vector<Record> entries;
    std::map<int, Record::Source> claims;
    const auto roles = words_of(role_names);
    table.allow_only(role_names);
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const Record group = table.child(roles[role]);
        for (const std::string& name : group.keys()) {
            if (named(name) != nullptr) {
                group.fail(name, "is the name of another thing too");
            }
            entries.push_back(group.inheriting_child(name));
            ThingInfo& info = infos_.emplace_back();
            info.name = name;
            // A number is not inherited, or the copy would take the original's place in maps.
            info.number = group.child(name).integer("number", {0, 65535}, 0);
            if (info.number != 0 && wins_number(host, claims, info.number, group.child(name))) {
                by_number_[info.number] = infos_.size() - 1;
            }
            info.dehacked = group.child(name).integer("dehacked", {0, 1e9}, 0);
            info.family = name;
            while (group.child(info.family).has("like")) {
                info.family = group.child(info.family).text("like");
            }
            info.role = static_cast<Role>(role);
        }
    }
    for (std::size_t i = 0; i < infos_.size(); ++i) {
        read_info(entries[i], infos_[i]);
        mention_art(entries[i], infos_[i], mentions);
    }
    const auto player = std::ranges::find(infos_, Role::player, &ThingInfo::role);
    if (player == infos_.end()) {
        table.fail("player", "must have an entry");
    }
    player_ = &*player;
    weapon_ = named("weapon");
    if (weapon_ == nullptr || weapon_->role != Role::pickup) {
        table.fail("pickup", "must have an entry named weapon, in one of these files");
    }
}

void ThingCatalog::read_info(const Record& entry, ThingInfo& info) const {
    entry.allow_only(fmt::format(
        "like number dehacked sprite radius height solid hangs counted flies blurred boss hasty "
        "doll health "
        "mass stride pain_chance melee ranged drops bursts last_death each_death brood speed "
        "hasty_speed trips_lines homing weight spray damage die blast trail gives sound sounds "
        "gravity swims pins casts guarded_by title tint {}",
        label_names));
    info.radius = entry.number("radius", {1, widest_radius}, info.role == Role::pickup ? 20 : 16);
    info.height = entry.number("height", {1, 512}, 16);
    info.solid = entry.flag("solid") || info.is_mortal();
    info.hangs = entry.flag("hangs");
    info.counted = entry.flag("counted", info.role == Role::monster);
    info.flies = entry.flag("flies");
    info.fuzzy = entry.flag("blurred");
    info.boss = entry.flag("boss");
    info.fast = entry.flag("hasty");
    info.doll = entry.flag("doll");
    info.gives = read_pickup_info(entry.child("gives"));
    info.pickup_sound = entry.text("sound", "ITEMUP");
    info.title = entry.text("title", "");
    info.tint = entry.has("tint") ? std::optional{entry.color("tint")} : std::nullopt;
    info.guarded_by = reference(entry, "guarded_by", "monster");
    read_gravity_powers(entry, info);
    read_combat(entry, info);
    read_states(entry, info);
}

void ThingCatalog::read_combat(const Record& entry, ThingInfo& info) const {
    info.health = entry.integer("health", {1, amounts.most}, 1);
    info.mass = entry.number("mass", {1, 1e9}, 100);
    info.stride = entry.number("stride", {0, 32}, 0);
    info.pain_chance = entry.number("pain_chance", {0, 1}, 0);
    info.melee = read_attack(entry, "melee");
    info.ranged = read_attack(entry, "ranged");
    info.drops = reference(entry, "drops", "pickup");
    info.speed = entry.number("speed", speeds, 0);
    info.fast_speed = entry.number("hasty_speed", speeds, 0);
    info.trips_lines = entry.flag("trips_lines");
    info.weight = entry.number("weight", {0, 10}, 0);
    info.spray = read_spray(entry.child("spray"));
    info.homing = entry.number("homing", {0, 3600}, 0);
    info.damage = read_dice(entry);
    info.blast = entry.integer("blast", {0, 1024}, 0);
    info.trail = reference(entry, "trail", "effect");

    const Record bursts = entry.child("bursts");
    bursts.allow_only("into count");
    info.bursts_into = reference(bursts, "into", "monster effect");
    info.burst_count = bursts.integer("count", {1, 32}, 1);
    read_death_actions(entry.child("last_death"), true, info);
    read_death_actions(entry.child("each_death"), false, info);

    const Record spawn_table = entry.child("brood");
    for (const std::string& name : spawn_table.keys()) {
        if (named(name) == nullptr || named(name)->role != Role::monster) {
            spawn_table.fail(name, "is no monster");
        }
        info.spawn_table.push_back({named(name), spawn_table.integer(name, {1, 1000})});
    }
    if (info.role == Role::spawner &&
        (info.spawn_table.empty() || !info.ranged || info.ranged->missile == nullptr)) {
        entry.fail("brood", "must have a monster, and ranged a missile to carry it");
    }
}

std::optional<Attack> ThingCatalog::read_attack(const Record& info, std::string_view key) const {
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
        .missile = reference(entry, "missile", "missile"),
        .fan = read_fan(entry),
        .charge = entry.number("charge", speeds, 0),
        .summons = reference(entry, "summons", "monster"),
        .burns = reference(entry, "burns", "effect"),
        .blast = entry.integer("blast", {0, 1024}, 0),
        .toss = entry.number("toss", speeds, 0),
    };
}

const ThingInfo* ThingCatalog::reference(const Record& entry, std::string_view key,
                                         std::string_view roles) const {
    const ThingInfo* info = named(entry.text(key, ""));
    if (entry.has(key) &&
        (info == nullptr ||
         std::ranges::count(words_of(roles),
                            words_of(role_names)[static_cast<std::size_t>(info->role)]) == 0)) {
        entry.fail(key, fmt::format("must name a thing of the role: {}", roles));
    }
    return info;
}

const ThingInfo* ThingCatalog::named(std::string_view name) const {
    const auto found = std::ranges::find(infos_, name, &ThingInfo::name);
    return found != infos_.end() ? &*found : nullptr;
}

const ThingInfo* ThingCatalog::numbered(int number) const {
    if (const auto found = by_number_.find(number); found != by_number_.end()) {
        return &infos_[found->second];
    }
    const bool is_private =
        number >= first_private_number && number - first_private_number < std::ssize(infos_);
    return is_private ? &infos_[number - first_private_number] : nullptr;
}

int ThingCatalog::number_for(const ThingInfo& info) const {
    return numbered(info.number) == &info
               ? info.number
               : first_private_number + static_cast<int>(&info - infos_.data());
}

} // namespace doom

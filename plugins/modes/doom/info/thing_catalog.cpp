#include "info/thing_catalog.hpp"

#include "info/claims.hpp"
#include "info/thing_reader.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace doom {
namespace {

using support::Record;

constexpr const char* thing_tables = "doom/things/*.toml";
constexpr int stock_things = 144; // Doom's, Boom's and MBF's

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

/// MBF21's flag for what a boss's death does on a map, or 0.
ThingFlags flag_for(const DeathAction& death) {
    constexpr int second_tag = 667;
    if (death.map == "MAP07") {
        return death.tag == second_tag ? flag::map07_boss2 : flag::map07_boss1;
    }
    return death.last_only && death.map.starts_with('E')
               ? read_thing_flags(death.map + "BOSS").value
               : 0;
}

const ThingInfo* found_in(const auto& index, const auto& key) {
    const auto found = index.find(key);
    return found != index.end() ? found->second : nullptr;
}

} // namespace

ThingCatalog::ThingCatalog(const agd_host* host, const Record& numbers, StateTable& states,
                           Mentions& mentions) {
    const Record table{host, thing_tables, 2};
    const std::vector<Record> entries = name_all(host, table);
    states.define_pointers(numbers.child("pointers"),
                           [this](const std::string& name) { return named(name); });
    for (ThingInfo& info : infos_) {
        read_thing(entries[info.index], *this, info);
    }

    // A state belongs to the first thing that numbers it: to the imp, and not to the dead imp.
    std::vector<std::size_t> order(infos_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::pair{!infos_[i].is_mortal(), infos_[i].family != infos_[i].name};
    });
    for (const std::size_t i : order) {
        Animations animations = read_animations(entries[i], states);
        require_animations(entries[i], infos_[i], animations);
        mention_art(entries[i], infos_[i], animations, mentions);
        compile_states(std::move(animations), infos_[i], states);
    }
    const Record loose = numbers.child("states");
    for (const std::string& key : loose.keys()) {
        compile_loose_states(read_animation(loose, key, "", states), states);
    }
    restore_numbers(host, states);
    index();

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

ThingInfo& ThingCatalog::add(const std::string& name, Role role) {
    ThingInfo& info = infos_.emplace_back();
    info.name = info.family = name;
    info.index = infos_.size() - 1;
    info.role = role;
    by_name_[name] = &info;
    return info;
}

/// The table groups things by role. All are named first, since entries refer to one another.
std::vector<Record> ThingCatalog::name_all(const agd_host* host, const Record& table) {
    std::vector<Record> entries;
    std::map<int, Record::Source> claims;
    const auto roles = support::words_of(role_names);
    table.allow_only(role_names);
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const Record group = table.child(roles[role]);
        for (const std::string& name : group.keys()) {
            if (named(name) != nullptr) {
                group.fail(name, "is the name of another thing too");
            }
            entries.push_back(group.inheriting_child(name));
            ThingInfo& info = add(name, static_cast<Role>(role));

            // Numbers are not inherited, or the copy would take the original's place.
            const Record own = group.child(name);
            info.number = info.table_number = own.integer("number", {0, 65535}, 0);
            if (info.number != 0 && wins_number(host, claims, info.number, own)) {
                by_number_[info.number] = &info;
            }
            info.dehacked = own.integer("dehacked", {0, 1e9}, 0);
            if (info.dehacked != 0) {
                by_dehacked_[info.dehacked] = &info;
            }
            while (group.child(info.family).has("like")) {
                info.family = group.child(info.family).text("like");
            }
        }
    }
    return entries;
}

/// A mod, or a player's copy of an older table, may have replaced entries that had numbers. Patches
/// count on all of those, so they are taken from the game's own tables.
void ThingCatalog::restore_numbers(const agd_host* host, StateTable& states) {
    bool is_whole = true;
    for (int number = 1; number < StateTable::stock_count; ++number) {
        is_whole = is_whole && states.is_defined(number) &&
                   (number > stock_things || by_dehacked_.contains(number));
    }
    if (is_whole) {
        return;
    }
    std::vector<support::Layer> layers = support::read_layers(host, thing_tables);
    std::erase_if(layers,
                  [](const support::Layer& layer) { return layer.origin != AGD_ASSET_STOCK; });
    for (const Record& group : Record{host, layers, 2}.children()) {
        for (const std::string& name : group.keys()) {
            const int number = group.child(name).integer("dehacked", {0, 1e9}, 0);
            if (const auto found = by_name_.find(name); found != by_name_.end() && number != 0) {
                found->second->dehacked = number;
                by_dehacked_.emplace(number, found->second);
                compile_missing_states(read_animations(group.inheriting_child(name), states),
                                       *found->second, states);
            }
        }
    }
}

/// Notes what patches will need to know of the tables as they were.
void ThingCatalog::index() {
    for (ThingInfo& info : infos_) {
        for (DeathAction& death : info.death_actions) {
            death.flag = info.dehacked != 0 ? flag_for(death) : 0;
            info.flags |= death.flag;
            if (death.flag != 0 &&
                std::ranges::count(boss_deaths_, death.flag, &DeathAction::flag) == 0) {
                boss_deaths_.push_back(death);
            }
        }
        info.table_flags = info.flags;
        const auto& death = info.states[static_cast<std::size_t>(StateLabel::death)];
        info.vanishes = !death.empty() && death.back()->ticks != State::for_ever;
        if (info.role == Role::pickup && info.dehacked != 0 && info.can(StateLabel::idle)) {
            pickups_by_sprite_[info.start(StateLabel::idle)->sprite] = &info;
        }
    }
}

ThingInfo& ThingCatalog::at(int dehacked) {
    ThingInfo*& info = by_dehacked_[dehacked];
    if (info == nullptr) {
        info = &add(fmt::format("thing_{}", dehacked), Role::scenery);
        info->dehacked = dehacked;
        info->damage.faces = 8;
        info->trips_lines = true;
    }
    return *info;
}

void ThingCatalog::renumber(ThingInfo& info, int number) {
    if (const int old = std::exchange(info.number, std::max(number, 0)); numbered(old) == &info) {
        by_number_.erase(old);
    }
    if (number > 0) {
        by_number_[number] = &info;
    }
}

const ThingInfo* ThingCatalog::named(std::string_view name) const {
    return found_in(by_name_, name);
}

const ThingInfo* ThingCatalog::dehacked(int number) const {
    return found_in(by_dehacked_, number);
}

const ThingInfo* ThingCatalog::pickup_for_sprite(int sprite) const {
    return found_in(pickups_by_sprite_, sprite);
}

const ThingInfo* ThingCatalog::numbered(int number) const {
    const bool is_private =
        number >= first_private_number && number - first_private_number < std::ssize(infos_);
    return is_private ? &infos_[number - first_private_number] : found_in(by_number_, number);
}

int ThingCatalog::number_for(const ThingInfo& info) const {
    return numbered(info.number) == &info ? info.number
                                          : first_private_number + static_cast<int>(info.index);
}

} // namespace doom

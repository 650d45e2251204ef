#include "plugin/plugin_registry.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <agdoom/ext/keys.h>
#include <agdoom/ext/plugins.h>

#include <fmt/format.h>

#include <utility>

namespace doom {
namespace {

using support::Failure;

std::optional<Ammo> ammo_of(const agd_weapon& weapon) {
    if (weapon.ammo == nullptr) {
        return std::nullopt;
    }
    const auto names = support::words_of(ammo_names);
    const auto found = std::ranges::find(names, weapon.ammo);
    if (found == names.end()) {
        throw Failure{fmt::format("its ammo, '{}', is not one of: {}", weapon.ammo, ammo_names)};
    }
    return static_cast<Ammo>(found - names.begin());
}

/// Converts a frame of character art to a sprite, at the size of a pickup on the floor.
Image sprite_of(const support::Art::Frame& frame) {
    constexpr int longest_side = 32; // map units
    const int columns = std::max(frame.width, 1);
    const int rows = std::max(frame.height, 1);
    const double cell_width = 1.0 * longest_side / std::max(columns, 2 * rows);
    const auto x_of = [&](double column) { return static_cast<int>(column * cell_width); };
    const auto y_of = [&](double row) { return static_cast<int>(2 * row * cell_width); };
    Image image{x_of(columns) + 1, y_of(rows) + 1};
    image.origin_x = image.width / 2;
    image.origin_y = image.height + 2;
    for (const support::Art::Frame::Mark& mark : frame.marks) {
        for (int x = x_of(std::max(mark.x, 0)); x < x_of(mark.x + 1); ++x) {
            for (int y = y_of(std::max(mark.y, 0)); y < y_of(mark.y + 1); ++y) {
                const agd_color color =
                    mark.quarter(x >= x_of(mark.x + 0.5) ? 1 : 0, y >= y_of(mark.y + 0.5) ? 1 : 0);
                image.column(x)[y] = color != AGD_COLOR_CLEAR ? color | opaque : 0;
            }
        }
    }
    return image;
}

WeaponPlugin read_weapon(const agd_host* host, const agd_descriptor& plugin,
                         const agd_host* its_host) {
    const auto& weapon = *static_cast<const agd_weapon*>(plugin.functions);
    if (weapon.slot < 1 || weapon.slot > weapon_slots) {
        throw Failure{fmt::format("its slot is not from 1 to {}", weapon_slots)};
    }
    return {{host, plugin, its_host, "weapon"},
            &weapon,
            ammo_of(weapon),
            {weapon.flags, weapon.slot, weapon.rank, weapon.pickup},
            {},
            weapon.ammo_per_shot};
}

support::Art art_of(const WeaponPlugin& weapon) {
    const PluginInstance instance{weapon};
    const char* text = instance.call(weapon.functions->art);
    if (text == nullptr) {
        throw Failure{"it has no art"};
    }
    return {{weapon.id + "'s art", text}, "idle"};
}

RulesPlugin read_rules_plugin(const agd_host* host, const agd_descriptor& descriptor,
                              const agd_host* its_host) {
    RulesPlugin plugin{{host, descriptor, its_host, "rules plugin"},
                       static_cast<const agd_rules*>(descriptor.functions)};
    const PluginInstance trial{plugin}; // One that cannot start must not stop the game.
    for (const agd_action& action : std::span{descriptor.actions, descriptor.action_count}) {
        const int index =
            support::extension<agd_host_keys>(host, AGD_HOST_KEYS).action_index(host, action.name);
        plugin.actions.push_back(
            {action.name, action.help, index >= 0 ? std::uint64_t{1} << index : 0});
    }
    return plugin;
}

/// A plugin for which `add` throws is left out, and the player is told why.
void each_plugin(const agd_host* host, const char* interface_id, std::string_view kind,
                 const auto& add) {
    const auto& plugins = support::extension<agd_host_plugins>(host, AGD_HOST_PLUGINS);
    const agd_descriptor* descriptor = nullptr;
    const agd_host* its_host = nullptr;
    for (std::uint32_t i = 0; plugins.get(host, interface_id, i, &descriptor, &its_host); ++i) {
        try {
            add(*descriptor, its_host);
        } catch (const Failure& failure) {
            host->log(host, AGD_LOG_NOTICE,
                      fmt::format("the {} {} is left out: {}", kind, descriptor->id, failure.what())
                          .c_str());
        }
    }
}

/// Lets each weapon, in id order, replace the weapon that its AGD_WEAPON_REPLACES option names.
void make_replacements(std::vector<WeaponPlugin>& weapons) {
    for (auto weapon = weapons.begin(); weapon != weapons.end(); ++weapon) {
        if (weapon->id.empty()) {
            continue; // This weapon has itself been replaced.
        }
        const std::string id =
            support::lower_case(weapon->host->option_text(weapon->host, AGD_WEAPON_REPLACES));
        const auto other = std::ranges::find(weapons, id, &WeaponPlugin::id);
        if (id.empty()) {
            continue;
        }
        if (other == weapons.end() || other == weapon) {
            weapon->warn(fmt::format("cannot replace '{}': there is no such other weapon, or it "
                                     "is replaced already",
                                     id));
            continue;
        }
        weapon->slot = other->slot;
        std::ranges::move(std::exchange(other->replaces, {}), std::back_inserter(weapon->replaces));
        weapon->replaces.push_back(std::exchange(*other, {}));
    }
    std::erase_if(weapons, [](const WeaponPlugin& weapon) { return weapon.id.empty(); });
}

/// A weapon that the player has replaced with another plugin stays as they chose.
void hand_over(std::vector<WeaponPlugin>& weapons, const WeaponInfo& changed,
               const std::optional<WeaponPlugin>& runner) {
    const auto stock = std::ranges::find(weapons, changed.id, &WeaponPlugin::id);
    if (stock == weapons.end() || !stock->replaces.empty()) {
        return;
    }
    if (!runner) {
        stock->warn("stays as it is, whatever the add-on does to it, since the plugin 'patched' is "
                    "missing or disabled");
        return;
    }
    WeaponPlugin weapon = *runner;
    weapon.id = stock->id;
    weapon.name = stock->name;
    weapon.slot = stock->slot;
    weapon.ammo = changed.ammo;
    weapon.ammo_per_shot = changed.rounds;
    weapon.states = &changed;
    *stock = std::move(weapon);
}

} // namespace

PluginRegistry::PluginRegistry(const agd_host* host, std::span<const WeaponInfo> doom_weapons) {
    std::optional<WeaponPlugin> runner;
    each_plugin(host, AGD_WEAPON_INTERFACE, "weapon",
                [&](const agd_descriptor& descriptor, const agd_host* its_host) {
                    const WeaponPlugin weapon = read_weapon(host, descriptor, its_host);
                    const support::Art drawn = art_of(weapon);
                    if ((weapon.slot.flags & AGD_WEAPON_RUNS_STATES) != 0) {
                        runner = weapon;
                        return;
                    }
                    looks.in_hand.emplace(weapon.id, drawn);
                    looks.pickups.emplace(weapon.id, sprite_of(drawn.frame("pickup")));
                    weapons.push_back(weapon);
                });
    make_replacements(weapons);
    for (const WeaponInfo& weapon : doom_weapons) {
        if (weapon.is_changed) {
            hand_over(weapons, weapon, runner);
        }
    }
    each_plugin(
        host, AGD_RULES_INTERFACE, "rules plugin",
        [&](const agd_descriptor& descriptor, const agd_host* its_host) {
            for (const RulesPlugin::Action& action :
                 rules.emplace_back(read_rules_plugin(host, descriptor, its_host)).actions) {
                if (std::ranges::count(support::words_of(action_names), action.name) +
                        std::ranges::count(added_actions, action.name,
                                           &RulesPlugin::Action::name) ==
                    0) {
                    added_actions.push_back(action);
                }
            }
        });
}

} // namespace doom

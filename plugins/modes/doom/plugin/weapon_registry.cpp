#include "plugin/weapon_registry.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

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

const agd_state* state_of(const agd_descriptor& plugin) {
    const auto* state = static_cast<const agd_state*>(
        plugin.get_extension != nullptr ? plugin.get_extension(AGD_STATE) : nullptr);
    if (state != nullptr &&
        (state->size < sizeof(agd_state) || state->save == nullptr || state->load == nullptr)) {
        throw Failure{"its table for " AGD_STATE " is short, or has a null function"};
    }
    return state;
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
    return {.id = plugin.id,
            .functions = &weapon,
            .host = its_host,
            .mode_host = host,
            .plugins = &support::extension<agd_host_plugins>(host, AGD_HOST_PLUGINS),
            .ammo = ammo_of(weapon),
            .state = state_of(plugin),
            .name = plugin.name,
            .slot = {weapon.flags, weapon.slot, weapon.rank, weapon.pickup}};
}

support::Art art_of(const WeaponPlugin& weapon) {
    const WeaponInstance instance{weapon};
    const char* text = instance.call(weapon.functions->art);
    if (text == nullptr) {
        throw Failure{"it has no art"};
    }
    return {{weapon.id + "'s art", text}, "idle"};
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

} // namespace

WeaponRegistry::WeaponRegistry(const agd_host* host) {
    const auto& plugins = support::extension<agd_host_plugins>(host, AGD_HOST_PLUGINS);
    const agd_descriptor* descriptor = nullptr;
    const agd_host* its_host = nullptr;
    for (std::uint32_t i = 0; plugins.get(host, AGD_WEAPON_INTERFACE, i, &descriptor, &its_host);
         ++i) {
        try {
            const WeaponPlugin weapon = read_weapon(host, *descriptor, its_host);
            const support::Art drawn = art_of(weapon);
            looks.in_hand.emplace(weapon.id, drawn);
            looks.pickups.emplace(weapon.id, sprite_of(drawn.frame("pickup")));
            weapons.push_back(weapon);
        } catch (const Failure& failure) {
            host->log(host, AGD_LOG_WARNING,
                      fmt::format("the weapon {} is left out: {}", descriptor->id, failure.what())
                          .c_str());
        }
    }
    make_replacements(weapons);
}

} // namespace doom

#include "loader/plugin.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <agdoom/mode.h>
#include <agdoom/music.h>
#include <agdoom/renderer.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace agd {
namespace {

void require(bool condition, std::string_view complaint) {
    if (!condition) {
        throw Error{std::string{complaint}};
    }
}

template <class... Pointers>
bool all_set(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

/// A plugin built with newer headers has longer elements, so the stride is its own.
template <class Element>
std::vector<const Element*> elements(const Element* first, std::uint32_t count,
                                     std::string_view what) {
    require(count == 0 || (first != nullptr && first->size >= sizeof(Element)),
            fmt::format("its {} are missing, or their size is not set", what));
    std::vector<const Element*> result;
    result.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        result.push_back(reinterpret_cast<const Element*>(reinterpret_cast<const char*>(first) +
                                                          i * first->size));
    }
    return result;
}

constexpr std::string_view null_function = "a function in its table is NULL";

void check(const agd_mode& mode) {
    require(all_set(mode.create, mode.destroy, mode.event, mode.tick, mode.draw), null_function);
    require(mode.tick_rate <= 1000, "its tick rate is over 1000");
}

void check(const agd_renderer& renderer) {
    require(all_set(renderer.render) && all_set(renderer.create) == all_set(renderer.destroy),
            null_function);
    require(std::min(renderer.samples_x, renderer.samples_y) >= 1 &&
                std::max(renderer.samples_x, renderer.samples_y) <= AGD_MAX_SAMPLES,
            "its samples a cell are not from 1 to 4");
    require(renderer.glyphs <= AGD_GLYPHS_ALL, "its glyphs are neither 0 nor one of AGD_GLYPHS_*");
}

void check(const agd_weapon& weapon) {
    require(all_set(weapon.create, weapon.destroy, weapon.art, weapon.tick), null_function);
}

void check(const agd_sound& sound) {
    require(all_set(sound.open, sound.write, sound.close), null_function);
}

void check(const agd_music& music) {
    require(all_set(music.open, music.play, music.render, music.close), null_function);
}

template <class Table>
void check_table(const void* functions) {
    const auto* table = static_cast<const Table*>(functions);
    require(table != nullptr && table->size >= sizeof(Table),
            "its function table is missing or too short");
    check(*table);
}

struct Interface {
    std::string_view id;
    std::string_view kind;
    void (*check)(const void* functions);
};

constexpr std::array interfaces{
    Interface{AGD_MODE_INTERFACE, "mode", check_table<agd_mode>},
    Interface{AGD_RENDERER_INTERFACE, "renderer", check_table<agd_renderer>},
    Interface{AGD_WEAPON_INTERFACE, "weapon", check_table<agd_weapon>},
    Interface{AGD_SOUND_INTERFACE, "sound", check_table<agd_sound>},
    Interface{AGD_MUSIC_INTERFACE, "music", check_table<agd_music>},
};

void check(const agd_option& option) {
    require(all_set(option.name, option.help, option.default_value) && is_identifier(option.name),
            "an option lacks a valid name, its help or its default");
    require(option.type >= AGD_OPTION_BOOL && option.type <= AGD_OPTION_PATH &&
                (option.type != AGD_OPTION_CHOICE || option.choices != nullptr),
            fmt::format("option {} has an unknown type, or no choices", option.name));
}

void check(const agd_action& action) {
    require(all_set(action.name, action.help, action.default_keys) && is_identifier(action.name),
            "an action lacks a valid name, its help or its keys");
    require(action.style >= AGD_ACTION_TRIGGER && action.style <= AGD_ACTION_COMMAND,
            fmt::format("action {} has an unknown style", action.name));
}

template <class Element>
std::vector<Element> checked_copy(const Element* first, std::uint32_t count,
                                  std::string_view what) {
    std::vector<Element> result;
    for (const Element* element : elements(first, count, what)) {
        check(*element);
        result.push_back(*element);
    }
    return result;
}

} // namespace

std::vector<const agd_descriptor*> read_entry(const agd_entry& entry) {
    require(entry.abi_version == AGD_ABI_VERSION,
            fmt::format("it is built for ABI version {}, and this agdoom has version {}",
                        entry.abi_version, AGD_ABI_VERSION));
    require(entry.size >= sizeof(agd_entry), "its agd_plugin_entry is too short");
    return elements(entry.descriptors, entry.descriptor_count, "descriptors");
}

Plugin read_descriptor(const agd_descriptor& descriptor, std::filesystem::path file) {
    require(all_set(descriptor.id, descriptor.name, descriptor.version, descriptor.interface_id),
            "its id, name, version or interface is NULL");
    require(is_identifier(descriptor.id), "its id may only have a-z, 0-9 and _");
    const auto* known = std::ranges::find(interfaces, descriptor.interface_id, &Interface::id);
    require(known != interfaces.end(),
            fmt::format("this agdoom does not know its interface, {}", descriptor.interface_id));
    known->check(descriptor.functions);
    require(descriptor.action_count <= AGD_MAX_ACTIONS, "it has too many actions");
    return {
        .descriptor = &descriptor,
        .file = std::move(file),
        .id = descriptor.id,
        .interface_id = known->id,
        .kind = known->kind,
        .options = checked_copy(descriptor.options, descriptor.option_count, "options"),
        .actions = checked_copy(descriptor.actions, descriptor.action_count, "actions"),
    };
}

} // namespace agd

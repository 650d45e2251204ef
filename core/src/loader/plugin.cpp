#include "loader/plugin.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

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

/// A plugin built with other headers has elements of another length, so the stride is its own.
template <class Element>
std::vector<Element> elements(const Element* first, std::uint32_t count, std::string_view what) {
    require(count == 0 || is_whole(first),
            fmt::format("its {} are missing, or their size is not set", what));
    std::vector<Element> result;
    for (std::size_t i = 0; i < count; ++i) {
        const auto* element = reinterpret_cast<const Element*>(
            reinterpret_cast<const char*>(first) + i * first->size);
        require(element->size == first->size,
                fmt::format("its {} differ in size, or are fewer than their count", what));
        result.push_back(filled_out(*element));
    }
    return result;
}

/// Takes pairs of a name and a function.
template <class Function, class... Rest>
void require_functions(std::string_view name, Function function, Rest... rest) {
    require(function != nullptr, fmt::format("a function in its table is NULL: {}", name));
    if constexpr (sizeof...(rest) > 0) {
        require_functions(rest...);
    }
}

void check(const agd_mode& mode) {
    require_functions("create", mode.create, "destroy", mode.destroy, "event", mode.event, "tick",
                      mode.tick, "draw", mode.draw);
    require(mode.tick_rate <= 1000, "its tick rate is over 1000");
}

void check(const agd_renderer& renderer) {
    require_functions("render", renderer.render);
    if (renderer.create != nullptr || renderer.destroy != nullptr) {
        require_functions("create", renderer.create, "destroy", renderer.destroy);
    }
    require(std::min(renderer.samples_x, renderer.samples_y) >= 1 &&
                std::max(renderer.samples_x, renderer.samples_y) <= AGD_MAX_SAMPLES,
            "its samples a cell are not from 1 to 4");
    require(renderer.glyphs <= AGD_GLYPHS_ALL, "its glyphs are neither 0 nor one of AGD_GLYPHS_*");
}

void check(const agd_weapon& weapon) {
    require_functions("create", weapon.create, "destroy", weapon.destroy, "art", weapon.art, "tick",
                      weapon.tick);
}

void check(const agd_sound& sound) {
    require_functions("open", sound.open, "write", sound.write, "close", sound.close);
}

void check(const agd_music& music) {
    require_functions("open", music.open, "play", music.play, "render", music.render, "close",
                      music.close);
}

template <class Table>
std::shared_ptr<const void> read_table(const void* functions) {
    const auto* theirs = static_cast<const Table*>(functions);
    require(is_whole(theirs), "its function table is missing or too short");
    const Table table = filled_out(*theirs);
    check(table);
    return std::make_shared<Table>(table);
}

struct Interface {
    std::string_view id;
    std::string_view kind;
    std::shared_ptr<const void> (*read)(const void* functions);
};

constexpr std::array interfaces{
    Interface{AGD_MODE_INTERFACE, "mode", read_table<agd_mode>},
    Interface{AGD_RENDERER_INTERFACE, "renderer", read_table<agd_renderer>},
    Interface{AGD_WEAPON_INTERFACE, "weapon", read_table<agd_weapon>},
    Interface{AGD_SOUND_INTERFACE, "sound", read_table<agd_sound>},
    Interface{AGD_MUSIC_INTERFACE, "music", read_table<agd_music>},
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
    std::vector<Element> result = elements(first, count, what);
    for (const Element& element : result) {
        check(element);
    }
    return result;
}

} // namespace

std::vector<agd_descriptor> read_entry(const agd_entry& entry) {
    require(entry.abi_version == AGD_ABI_VERSION,
            fmt::format("it is built for ABI version {}, and this agdoom has version {}",
                        entry.abi_version, AGD_ABI_VERSION));
    require(is_whole(&entry), "its agd_plugin_entry is too short");
    return elements(entry.descriptors, entry.descriptor_count, "descriptors");
}

Plugin read_descriptor(const agd_descriptor& descriptor, std::filesystem::path file,
                       const Suspect* suspect) {
    require(all_set(descriptor.id, descriptor.name, descriptor.version, descriptor.interface_id),
            "its id, name, version or interface is NULL");
    require(is_identifier(descriptor.id), "its id may only have a-z, 0-9 and _");
    const auto* known = std::ranges::find(interfaces, descriptor.interface_id, &Interface::id);
    require(known != interfaces.end(),
            fmt::format("this agdoom does not know its interface, {}", descriptor.interface_id));
    require(descriptor.action_count <= AGD_MAX_ACTIONS, "it has too many actions");
    Plugin plugin{
        .descriptor = descriptor,
        .table = known->read(descriptor.functions),
        .file = std::move(file),
        .suspect = suspect,
        .id = descriptor.id,
        .interface_id = known->id,
        .kind = known->kind,
        .options = checked_copy(descriptor.options, descriptor.option_count, "options"),
        .actions = checked_copy(descriptor.actions, descriptor.action_count, "actions"),
    };
    plugin.descriptor.functions = plugin.table.get();
    return plugin;
}

} // namespace agd

#include "loader/plugin.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace agd {
namespace {

template <class... Pointers>
bool all_set(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

/// Copies a plugin's array. The stride is the plugin's own `size`, which varies with its headers.
template <class Element>
std::vector<Element> elements(const Element* first, std::uint32_t count, std::string_view what) {
    require(count == 0 || has_minimum_size(first),
            fmt::format("its {} are missing, or their size is not set", what));
    std::vector<Element> result;
    for (std::size_t i = 0; i < count; ++i) {
        const auto* element = reinterpret_cast<const Element*>(
            reinterpret_cast<const char*>(first) + i * first->size);
        require(element->size == first->size,
                fmt::format("its {} differ in size, or are fewer than their count", what));
        result.push_back(zero_padded(*element));
    }
    return result;
}

void check(const agd_option& option) {
    require(all_set(option.name, option.help, option.default_value) && is_identifier(option.name),
            "an option lacks a valid name, its help or its default");
    require(option.type >= AGD_OPTION_BOOL && option.type <= AGD_OPTION_PATH &&
                (option.type != AGD_OPTION_CHOICE || option.choices != nullptr),
            fmt::format("option {} has an unknown type, or no choices", option.name));
}

void check(const agd_action& action) {
    require(
        all_set(action.name, action.help, action.default_keys) && is_identifier(action.name),
        fmt::format(
            "an action lacks a valid name, its help or its keys: '{}'. A name is of a-z, 0-9 and _",
            action.name != nullptr ? action.name : ""));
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
    require(has_minimum_size(&entry), "its agd_plugin_entry is too short");
    return elements(entry.descriptors, entry.descriptor_count, "descriptors");
}

Plugin read_descriptor(const agd_descriptor& descriptor, std::filesystem::path file,
                       const PluginModule* suspect, std::span<const PluginKind> kinds) {
    require(all_set(descriptor.id, descriptor.name, descriptor.version, descriptor.interface_id),
            "its id, name, version or interface is NULL");
    require(is_identifier(descriptor.id), "its id may only have a-z, 0-9 and _");
    const auto known = std::ranges::find(kinds, descriptor.interface_id, &PluginKind::interface_id);
    require(known != kinds.end(),
            fmt::format("this agdoom does not know its interface, {}", descriptor.interface_id));
    require(descriptor.action_count <= AGD_MAX_ACTIONS, "it has too many actions");
    Plugin plugin{
        .descriptor = descriptor,
        .table = known->read_table(descriptor.functions),
        .file = std::move(file),
        .suspect = suspect,
        .id = descriptor.id,
        .interface_id = known->interface_id,
        .kind = known->name,
        .options = checked_copy(descriptor.options, descriptor.option_count, "options"),
        .actions = checked_copy(descriptor.actions, descriptor.action_count, "actions"),
    };
    plugin.descriptor.functions = plugin.table.get();
    plugin.descriptor.actions = plugin.actions.data();
    return plugin;
}

} // namespace agd

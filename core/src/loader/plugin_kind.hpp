// The kinds of plugin. The loader, --list-plugins and --check-plugin know a kind only from its
// entry in `stock_kinds`, so that entry is all that a new one needs.
#pragma once

#include "base/error.hpp"
#include "loader/first_sizes.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

struct PluginKind {
    std::string_view interface_id; ///< "agdoom.weapon/1"
    std::string_view name;         ///< "weapon"

    /// Copies a plugin's function table padded to the core's size. Throws Error if it is unusable.
    std::function<std::shared_ptr<const void>(const void* functions)> read_table;
};

/// Throws Error with the complaint unless the condition holds.
inline void require(bool condition, std::string_view complaint) {
    if (!condition) {
        throw Error{std::string{complaint}};
    }
}

/// `last_field` is the table's last field in the release that introduced the kind, so every plugin
/// has it. `validate` throws Error for a table that the core could not safely call.
template <class Table, class Field>
PluginKind plugin_kind(std::string_view interface_id, std::string_view name,
                       Field Table::* last_field, void (*validate)(const Table&)) {
    const Table model{};
    const auto* end = reinterpret_cast<const char*>(&(model.*last_field) + 1);
    const auto least_size = end - reinterpret_cast<const char*>(&model);
    return {interface_id, name, [=](const void* functions) -> std::shared_ptr<const void> {
                const auto* theirs = static_cast<const Table*>(functions);
                require(theirs != nullptr && theirs->size >= least_size,
                        "its function table is missing or too short; is its size set?");
                const Table table = zero_padded(*theirs);
                validate(table);
                return std::make_shared<Table>(table);
            }};
}

std::vector<PluginKind> stock_kinds();

} // namespace agd

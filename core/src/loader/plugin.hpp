// A plugin whose descriptor has been checked and can be trusted to be well formed.
#pragma once

#include "loader/crash_report.hpp"
#include "loader/plugin_kind.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

/// The structs are copies padded to the core's sizes, whichever release the plugin was built for.
struct Plugin {
    agd_descriptor descriptor{};
    std::shared_ptr<const void> table; ///< what the descriptor's `functions` points to
    std::filesystem::path file;
    const PluginModule* suspect = nullptr;
    std::string id;
    std::string_view interface_id;
    std::string_view kind; ///< such as "weapon"
    std::vector<agd_option> options;
    std::vector<agd_action> actions;

    template <class Table>
    [[nodiscard]] const Table& functions() const {
        return *static_cast<const Table*>(descriptor.functions);
    }

    template <class Table>
    [[nodiscard]] std::optional<Table> extension(const char* extension_id) const {
        const PluginCall plugin_call{suspect};
        const auto get = descriptor.get_extension;
        const auto* theirs = static_cast<const Table*>(get ? get(extension_id) : nullptr);
        return has_minimum_size(theirs) ? std::optional{zero_padded(*theirs)} : std::nullopt;
    }
};

/// The descriptors that an entry lists. Throws Error if the entry is not for this core.
std::vector<agd_descriptor> read_entry(const agd_entry& entry);

/// Throws Error, saying what is wrong, if the core could not safely use the descriptor.
Plugin read_descriptor(const agd_descriptor& descriptor, std::filesystem::path file,
                       const PluginModule* suspect, std::span<const PluginKind> kinds);

} // namespace agd

// A plugin whose descriptor has been checked and can be trusted to be well formed.
#pragma once

#include <agdoom/plugin.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

struct Plugin {
    const agd_descriptor* descriptor = nullptr;
    std::filesystem::path file;
    std::string id;
    std::string_view interface_id;
    std::string_view kind; ///< "mode", "renderer", "weapon", "sound" or "music"
    std::vector<agd_option> options;
    std::vector<agd_action> actions;

    template <class Table>
    [[nodiscard]] const Table& functions() const {
        return *static_cast<const Table*>(descriptor->functions);
    }

    /// Null if the plugin lacks the extension.
    template <class Table>
    [[nodiscard]] const Table* extension(const char* extension_id) const {
        const auto get = descriptor->get_extension;
        const auto* table = static_cast<const Table*>(get ? get(extension_id) : nullptr);
        return table && table->size >= sizeof(Table) ? table : nullptr;
    }
};

/// The descriptors that an entry lists. Throws Error if the entry is not for this core.
std::vector<const agd_descriptor*> read_entry(const agd_entry& entry);

/// Throws Error, saying what is wrong, if the core could not safely use the descriptor.
Plugin read_descriptor(const agd_descriptor& descriptor, std::filesystem::path file);

} // namespace agd

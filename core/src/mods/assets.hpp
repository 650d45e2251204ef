// Finds data files in their layers, as agdoom/ext/assets.h describes them.
#pragma once

#include "mods/mod.hpp"

#include <agdoom/ext/assets.h>

#include <set>
#include <span>

namespace agd {

/// One layer's version of a data file.
struct Asset {
    std::uint32_t origin; ///< AGD_ASSET_*
    std::string name;
    std::string label;
    const Mod* mod = nullptr;

    /// Throws Error.
    [[nodiscard]] OpenablePath open() const;
};

class Assets {
public:
    /// The player's folders come from the lowest layer up. An empty one is left out.
    Assets(std::filesystem::path stock, std::span<const std::filesystem::path> players);

    /// `beside` is the folder of the plugin that asks.
    std::optional<Asset> top(const std::string& name, const std::filesystem::path& beside,
                             std::span<const Mod> mods);
    std::vector<Asset> matching(const std::string& pattern, const std::filesystem::path& beside,
                                std::span<const Mod> mods);

    /// The files outside mods that have been given out, and the player's folders that were
    /// searched.
    [[nodiscard]] const std::set<std::filesystem::path>& sources() const { return sources_; }

    /// Warnings for a mod's data files that no plugin has asked for, as after a slip in a name.
    /// Only the folders that the running game uses are judged.
    [[nodiscard]] TextList unused(const Mod& mod) const;

private:
    using Folder = std::pair<std::uint32_t, std::filesystem::path>;
    [[nodiscard]] std::vector<Folder> folders(const std::filesystem::path& beside) const;
    [[nodiscard]] bool is_stock(const std::string& name) const;

    std::filesystem::path stock_;
    std::vector<std::filesystem::path> players_;
    std::set<std::filesystem::path> sources_;
    std::set<std::string> asked_for_; ///< names and patterns
};

} // namespace agd

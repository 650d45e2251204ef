// The levels on offer: the WADs' maps, the training level, and any text map by its path.
#pragma once

#include "map/map.hpp"
#include "wad/wad.hpp"

namespace doom {

class Atlas {
public:
    static constexpr std::string_view training = "training";

    Atlas(const Wad& wad, std::filesystem::path training_file, double ceiling_scale);

    [[nodiscard]] const std::vector<std::string>& wad_maps() const { return wad_maps_; }

    /// The level that a player means by "e1m1", "7", "training" or "my.toml"; by "", the first.
    /// Throws Failure, listing those that exist, if there is none.
    [[nodiscard]] std::string resolve(std::string_view wanted) const;

    /// The WADs' next map; after the last one, or after a text map, their first.
    [[nodiscard]] std::string after(const std::string& level) const;

    /// With its headroom added. Throws Failure.
    [[nodiscard]] Map load(const std::string& level) const;

private:
    [[nodiscard]] bool in_wad(const std::string& level) const;

    const Wad& wad_;
    std::vector<std::string> wad_maps_;
    std::filesystem::path training_file_;
    double ceiling_scale_;
};

} // namespace doom

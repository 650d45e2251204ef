// Gladiators, put together from a posed body and what it wears.
#pragma once

#include "art/pix_library.hpp"
#include "art/pixmap.hpp"

namespace colosseum {

/// In pixels, from the soles to the top of a crest. A weapon held overhead rises above it.
constexpr int small_figure_height = 20;
constexpr int large_figure_height = 32;

enum class Pose : std::uint8_t { ready, windup, strike, guard, hurt, dodge, fallen, cheer };

struct Outfit {
    std::string helmet;
    std::string armor;
    std::string weapon;
    std::string shield;
    agd_color cloth; ///< of the loincloth, the crest and the shield's face
    agd_color skin;
};

struct Placement {
    int x; ///< of the pixel between its feet
    int y;
    bool faces_left;
    bool large;
    agd_color tint = 0;
    int tint_amount = 0; ///< of 256, for a flash or a fade
};

class Figures {
public:
    /// Throws Failure for a bad file.
    explicit Figures(const agd_host* host);

    /// `part` is "helmet", "armor", "weapon" or "shield". The name "" means none.
    [[nodiscard]] bool has(std::string_view part, std::string_view name) const;

    /// A part that there is no picture of is drawn as none.
    void draw(Pixmap& pixmap, const Outfit& outfit, Pose pose, const Placement& placement) const;

private:
    PixLibrary small_;
    PixLibrary large_;
};

} // namespace colosseum

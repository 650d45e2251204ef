// Draws gladiators as paper dolls: a posed body, layered with its equipment.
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
    agd_color cloth; ///< the colour of the loincloth, the crest and the shield's face
    agd_color skin;
};

struct Placement {
    int x; ///< x, y is the pixel between the figure's feet
    int y;
    bool faces_left;
    bool large;
    agd_color tint = 0;
    int tint_amount = 0; ///< in 256ths, for a flash or a fade
};

class Figures {
public:
    /// Throws Failure for a bad file.
    explicit Figures(const agd_host* host);

    /// `part` is "helmet", "armor", "weapon" or "shield". The name "" means none.
    [[nodiscard]] bool has(std::string_view part, std::string_view name) const;

    /// A part that has no picture is drawn as if nothing were worn there.
    void draw(Pixmap& pixmap, const Outfit& outfit, Pose pose, const Placement& placement) const;

private:
    PixLibrary small_;
    PixLibrary large_;
};

} // namespace colosseum

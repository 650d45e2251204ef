// Paints the backdrops (the arenas, the shop and the camp) and the game's logo.
#pragma once

#include "art/pix_library.hpp"
#include "art/pixmap.hpp"

namespace colosseum {

enum class Scene : std::uint8_t { pit, colosseum, royal, shop, camp };

class Scenery {
public:
    /// Throws Failure for a bad file.
    explicit Scenery(const agd_host* host);

    /// The art suits sizes from 80x26 to 120x76 pixels. The lower half is ground. The arenas are
    /// dim, and the shop and the camp have their main subject in the left 30 pixels.
    [[nodiscard]] Pixmap paint(Scene scene, int width, int height) const;

    void draw_logo(Pixmap& pixmap, int middle_x, int top_y) const;
    [[nodiscard]] int logo_height() const;

private:
    std::vector<PixLibrary> scenes_; ///< in the order of Scene
    PixLibrary logo_;
};

} // namespace colosseum

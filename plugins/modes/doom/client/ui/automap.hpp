// The automap: the level from above, with north at the top and the player in the middle.
#pragma once

#include "client/ui/key_guide.hpp"
#include "client/viewer.hpp"
#include "game/game.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

class Automap {
public:
    void toggle() { open_ = !open_; }
    void close() { open_ = false; }
    [[nodiscard]] bool is_open() const { return open_; }

    /// 1 zooms in, and -1 zooms out.
    void zoom(int way);

    /// Covers the whole canvas.
    void draw(support::Canvas& canvas, const Game& game, const Viewer& viewer, bool braille,
              const support::Strings& strings, const KeyGuide& keys) const;

private:
    bool open_ = false;
    std::size_t zoom_ = 3;
};

} // namespace doom

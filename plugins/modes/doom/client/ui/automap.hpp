// The automap: the level from above, with north at the top.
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
    [[nodiscard]] bool is_open() const { return open_; }

    void close() {
        open_ = false;
        pan_.reset();
    }

    /// While the map is panned, the game is paused and the movement keys scroll it.
    [[nodiscard]] bool is_panning() const { return pan_.has_value(); }
    void toggle_panning() { pan_ = pan_ ? std::nullopt : std::optional{Vec2{}}; }

    /// Scrolls by a step, if the action is one with a direction.
    void pan(Action action);

    /// The place in the middle of the screen.
    [[nodiscard]] Vec2 middle(const Viewer& viewer) const;

    /// The map units that a few cells span.
    [[nodiscard]] double step() const;

    /// 1 zooms in, and -1 zooms out.
    void zoom(int way);

    /// Covers the whole canvas.
    void draw(support::Canvas& canvas, const Game& game, const Viewer& viewer, bool braille,
              const support::Strings& strings, const KeyGuide& keys) const;

private:
    bool open_ = false;
    std::size_t zoom_ = 3;
    std::optional<Vec2> pan_; ///< from the player to the middle of the screen
};

} // namespace doom

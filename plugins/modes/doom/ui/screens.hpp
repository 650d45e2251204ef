// The panels that cover the view: the help, and the end of a life or of a level.
#pragma once

#include "game/game.hpp"
#include "support/canvas.hpp"
#include "support/strings.hpp"

namespace doom {

/// What the player's keyboard is like.
class KeyGuide {
public:
    explicit KeyGuide(const agd_host* host);

    /// The keys of an action, for people: "F Ctrl".
    [[nodiscard]] std::string all_for(std::string_view action) const;
    [[nodiscard]] std::string first_for(std::string_view action) const;
    [[nodiscard]] bool has_releases() const { return keys_.has_releases(host_); }

private:
    const agd_host* host_;
    const agd_host_keys& keys_;
};

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys);

/// Draws nothing while the level is being played.
void draw_ending(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                 const KeyGuide& keys);

} // namespace doom

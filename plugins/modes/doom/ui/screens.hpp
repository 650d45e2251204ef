// The help and other plain panels, and the wording that several screens share.
#pragma once

#include "game/game.hpp"
#include "support/canvas.hpp"
#include "support/strings.hpp"

#include <agdoom/ext/keys.h>

namespace doom {

/// What the player's keyboard is like.
class KeyGuide {
public:
    explicit KeyGuide(const agd_host* host);

    /// The keys of an action, for people: "F Ctrl".
    [[nodiscard]] std::string all_for(std::string_view action,
                                      std::string_view between = " ") const;
    [[nodiscard]] std::string first_for(std::string_view action) const;
    [[nodiscard]] bool has_releases() const { return keys_.has_releases(host_); }

private:
    const agd_host* host_;
    const agd_host_keys& keys_;
};

void draw_help(support::Canvas& canvas, const support::Strings& strings, const KeyGuide& keys);

/// A wrapped paragraph, with a fainter line under it.
void draw_notice(support::Canvas& canvas, const std::string& text, const std::string& hint);

/// "E1M1: Outer Prison", or as much of that as is known.
std::string level_label(const Campaign& campaign, const std::string& level);

/// "2:05"
std::string clock_time(int seconds);

} // namespace doom

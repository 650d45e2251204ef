// The player's weapon sprite, at the lower right of the view.
#pragma once

#include "client/viewer.hpp"
#include "support/ui/art.hpp"

namespace doom {

/// By weapon id.
using WeaponArt = std::map<std::string, support::Art>;

class WeaponSprite {
public:
    explicit WeaponSprite(WeaponArt art) : art_(std::move(art)) {}

    /// `view` is the view's area, without the status bar.
    void draw(support::Canvas& view, const Viewer& viewer, bool flashes);

private:
    /// The weapon's art at the size that suits the view.
    const support::Art& fitted(const std::string& id, const support::Canvas& view);

    WeaponArt art_;
    WeaponArt fitted_; ///< for a view of `fitted_to_`
    std::pair<int, int> fitted_to_;
};

} // namespace doom

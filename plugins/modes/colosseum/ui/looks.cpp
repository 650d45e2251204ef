#include "ui/looks.hpp"

namespace colosseum {

Scene arena_of(const Tuning& tuning, int stage) {
    constexpr std::array<Scene, tier_count> arenas{Scene::pit, Scene::colosseum, Scene::royal};
    return arenas.at(tier_of_stage(tuning, stage) - 1);
}

Outfit outfit_of(const Appearance& appearance) {
    return {appearance.helmet, appearance.armor, appearance.weapon,
            appearance.shield, appearance.cloth, appearance.skin};
}

Outfit outfit_of(const Run& run) {
    Outfit outfit = outfit_of(run.hero->appearance);
    const auto dress = [&](std::string& part, Slot slot) {
        const std::optional<Item>& item = run.worn[slot];
        part = item && !item->kind->look.empty() ? item->kind->look : part;
    };
    dress(outfit.weapon, Slot::weapon);
    dress(outfit.armor, Slot::armor);
    dress(outfit.shield, Slot::shield);
    dress(outfit.helmet, Slot::accessory);
    return outfit;
}

bool suits_large_figures(int width, int height) {
    constexpr int least_width = 96;
    constexpr int headroom = 8;
    return width >= least_width && height >= large_figure_height + headroom;
}

} // namespace colosseum

#include "map/missing_textures.hpp"

#include <set>

namespace doom {
namespace {

/// The first entry of TEXTURE1 in Doom and in Doom II, which Doom treats as no texture.
bool means_none(std::string_view name) {
    return name == "AASTINKY" || name == "AASHITTY";
}

/// For each TextureId, whether the WADs lack that texture.
std::vector<bool> find_missing(const TextureNames& names, const Graphics& graphics) {
    std::vector<bool> missing(names.size());
    for (TextureId id = no_texture + 1; id < names.size(); ++id) {
        missing[id] = !graphics.has(names[id]) && names[id] != sky_flat_name &&
                      !graphics.color_tables().has(names[id]);
    }
    return missing;
}

void replace_walls(Map& map, const Graphics& graphics) {
    const std::vector<bool> missing = find_missing(map.walls, graphics);
    std::map<TextureId, TextureId> stand_ins;
    std::set<std::string> names;
    const auto replace = [&](TextureId& id) {
        if (!missing[id]) {
            return;
        }
        const auto [entry, is_new] = stand_ins.emplace(id, id);
        if (is_new) {
            names.insert(map.walls[id]);
            const std::string like = graphics.textures().most_like(map.walls[id]);
            entry->second = like.empty() ? id : map.walls.add(like);
        }
        id = entry->second;
    };
    for (Line& line : map.lines) {
        for (Side& side : line.sides) {
            const bool is_lost = missing[side.middle];
            replace(side.upper);
            replace(side.lower);
            replace(side.middle);
            if (line.two_sided() && (is_lost || means_none(map.walls[side.middle]))) {
                side.middle = no_texture;
            }
        }
    }
    note_names(map.flaws, "missing textures, replaced by similar ones", names);
}

/// Missing flats keep their names, because stair building stops where the floor flat changes.
/// TextureCache chooses their substitutes.
void list_missing_flats(Map& map, const Graphics& graphics) {
    const std::vector<bool> missing = find_missing(map.flats, graphics);
    std::set<std::string> names;
    for (TextureId id = 0; id < map.flats.size(); ++id) {
        if (missing[id]) {
            names.insert(map.flats[id]);
        }
    }
    note_names(map.flaws, "missing flats, replaced by similar ones", names);
}

} // namespace

void replace_missing_textures(Map& map, const Graphics& graphics) {
    replace_walls(map, graphics);
    list_missing_flats(map, graphics);
}

void measure_textures(Map& map, const Graphics& graphics) {
    for (TextureId id = 0; id < map.walls.size(); ++id) {
        map.wall_heights.push_back(graphics.texture_height(map.walls[id]));
        if (const auto opacity = graphics.color_tables().opacity(map.walls[id])) {
            map.opacities[id] = *opacity;
        }
        if (const std::string other = graphics.switch_partner(map.walls[id]); !other.empty()) {
            map.switch_partners[id] = map.walls.add(other);
        }
    }
}

} // namespace doom

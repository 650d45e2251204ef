#include "mode/iwad.hpp"

#include "map/wad_map.hpp"
#include "support/abi.hpp"
#include "support/text.hpp"
#include "wad/graphics.hpp"

#include <set>

namespace doom {
namespace {

using support::Failure;

bool has_maps_named(std::span<const Lump> lumps, Naming naming) {
    return std::ranges::any_of(lumps,
                               [&](const Lump& lump) { return naming_of(lump.name) == naming; });
}

/// The first, in its file, of the last add-on's maps that have a usual name; or null.
const Lump* leading_map(const Wad& wad, std::size_t first_add_on) {
    const Lump* first = nullptr;
    for (const auto& [name, lumps] : find_maps(wad)) {
        const Lump* marker = lumps.marker;
        if (marker->file >= first_add_on && naming_of(name) != Naming::other &&
            (first == nullptr || marker->file > first->file ||
             (marker->file == first->file && marker < first))) {
            first = marker;
        }
    }
    return first;
}

/// A map that cannot be read says so when it is played.
std::set<std::string> textures_of(const Wad& wad, const Lump* marker) {
    std::set<std::string> names;
    try {
        const Map map = marker != nullptr ? read_wad_map(wad, marker->name) : Map{};
        for (const TextureNames* list : {&map.walls, &map.flats}) {
            for (TextureId id = 0; id < list->size(); ++id) {
                names.insert((*list)[id]);
            }
        }
    } catch (const Failure&) {
        return {};
    }
    return names;
}

long shared_names(const Wad& iwad, const Wad& add_ons, const std::set<std::string>& textures) {
    const Graphics graphics{iwad};
    return std::ranges::count_if(textures, [&](const auto& name) { return graphics.has(name); }) +
           std::ranges::count_if(add_ons.lumps(), [&](const Lump& lump) {
               return iwad.find(lump.name, lump.space) != nullptr;
           });
}

/// Nothing for a damaged one, which must not keep the player from the others.
std::optional<Wad> open_candidate(const std::filesystem::path& path) {
    try {
        Wad iwad;
        iwad.add(path);
        return iwad;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace

bool is_whole_game(const std::filesystem::path& path) {
    if (!Wad::is_iwad(path)) {
        return false;
    }
    Wad wad;
    wad.add(path);
    const auto has_any = [&](Lump::Space space) {
        return std::ranges::count(wad.lumps(), space, &Lump::space) > 0;
    };
    return wad.find("PLAYPAL") != nullptr && wad.find("TEXTURE1") != nullptr &&
           has_any(Lump::Space::sprites) && has_any(Lump::Space::flats);
}

std::optional<std::filesystem::path> choose_iwad(std::span<const std::filesystem::path> iwads,
                                                 const Wad& add_ons) {
    if (iwads.size() < 2) {
        return iwads.empty() ? std::nullopt : std::optional{iwads.front()};
    }
    const Lump* map = leading_map(add_ons, 0);
    std::vector<Wad> fitting;
    for (const std::filesystem::path& path : iwads) {
        if (auto iwad = open_candidate(path);
            iwad && (map == nullptr || has_maps_named(iwad->lumps(), naming_of(map->name)))) {
            fitting.push_back(std::move(*iwad));
        }
    }
    if (fitting.size() < 2) {
        return fitting.empty() ? iwads.front() : fitting.front().paths().front();
    }
    const std::set<std::string> textures = textures_of(add_ons, map);
    std::vector<long> scores(fitting.size());
    std::ranges::transform(fitting, scores.begin(),
                           [&](const Wad& iwad) { return shared_names(iwad, add_ons, textures); });
    return fitting[std::ranges::max_element(scores) - scores.begin()].paths().front();
}

std::optional<std::filesystem::path> iwad_with_map(std::span<const std::filesystem::path> iwads,
                                                   std::string_view map) {
    const std::string name = support::upper_case(map);
    if (iwads.size() > 1 && naming_of(name) != Naming::other) {
        for (const std::filesystem::path& path : iwads) {
            if (const auto iwad = open_candidate(path); iwad && iwad->find(name) != nullptr) {
                return path;
            }
        }
    }
    return iwads.empty() ? std::nullopt : std::optional{iwads.front()};
}

void require_fitting_iwad(const Wad& wad) {
    const std::filesystem::path iwad = wad.paths().front();
    const auto has = [&](std::string_view name) {
        return std::ranges::count(wad.lumps_in(0), name, &Lump::name) > 0;
    };
    if (!has("PLAYPAL")) {
        throw Failure{
            fmt::format("{}: not a whole game, for it has no palette; load an add-on with --file",
                        iwad.string())};
    }
    if (has("M_HTIC") || has("ENDSTRF")) {
        throw Failure{fmt::format("{}: this is {}; agdoom plays Doom, Doom II and Freedoom",
                                  iwad.string(), has("M_HTIC") ? "Heretic or Hexen" : "Strife")};
    }
    const Lump* map = wad.file_count() > 1 ? leading_map(wad, 1) : nullptr;
    if (map == nullptr) {
        return;
    }
    const bool numbered = naming_of(map->name) == Naming::numbers;
    const Naming other = numbered ? Naming::episodes : Naming::numbers;
    if (!has_maps_named(wad.lumps_in(0), naming_of(map->name)) &&
        has_maps_named(wad.lumps_in(0), other) && !has_maps_named(wad.lumps_in(map->file), other)) {
        throw Failure{fmt::format(
            "{}: its map {} needs the IWAD of {}, and {} is the other game; install that one, or "
            "name it with --iwad",
            wad.file_of(*map), map->name,
            numbered ? "Doom II (doom2.wad or freedoom2.wad)" : "Doom (doom.wad or freedoom1.wad)",
            iwad.filename().string())};
    }
}

} // namespace doom

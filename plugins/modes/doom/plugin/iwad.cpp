#include "plugin/iwad.hpp"

#include "map/map_catalog.hpp"
#include "map/wad_map.hpp"
#include "support/abi/plugin.hpp"
#include "wad/graphics.hpp"

#include <set>

namespace doom {
namespace {

using support::Failure;

bool has_maps_named(std::span<const Lump> lumps, Naming naming) {
    return std::ranges::any_of(lumps,
                               [&](const Lump& lump) { return naming_of(lump.name) == naming; });
}

/// The first ExMy or MAPxx marker, in lump order, of the last PWAD that has any; or null.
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

/// The textures and flats that a map uses. Empty for an unreadable map, whose error is reported
/// when it is played.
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

/// The map that --warp names if the PWADs have it, or else their `leading_map`; or null.
const Lump* map_to_play(const Wad& add_ons, std::span<const std::string> warp_names) {
    for (const std::string& name : warp_names) {
        if (const Lump* marker = add_ons.find(name)) {
            return marker;
        }
    }
    return leading_map(add_ons, 0);
}

/// Counts the textures that the WADs lack, or that have a missing patch.
long count_missing(const Wad& stack, const std::set<std::string>& textures) {
    const Graphics graphics{stack};
    long missing =
        std::ranges::count_if(textures, [&](const auto& name) { return !graphics.has(name); });
    for (std::size_t file = 1; file < stack.file_count(); ++file) {
        for (const std::string& name : graphics.incomplete_textures(file)) {
            missing += textures.contains(name) ? 1 : 0;
        }
    }
    return missing;
}

/// Counts the PWADs' lumps that start with `prefix` and override nothing in the IWAD.
long count_unmatched(const Wad& iwad, const Wad& add_ons, std::string_view prefix) {
    return std::ranges::count_if(add_ons.lumps(), [&](const Lump& lump) {
        return lump.name.starts_with(prefix) && iwad.find(lump.name, lump.space) == nullptr;
    });
}

/// How badly an IWAD fits the PWADs. The fields are compared in order, and less is better.
struct Misfit {
    bool lacks_warp = false;
    long missing = 0; ///< the map's missing textures or, with no map, songs that override nothing
    KnownWad::Fitness fitness = KnownWad::Fitness::original;

    /// Only for PWADs with no map. It counts for less than `fitness`, because Freedoom has more
    /// lumps to override than id's games have, such as DEHACKED.
    long unmatched_lumps = 0;

    auto operator<=>(const Misfit&) const = default;
};

} // namespace

bool is_whole_game(const WadFile& file, std::span<const KnownWad> known) {
    Wad wad;
    wad.add(file);
    const auto has_any = [&](Lump::Namespace space) {
        return std::ranges::count(wad.lumps(), space, &Lump::space) > 0;
    };
    // A large PWAD has all the lumps that a game has, so the file must also have an IWAD header or
    // be a known game.
    const KnownWad* game = identify(known, wad, 0);
    const auto has_its_name = [&](const KnownWad& each) {
        return each.is_iwad() && each.is_named(file.path);
    };
    const bool claims_to_be = wad.has_iwad_magic(0) || (game != nullptr && game->pwad_magic) ||
                              std::ranges::any_of(known, has_its_name);
    return claims_to_be && wad.find("PLAYPAL") != nullptr && wad.find("TEXTURE1") != nullptr &&
           has_any(Lump::Namespace::sprites) && has_any(Lump::Namespace::flats);
}

std::optional<Wad> open_iwad(const std::filesystem::path& path) {
    try {
        Wad iwad;
        iwad.add(path);
        return iwad.find("PLAYPAL") != nullptr ? std::optional{std::move(iwad)} : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

std::filesystem::path choose_iwad(std::span<const std::filesystem::path> iwads,
                                  std::span<const KnownWad> known, const Wad& add_ons,
                                  std::string_view warp) {
    if (iwads.size() == 1) {
        return iwads.front();
    }
    std::vector<std::string> warp_names = map_names_meant_by(warp);
    std::erase_if(warp_names, [](const auto& name) { return naming_of(name) == Naming::other; });
    const Lump* map = map_to_play(add_ons, warp_names);
    const std::set<std::string> textures = textures_of(add_ons, map);

    const auto misfit_of = [&](Wad& iwad) {
        const auto is_there = [&](const std::string& name) {
            return iwad.find(name) != nullptr || add_ons.find(name) != nullptr;
        };
        Misfit misfit{!warp_names.empty() && std::ranges::none_of(warp_names, is_there)};
        if (const KnownWad* game = add_ons.empty() ? nullptr : identify(known, iwad, 0)) {
            misfit.fitness = game->fitness;
        }
        if (map == nullptr) {
            misfit.missing = count_unmatched(iwad, add_ons, "D_");
            misfit.unmatched_lumps = count_unmatched(iwad, add_ons, "");
        } else {
            for (std::size_t file = 0; file < add_ons.file_count(); ++file) {
                iwad.add(add_ons.source_of(file));
            }
            misfit.missing = count_missing(iwad, textures);
        }
        return misfit;
    };

    std::filesystem::path best = iwads.front();
    std::optional<Misfit> least;
    for (const std::filesystem::path& path : iwads) {
        auto iwad = open_iwad(path);
        if (!iwad || (map != nullptr && !has_maps_named(iwad->lumps(), naming_of(map->name)))) {
            continue;
        }
        if (const Misfit misfit = misfit_of(*iwad); !least || misfit < *least) {
            least = misfit;
            best = path;
        }
        if (least == Misfit{}) {
            break; // None can fit better, so the rest need not be opened.
        }
    }
    return best;
}

void require_fitting_iwad(const Wad& wad) {
    const std::filesystem::path iwad = wad.paths().front();
    const auto has = [&](std::string_view name) {
        return std::ranges::count(wad.lumps_in(0), name, &Lump::name) > 0;
    };
    if (!has("PLAYPAL")) {
        throw Failure{fmt::format(
            "{}: not a whole game: it has no PLAYPAL; load an add-on with --file", iwad.string())};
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

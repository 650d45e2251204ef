#include "wad/markers.hpp"

#include "wad/pictures.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>

namespace doom {
namespace {

using Namespace = Lump::Namespace;

struct Marker {
    Namespace space;
    bool starts;
    bool inner; ///< such as F1_START, which usually stands between F_START and F_END
};

std::optional<Marker> marker_named(std::string_view name) {
    using Prefix = std::pair<std::string_view, Namespace>;
    static constexpr std::array prefixes{
        Prefix{"F", Namespace::flats},     Prefix{"FF", Namespace::flats},
        Prefix{"S", Namespace::sprites},   Prefix{"SS", Namespace::sprites},
        Prefix{"P", Namespace::global},    Prefix{"PP", Namespace::global},
        Prefix{"TX", Namespace::textures}, Prefix{"HI", Namespace::unused},
        Prefix{"C", Namespace::unused},    Prefix{"A", Namespace::unused},
        Prefix{"V", Namespace::unused},    Prefix{"VX", Namespace::unused},
    };
    const bool starts = name.ends_with("_START");
    if (!starts && !name.ends_with("_END")) {
        return std::nullopt;
    }
    const std::string_view head = name.substr(0, name.rfind('_'));
    const bool inner = head.size() == 2 && head[1] >= '0' && head[1] <= '9';
    const auto* found = std::ranges::find(prefixes, head.substr(0, inner ? 1 : 8), &Prefix::first);
    return found != prefixes.end() ? std::optional{Marker{found->second, starts, inner}}
                                   : std::nullopt;
}

bool has_sprite_name(std::string_view name) {
    const auto is_view = [&](std::size_t at) {
        return name[at] >= 'A' && name[at] <= ']' && name[at + 1] >= '0' && name[at + 1] <= '8';
    };
    return !name.starts_with("D_") &&
           ((name.size() == 6 && is_view(4)) || (name.size() == 8 && is_view(4) && is_view(6)));
}

class NamespaceAssigner {
public:
    void add(Lump lump) {
        const auto marker = marker_named(lump.name);
        if (!marker) {
            lumps.push_back(std::move(lump));
        } else if (open_ && marker->inner && (marker->starts || !open_->marker.inner)) {
            return;
        } else if (marker->starts) {
            open(*marker, lump.name);
        } else {
            close(*marker, lump.name);
        }
    }

    /// Ends a section that has no end marker.
    void abandon() {
        if (open_ && open_->marker.space != Namespace::global) {
            unpaired.insert(open_->name);
            for (Lump& lump : std::span{lumps}.subspan(open_->first)) {
                lump.space =
                    looks_like(lump, open_->marker.space) ? open_->marker.space : lump.space;
            }
        }
        open_.reset();
    }

    std::vector<Lump> lumps;
    std::set<std::string> unpaired;

private:
    struct Section {
        Marker marker;
        std::string name;
        std::size_t first;
    };

    void open(const Marker& marker, const std::string& name) {
        if (!open_ || open_->marker.space != marker.space) {
            abandon();
            open_ = {marker, name, lumps.size()};
        }
    }

    void close(const Marker& marker, const std::string& name) {
        if (open_ && open_->marker.space == marker.space) {
            for (Lump& lump : std::span{lumps}.subspan(open_->first)) {
                lump.space = marker.space;
            }
            open_.reset();
        } else {
            // An end marker with no start. Doom itself needs only F_END to find a PWAD's flats.
            abandon();
            for (std::size_t at = lumps.size();
                 at > sorted_ && lumps[at - 1].space == Namespace::global &&
                 looks_like(lumps[at - 1], marker.space);
                 --at) {
                lumps[at - 1].space = marker.space;
                unpaired.insert(name);
            }
        }
        sorted_ = lumps.size();
    }

    std::optional<Section> open_;
    std::size_t sorted_ = 0; ///< how many lumps lie before the last end marker
};

} // namespace

bool looks_like(const Lump& lump, Namespace space) {
    if (space == Namespace::flats) {
        return flat_width(lump.size) > 0;
    }
    return space == Namespace::sprites && has_sprite_name(lump.name);
}

std::vector<Lump> apply_markers(std::vector<Lump> directory, Flaws& flaws) {
    NamespaceAssigner sorter;
    sorter.lumps.reserve(directory.size());
    for (Lump& lump : directory) {
        sorter.add(std::move(lump));
    }
    sorter.abandon();
    note_names(flaws, "markers with no partner, whose lumps are sorted by their names and sizes",
               sorter.unpaired);
    return std::move(sorter.lumps);
}

} // namespace doom

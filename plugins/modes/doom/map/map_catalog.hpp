// Lists and loads the playable levels: the WADs' maps, the mods' text maps, the training level, and
// text maps by path.
#pragma once

#include "map/directory.hpp"
#include "map/text_map.hpp"
#include "support/text/mods.hpp"
#include "wad/graphics.hpp"
#include "wad/known_wads.hpp"

namespace doom {

/// Everything needed to load a level again exactly as before.
struct MapSource {
    std::string level;
    std::optional<std::string> text; ///< a text map's contents, as its file may change or go
    double ceiling_scale = 1;
    std::optional<int> complevel = {}; ///< see complevel.hpp
};

/// The names that a player may mean by "e1m1" or "7", the likeliest first.
std::vector<std::string> map_names_meant_by(std::string_view wanted);

/// The text maps that come as assets, and what is needed to read any text map.
struct TextMaps {
    support::Layer training = {};
    /// The files in doom/maps. A later one replaces an earlier one, or a WAD's map, of its name.
    std::vector<support::Layer> named = {};
    std::string start = {}; ///< the first map of the top mod that has a campaign, episodes aside
    std::vector<support::Mod> episodes = {};
    Vocabulary vocabulary = {};
};

class MapCatalog {
public:
    static constexpr std::string_view training = "training";

    /// `wad` and `known` must outlive this object.
    MapCatalog(const Wad& wad, TextMaps texts, double ceiling_scale,
               std::span<const KnownWad> known = {});

    [[nodiscard]] const std::vector<std::string>& wad_maps() const { return wad_maps_; }

    /// The maps in doom/maps, such as CRATER, and then the WADs'.
    [[nodiscard]] std::vector<std::string> levels() const;
    [[nodiscard]] bool is_mod_map(const std::string& level) const { return named_.contains(level); }
    [[nodiscard]] bool has_maps_of(const std::string& mod) const;

    /// The id of the mod that a level comes from, or "".
    [[nodiscard]] std::string mod_of(const std::string& level) const;
    /// Whether the level comes from one of the mods that are always in play.
    [[nodiscard]] bool is_episode_map(const std::string& level) const;
    /// The first map of the first such mod, or "".
    [[nodiscard]] std::string episode_start() const;
    /// Where a new game starts: a mod's first map, an add-on's, the IWAD's, or training.
    [[nodiscard]] std::string first() const;

    /// Whether there is any level but training and the episodes'.
    [[nodiscard]] bool has_campaign() const { return !wad_maps_.empty() || !texts_.start.empty(); }

    /// All empty unless the level is a text map that can be read. For the level in play, they are
    /// those of the text that it was loaded from.
    [[nodiscard]] const MapFacts& facts(const std::string& level) const;

    /// The level that a text map means by a name in its `next`. A map that is a file of its own
    /// looks beside itself first. The result may be no level at all.
    [[nodiscard]] std::string named_by(const std::string& level, const std::string& next) const;
    [[nodiscard]] bool has(const std::string& level) const;

    /// The first map of the last PWAD that has maps, preferring those named in the IWAD's style
    /// (ExMy or MAPxx); or "".
    [[nodiscard]] const std::string& add_on_start() const { return add_on_start_; }

    /// The index, in load order, of the WAD that holds a map.
    [[nodiscard]] std::size_t file_of(const std::string& level) const {
        return lumps_.at(level).marker->file;
    }

    [[nodiscard]] std::string file_name_of(const std::string& level) const {
        return wad_.paths()[file_of(level)].filename();
    }

    /// Only for a level that is in the WADs; see `map_checksum`.
    [[nodiscard]] std::uint32_t checksum(const std::string& level) const {
        return map_checksum(wad_, lumps_.at(level));
    }

    /// The known WAD that a level comes from, or null. A PWAD's map never counts as the IWAD's.
    [[nodiscard]] const KnownWad* known_wad_of(const std::string& level) const;

    /// All empty unless the level comes from a known WAD.
    [[nodiscard]] KnownMap known_map(const std::string& level) const;

    /// Applies to later calls of `source_of`, and not to levels that are already loaded.
    void set_ceiling_scale(double scale) { ceiling_scale_ = scale; }
    void set_complevel(int level) { complevel_ = level; }

    /// The level that a player means by "e1m1", "7", "crater", "training" or "my.toml"; "" means
    /// the first.
    /// Throws Failure, listing the levels that exist, if there is no match.
    [[nodiscard]] std::string resolve(std::string_view wanted) const;

    [[nodiscard]] bool in_wad(const std::string& level) const;

    // These throw Failure.
    [[nodiscard]] MapSource source_of(const std::string& level) const;
    [[nodiscard]] Map load(const MapSource& source) const;

    [[nodiscard]] const Graphics& graphics() const { return graphics_; }
    [[nodiscard]] const MapInfos& infos() const { return infos_; }

    /// What an add-on says of one of the WADs' maps; all empty if none says anything.
    [[nodiscard]] const MapInfo& info(const std::string& level) const;

private:
    /// The plugins that only episodes other than the level's own have turned on.
    [[nodiscard]] std::vector<std::string> foreign_plugins(const std::string& level) const;

    [[nodiscard]] Map load_from_wad(const MapSource& source) const;
    /// With no text, for a file that is named by its path.
    [[nodiscard]] support::Layer text_file_of(const std::string& level) const;

    const Wad& wad_;
    Graphics graphics_;
    MapInfos infos_;
    std::map<std::string, MapLumps> lumps_;
    std::vector<const KnownWad*> known_by_file_;
    std::vector<std::string> wad_maps_;
    std::string add_on_start_;
    TextMaps texts_;
    std::map<std::string, std::size_t> named_; ///< by level, its place in `texts_.named`
    mutable std::map<std::string, MapFacts> facts_;
    double ceiling_scale_;
    std::optional<int> complevel_;
};

} // namespace doom

// Reading assets and other text files. Everything here throws Failure, naming the file.
#pragma once

#include <agdoom/ext/assets.h>
#include <agdoom/host.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace support {

struct TextFile {
    std::string name; ///< for messages
    std::string text; ///< UTF-8, with no byte-order mark, and a line feed at the end of each line
};

/// Detects UTF-16 by its byte-order mark, and converts it. Files over 4 MB are refused.
/// With a `label`, messages call the file that.
TextFile read_text(const std::filesystem::path& path, std::string label = "");

/// Visits each layer's version of the assets that fit a pattern, the lowest first. See
/// agdoom/ext/assets.h.
void each_asset(const agd_host* host, const std::string& pattern,
                const std::function<void(const agd_asset&)>& visit);

/// One layer's version of an asset.
struct Layer {
    TextFile file;
    std::uint32_t origin = AGD_ASSET_STOCK;
    std::string asset = {}; ///< "doom/tuning.toml"
    std::string mod = {};
};

/// Takes off a BOM, converts from UTF-16, and ends each line with a line feed alone.
std::string with_line_feeds(std::string bytes);

/// Text that is not valid UTF-8 is taken to be Windows-1252, as Doom's tools write it.
std::string as_utf8(std::string_view text);

/// Empty if no layer has such an asset.
std::vector<Layer> find_layers(const agd_host* host, const std::string& pattern);

/// For assets that come with the game, whose absence is an error.
std::vector<Layer> read_layers(const agd_host* host, const std::string& pattern);

/// The top version of an asset that does not merge. The player is told if two mods have it.
TextFile read_asset(const agd_host* host, const std::string& name);

/// Where a mod sets something.
struct ModPlace {
    std::string place;
    std::string mod; ///< its id
};

/// Tells the player that two mods set one thing, and that the later one counts. Nothing is said if
/// the later one builds on the earlier, or the earlier is an episode.
void report_conflict(const agd_host* host, std::string_view what, const ModPlace& earlier,
                     const ModPlace& later);

} // namespace support

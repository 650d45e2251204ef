#include "map/atlas.hpp"

#include "map/headroom.hpp"
#include "map/text_map.hpp"
#include "map/wad_map.hpp"
#include "support/abi.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

/// Each episode has its own sky; Doom II changes it at maps 12 and 21.
std::string sky_of(std::string_view name) {
    if (name.starts_with("MAP")) {
        const int number = support::to_integer(name.substr(3)).value_or(1);
        return fmt::format("SKY{}", 1 + (number >= 12 ? 1 : 0) + (number >= 21 ? 1 : 0));
    }
    const bool episode = name.size() > 2 && name[0] == 'E' && name[1] >= '1' && name[1] <= '4';
    return fmt::format("SKY{}", episode ? name[1] : '1');
}

} // namespace

Atlas::Atlas(const Wad& wad, std::filesystem::path training_file, double ceiling_scale)
    : wad_(wad),
      graphics_(wad),
      wad_maps_(map_names(wad)),
      training_file_(std::move(training_file)),
      ceiling_scale_(ceiling_scale) {}

bool Atlas::in_wad(const std::string& level) const {
    return std::ranges::binary_search(wad_maps_, level);
}

std::string Atlas::resolve(std::string_view wanted) const {
    if (wanted.empty()) {
        return wad_maps_.empty() ? std::string{training} : wad_maps_.front();
    }
    std::string name = support::upper_case(wanted);
    if (name == support::upper_case(training)) {
        return std::string{training};
    }
    if (name.ends_with(".TOML")) {
        return std::string{wanted};
    }
    if (const auto number = support::to_integer(name)) {
        const std::string numbered = fmt::format("MAP{:02}", *number);
        name = in_wad(numbered) ? numbered : fmt::format("E{}M1", *number);
    }
    if (!in_wad(name)) {
        throw support::Failure{
            fmt::format("there is no map {}; the maps are: {}{}{}", wanted,
                        fmt::join(wad_maps_, " "), wad_maps_.empty() ? "" : " ", training) +
                (wad_.empty() ? " (no IWAD was found: install freedoom, or name one with --iwad)"
                              : ""),
            wad_.empty() ? AGD_FAULT_ENVIRONMENT : AGD_FAULT_USAGE};
    }
    return name;
}

Chart Atlas::chart(const std::string& level) const {
    if (in_wad(level)) {
        return {level, {}, ceiling_scale_};
    }
    return {level, support::read_text(level == training ? training_file_.string() : level).text,
            ceiling_scale_};
}

Map Atlas::load(const Chart& chart) const {
    Map map;
    if (chart.text) {
        const std::string file = chart.level == training ? training_file_.string() : chart.level;
        map = read_text_map({file, *chart.text});
    } else {
        map = read_wad_map(wad_, chart.level);
        map.sky = sky_of(chart.level);
    }
    add_headroom(map, chart.ceiling_scale);
    for (TextureId id = 0; id < map.walls.size(); ++id) {
        map.wall_heights.push_back(graphics_.texture_height(map.walls[id]));
    }
    return map;
}

} // namespace doom

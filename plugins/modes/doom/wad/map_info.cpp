#include "wad/map_info.hpp"

#include "support/text/text.hpp"
#include "wad/map_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace doom {

MapInfos::MapInfos(const Wad& wad) {
    std::size_t bytes_left = 4 * largest_lump;
    for (std::size_t file = 0; file < wad.file_count(); ++file) {
        const auto read = [&](std::string_view name, const auto& reader) {
            bool has_one = false;
            for (const Lump& lump : wad.lumps_in(file)) {
                if (lump.name != name || lump.size == 0) {
                    continue;
                }
                has_one = true;
                if (lump.size > std::min(largest_lump, bytes_left)) {
                    flaws[file].push_back(fmt::format("{} is left out, for being over the limit of "
                                                      "1 MB, or of 4 MB for all such lumps",
                                                      name));
                    break;
                }
                bytes_left -= lump.size;
                const Bytes bytes = wad.read(lump);
                std::map<std::string, int> first_lines;
                for (const InfoStatement& unused :
                     reader(read_info_statements({bytes.begin(), bytes.end()}), file, *this)) {
                    first_lines.emplace(unused.key.substr(0, 32), unused.line);
                }
                std::vector<std::string> places;
                places.reserve(first_lines.size());
                for (const auto& [key, line] : first_lines) {
                    places.push_back(fmt::format("{} (line {})", key, line));
                }
                note_names(
                    flaws[file],
                    fmt::format("{} keys that are unknown or have a bad value, and are not applied",
                                name),
                    places);
            }
            return has_one;
        };
        if (!read("UMAPINFO", read_umapinfo) && !read("ZMAPINFO", read_zmapinfo)) {
            read("MAPINFO", read_zmapinfo);
        }
        read("MUSINFO", read_musinfo);
    }
}

void MapInfos::add(Episode episode) {
    constexpr std::size_t most_episodes = 100;
    if (const auto same = std::ranges::find(episodes, episode.level, &Episode::level);
        same != episodes.end()) {
        *same = std::move(episode);
    } else if (episodes.size() < most_episodes) {
        episodes.push_back(std::move(episode));
    }
}

std::string level_named(const InfoStatement& statement, std::size_t index) {
    const std::string name = statement.name(index);
    const MapName parts = read_map_name(support::to_integer(name) ? "MAP" + name : name);
    return parts.naming == Naming::numbers ? fmt::format("MAP{:02}", parts.number) : name;
}

/// A map's name, and then pairs of a number and a song, laid out on lines in any way.
std::vector<InfoStatement> read_musinfo(std::vector<InfoStatement> statements, std::size_t /*file*/,
                                        MapInfos& infos) {
    std::vector<InfoStatement> unused;
    std::string level;
    std::optional<int> number;
    for (InfoStatement& statement : statements) {
        statement.values.insert(statement.values.begin(), {statement.key});
        for (std::size_t i = 0; i < statement.values.size(); ++i) {
            if (number && level.empty()) {
                unused.push_back({statement.key, {}, statement.line});
                number.reset();
            } else if (number) {
                infos.songs[level][std::exchange(number, std::nullopt).value_or(0)] =
                    statement.name(i);
            } else {
                number = support::to_integer(statement.text(i));
                level = number ? level : level_named(statement, i);
            }
        }
    }
    return unused;
}

} // namespace doom

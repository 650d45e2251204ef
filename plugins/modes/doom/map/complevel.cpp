#include "map/complevel.hpp"

#include "support/text/text.hpp"

namespace doom {
namespace {

constexpr int first_of_boom = 7;
constexpr int first_of_mbf = 11;
constexpr int mbf21 = 21;
constexpr int last_complevel = 24; // ID24

} // namespace

std::optional<int> read_complevel(std::string_view text) {
    static const std::map<std::string, int> names{{"vanilla", 2},
                                                  {"1.9", 2},
                                                  {"doom2", 2},
                                                  {"ultimate", 3},
                                                  {"final", 4},
                                                  {"tnt", 4},
                                                  {"plutonia", 4},
                                                  {"boom", 9},
                                                  {"mbf", first_of_mbf},
                                                  {"mbf21", mbf21},
                                                  {"id24", last_complevel},
                                                  {"-1", mbf21}};
    const auto words = support::words_of(text, " \t\r\n");
    const std::string word = words.empty() ? "" : support::lower_case(words.front());
    const int level =
        names.contains(word) ? names.at(word) : support::to_integer(word).value_or(-1);
    return level >= 0 && level <= last_complevel ? std::optional{level} : std::nullopt;
}

std::optional<int> complevel_of(const Wad& wad) {
    constexpr std::size_t longest = 64;
    const Lump* lump = wad.find("COMPLVL");
    const Bytes bytes = lump != nullptr ? wad.read(*lump, longest) : Bytes{};
    return read_complevel(std::string{bytes.begin(), bytes.end()});
}

void apply_complevel(Map& map, int level) {
    constexpr int mbf21_sector_bits = 0x3000;
    map.compatibility = level < first_of_boom ? Compatibility::doom : Compatibility::boom;
    if (level < mbf21) {
        for (Line& line : map.lines) {
            line.flags &= ~unsigned{Line::blocks_land_monsters | Line::blocks_players};
        }
        for (Sector& sector : map.sectors) {
            sector.special &= ~mbf21_sector_bits;
        }
    }
    if (level < first_of_mbf) {
        for (Thing& thing : map.things) {
            thing.flags &= ~unsigned{Thing::friendly};
        }
    }
}

} // namespace doom

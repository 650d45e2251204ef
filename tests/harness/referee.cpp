#include "harness/referee.hpp"

#include "harness/freedoom.hpp"
#include "harness/wad_builder.hpp"

#include <cmath>

namespace harness {
namespace {

constexpr const char* node_builder = "/usr/bin/zdbsp";
constexpr const char* port = "/usr/games/dsda-doom";

/// A demo's header for MAP01 and one player, with MBF21's usual options.
std::string demo_header(int skill) {
    constexpr std::size_t options_at = 12;
    constexpr std::size_t compatibility_at = 33;
    constexpr std::size_t players_at = 58;
    std::string header{"\xDD\x1DMBF\xE6"};
    header += {0, static_cast<char>(skill - 1), 1, 1};
    header.resize(players_at + 32);
    header.replace(options_at, 21,
                   {1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, -128, 0, 1, 1, 0, 1, 0, 25});
    for (const int flag : {12, 15, 21, 22, 24}) {
        header.at(compatibility_at + flag) = 1;
    }
    header.at(players_at) = 1;
    return header;
}

} // namespace

std::string one_room(const std::string& things, const std::string& vertices,
                     const std::string& lines, const std::string& patch) {
    const auto name = lump_name;
    return wad_of(
        {{"MAP01", ""},
         {"THINGS", things},
         {"LINEDEFS", lines},
         {"SIDEDEFS", words({0, 0}) + name("-") + name("-") + name("STARTAN2") + words({0})},
         {"VERTEXES", vertices},
         {"SECTORS", words({0, 256}) + name("FLOOR4_8") + name("CEIL3_5") + words({192, 0, 0})},
         {"DEHACKED", patch}});
}

void add_square(std::string& vertices, std::string& lines, int x, int y, int half, bool faces_in) {
    const int first = static_cast<int>(vertices.size() / 4);
    vertices +=
        words({x - half, y - half, x - half, y + half, x + half, y + half, x + half, y - half});
    for (int i = 0; i < 4; ++i) {
        const int next = first + (i + 1) % 4;
        lines += faces_in ? words({first + i, next}) : words({next, first + i});
        lines += words({1, 0, 0, 0, -1});
    }
}

bool Referee::is_present() {
    return std::filesystem::exists(node_builder) && std::filesystem::exists(port) &&
           !freedoom(2).empty();
}

Referee::Referee(const std::string& wad) {
    home_.program = node_builder;
    run(home_, {"-X", "-o", "built.wad", home_.write("drawn.wad", wad)});
    home_.program = port;
    home_.environment["SDL_VIDEODRIVER"] = home_.environment["SDL_AUDIODRIVER"] = "dummy";
}

bool Referee::play(const std::vector<Move>& moves, int skill) {
    std::string demo = demo_header(skill);
    for (const Move move : moves) {
        demo += {static_cast<char>(move.walks ? 25 : 0), 0, 0, 0, static_cast<char>(move.fires)};
    }
    home_.write("run.lmp", demo + '\x80');
    const Outcome outcome = run(home_, {"-iwad", freedoom(2), "-file", "built.wad", "-fastdemo",
                                        "run.lmp", "-nodraw", "-nosound", "-levelstat"});
    // It ends a timed demo through its error exit.
    return (outcome.out + outcome.err).find("Timed") != std::string::npos;
}

std::optional<int> Referee::exit_tick() const {
    const std::string line = home_.read("levelstat.txt"); // "MAP01 - 0:01.23 (0:01) ..."
    const std::size_t colon = line.find(':');
    if (colon == std::string::npos) {
        return std::nullopt;
    }
    return static_cast<int>(std::lround(std::stod(line.substr(colon + 1)) * 35));
}

} // namespace harness

// The targets that end in a level being played: a WAD, a map in each format, and a save.

#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "harness/map_names.hpp"
#include "harness/snapshot.hpp"
#include "map/wad_map.hpp"
#include "save/save.hpp"

#include <fmt/format.h>

namespace fuzz {
namespace {

using namespace harness;

constexpr double usual_headroom = 2.5;

bool use_wad(std::string_view input) {
    const doom::Wad wad = wad_from({input});
    const std::vector<std::string> maps = doom::map_names(wad);
    if (!maps.empty()) {
        play_level(wad, {maps.front(), {}, usual_headroom}, true);
    }
    return !maps.empty();
}

Seeds wad_seeds() {
    Lumps add_on = two_rooms("MAP01");
    add_on.insert(add_on.end(), {{"SS_START", ""},
                                 {"POSSA2A8", patch_lump({"zz"})},
                                 {"S_END", ""},
                                 {"FF_START", ""},
                                 {"F1_START", ""},
                                 {"GROUND", "short"},
                                 {"F_END", ""},
                                 {"DEHACKED", "[PARS]\npar 1 45\n"}});
    return {wad_of(tiny_game(), "IWAD"), wad_of(add_on)};
}

bool play_lumps(Lumps lumps) {
    lumps.insert(lumps.begin(), {"MAP01", ""});
    const doom::Wad wad = wad_from({wad_of(lumps)});
    if (doom::map_names(wad).empty()) {
        return false;
    }
    play_level(wad, {"MAP01", {}, usual_headroom});
    return true;
}

bool use_map(std::string_view input) {
    return play_lumps(
        lumps_from(input, {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "BEHAVIOR"}));
}

Seeds map_seeds() {
    Lumps rooms = two_rooms("MAP01");
    const auto joined = [&](const std::string& things, const std::string& lines) {
        return fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}{5}", lump_break, things, lines,
                           lump_in(rooms, "SIDEDEFS"), lump_in(rooms, "VERTEXES"),
                           lump_in(rooms, "SECTORS"));
    };
    // The start is just before the line between the rooms, so that its special is set off.
    const std::string things = words({236, 128, 0, 1, 7}) + words({448, 128, 180, 3001, 7}) +
                               words({400, 64, 0, 14, 7}) + words({300, 128, 0, 2035, 7});
    Seeds seeds;
    std::string lines = lump_in(rooms, "LINEDEFS");
    for (const int special : {88, 1, 97, 8, 25, 0x3C0B, 0x6008}) {
        seeds.push_back(joined(things, lines.replace(lines.size() - 8, 2, words({special}))));
    }
    // In Hexen's format, a special has a byte, and five more for its arguments.
    std::string hexen_lines;
    for (std::size_t at = 0; at < lines.size(); at += 14) {
        hexen_lines += lines.substr(at, 6) + words({12, 0, 0}) + lines.substr(at + 10, 4);
    }
    seeds.push_back(joined(words({0, 64, 128, 0, 0, 1, 0x7E7, 0, 0, 0}), hexen_lines) +
                    std::string{lump_break} + "ACS");
    return seeds;
}

bool use_udmf(std::string_view input) {
    return play_lumps({{"TEXTMAP", std::string{input}}, {"ENDMAP", ""}});
}

Seeds udmf_seeds() {
    const std::string body = R"(// Two triangles.
vertex { x = 0.0; y = -1e2; } vertex { x = 64; y = 0x80; } vertex { x = 64.5; y = -128; }
vertex { x = 300; y = 0; } /* the far corner */
linedef { v1 = 0; v2 = 1; sidefront = 0; blocking = true; }
linedef { v1 = 2; v2 = 0; sidefront = 0; }
linedef { v1 = 1; v2 = 3; sidefront = 1; }
linedef { v1 = 3; v2 = 2; sidefront = 1; }
linedef { v1 = 1; v2 = 2; sidefront = 0; sideback = 1; twosided = true; special = 62; id = 7; arg0 = 7; }
sidedef { sector = 0; texturemiddle = "WALL"; offsetx = -3; }
sidedef { sector = 1; texturebottom = "STEP"; comment = "a \"quote\""; }
sector { heightceiling = 128; texturefloor = "GROUND"; textureceiling = "F_SKY1"; lightlevel = 200; }
sector { heightfloor = 16; heightceiling = 96; texturefloor = "GROUND"; textureceiling = "GROUND"; id = 7; special = 8; }
thing { x = 40; y = -40; type = 1; skill4 = true; single = true; }
thing { x = 150; y = 0; angle = 180; type = 3004; skill4 = true; single = true; ambush = false; }
)";
    return {"namespace = \"doom\";\n" + body, "namespace = \"zdoom\";\n" + body};
}

constexpr std::string_view busy_grid = "S.l..i\n#@sD.b\nWL.c.z\n";
constexpr std::string_view busy_tiles = R"(
S = { solid = true, wall = "SW1LEVER", special = 49, target = 2 }
L = { floor = 16, special = 88, target = 1, tag = 1 }
W = { weak = true }
c = { tag = 2, ceiling_flat = "F_SKY1", prompt = "training.move" }
l = { type = 17, light = 250 })";

bool use_text_map(std::string_view input) {
    play_level({}, {"map.toml", std::string{input}, usual_headroom});
    return true;
}

Seeds text_map_seeds() {
    const std::string scripted = "gravity = 'zero_g'\npar = '1:00'\nrefill = false\n" +
                                 text_map("/@!^P\\\n\\g%..X", R"("!" = { special = "trap:W1" }
"^" = { gravity = "inverted", jetpack = false, tag = 1 }
P = { on_floor = { launch = 300, push = 99 }, blocks = "sound" }
"%" = { like = "^", on_ceiling = { damage = 5, special = "flip:GR", target = 1 } }
g = { thing = "imp", group = "a", ceiling = true, height = 9, skills = "3-5" }
[events]
trap = { spawns = "a", starts = "pulse" }
pulse = { at = 0.1, every = 0.1, killed = "a", does = "flip", say = "Now", sound = "OOF" })");
    return {text_map(busy_grid, busy_tiles), scripted,
            "grid = '@'\ntiles = { '@' = { thing = 1 }, '.' = {} }"};
}

bool use_save(std::string_view input) {
    Playground& game = stage();
    game.plugin_host().folder().write("saves/training/save_slot_1.json", input);
    std::ignore = game.session().slots();
    game.session().load(1);
    for (const char* script : {"1 use|3 forward fire", "1 automap"}) {
        game.play(script);
        const Snapshot frame{game, agd::smallest_screen, {1, 1}};
    }
    return true;
}

/// They have no checksum, or no changed value would be looked at.
Seeds save_seeds() {
    Playground busy{busy_grid, busy_tiles};
    Playground bare{"@"};
    busy.play("12 forward|1 use|30 fire|1 gravity|8 boost");
    Seeds seeds;
    for (Playground* game : {&busy, &bare}) {
        std::string save = doom::write_save(game->game(), {});
        seeds.push_back(save.erase(1, save.find(',')));
    }
    return seeds;
}

} // namespace

std::vector<Target> level_targets() {
    return {{"wad", use_wad, wad_seeds},
            {"map", use_map, map_seeds},
            {"udmf", use_udmf, udmf_seeds},
            {"text_map", use_text_map, text_map_seeds},
            {"save", use_save, save_seeds}};
}

} // namespace fuzz

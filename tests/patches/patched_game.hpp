// Test fixture: one room, 2,048 square, under a patch. The player stands at 0, 0 and faces east.
#pragma once

#include "harness/frames.hpp"
#include "harness/playground.hpp"
#include "harness/referee.hpp"
#include "harness/wad_builder.hpp"

#include <fmt/ranges.h>

namespace doom {

struct Placed {
    int id = 0;
    int x = 256;
    int y = 0;
    int angle = 180;
};

inline std::string room_with(const std::vector<Placed>& placed, const std::string& patch) {
    std::string things = harness::words({0, 0, 0, 1, 7});
    for (const Placed& thing : placed) {
        things += harness::words({thing.x, thing.y, thing.angle, thing.id, 7});
    }
    std::string vertices;
    std::string lines;
    harness::add_square(vertices, lines, 0, 0, 1024, true);
    return harness::one_room(things, vertices, lines, patch);
}

class PatchedGame : public harness::Scratch, public harness::Playground {
public:
    /// `files` are loaded after the room's WAD, each a name and its contents.
    explicit PatchedGame(const std::string& patch, const std::vector<Placed>& things = {},
                         const harness::Lumps& files = {}, harness::Arguments more = {})
        : Playground(arguments_for(*this, room_with(things, patch), files, std::move(more))) {}

    const Rules& rules() { return world().rules; }
    const ThingInfo& thing(int number) { return *rules().things.dehacked(number); }
    Entity one_of(int number) { return find(thing(number).name); }

    /// What --check says of the patch in the room's WAD.
    std::string complaints() {
        return fmt::format("{}", fmt::join(rules().patch.flaws_of(1), "\n"));
    }

private:
    static harness::Arguments arguments_for(const Scratch& folder, const std::string& room,
                                            const harness::Lumps& files, harness::Arguments more) {
        harness::Lumps iwad = harness::tiny_game();
        std::ranges::find(iwad, "E1M1", &harness::Lumps::value_type::first)->first = "MAP01";
        more.insert(more.end(), {{"iwad", folder.write("game.wad", harness::wad_of(iwad, "IWAD"))},
                                 {"wad", folder.write("room.wad", room)},
                                 {"warp", "MAP01"}});
        for (const auto& [name, contents] : files) {
            more.emplace_back("wad", folder.write(name, contents));
        }
        return more;
    }
};

} // namespace doom

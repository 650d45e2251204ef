#include "harness/map_builder.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace harness {
namespace {

Arguments with_iwad(const Scratch& folder, const MapBuilder& map, const std::string& name,
                    Arguments arguments) {
    Lumps lumps = tiny_game();
    for (const Lumps& more : {map.lumps(name), two_rooms("MAP02")}) {
        lumps.insert(lumps.end(), more.begin(), more.end());
    }
    arguments.emplace_back("iwad", folder.write("built.wad", wad_of(lumps, "IWAD")));
    arguments.emplace_back("warp", name);
    return arguments;
}

} // namespace

int MapBuilder::room(const Room& room) {
    const auto [low, high] = room.box;
    const std::array<doom::Vec2, 4> corners{low, {low.x, high.y}, high, {high.x, low.y}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const doom::Vec2 a = corners[i];
        const doom::Vec2 b = corners[(i + 1) % corners.size()];
        const auto shared = std::ranges::find_if(
            edges_, [&](const Edge& edge) { return edge.a == b && edge.b == a; });
        if (shared != edges_.end()) {
            shared->back = sectors_;
        } else {
            edges_.push_back({a, b, sectors_, room.inside});
        }
    }
    blocks_ += fmt::format(R"(sector {{ heightfloor = {}; heightceiling = {}; id = {}; special = {};
                              texturefloor = "GROUND"; textureceiling = "GROUND"; {} }})",
                           room.floor, room.ceiling, room.tag, room.type, room.more);
    return sectors_++;
}

void MapBuilder::line(doom::Vec2 a, doom::Vec2 b, int sector, const Action& action) {
    edges_.push_back({a, b, sector, sector, action});
}

void MapBuilder::side(doom::Vec2 a, doom::Vec2 b, const Action& action) {
    for (Edge& edge : edges_) {
        if (edge.a == b && edge.b == a) {
            edge = {a, b, edge.back, edge.front};
        }
        if (edge.a == a && edge.b == b) {
            edge.action = action;
            return;
        }
    }
    throw std::invalid_argument{"no room has that side"};
}

int MapBuilder::control(const Action& action, double length, Room room) {
    const double north = -4096 - 128.0 * sectors_;
    room.box = {{0, north - 64}, {length, north}};
    const int sector = this->room(room);
    side({0, north}, {length, north}, action);
    return sector;
}

void MapBuilder::thing(int type, doom::Vec2 at, int angle, std::string_view skills,
                       std::string_view more) {
    blocks_ += fmt::format("thing {{ type = {}; x = {}; y = {}; angle = {}; single = true;", type,
                           at.x, at.y, angle);
    for (const char skill : skills) {
        blocks_ += fmt::format("skill{} = true;", skill);
    }
    blocks_ += fmt::format("{} }}\n", more);
}

Lumps MapBuilder::lumps(const std::string& name) const {
    std::string text = "namespace = \"doom\";\n" + blocks_;
    int vertices = 0;
    int sides = 0;
    const auto add_vertex = [&](doom::Vec2 at) {
        text += fmt::format("vertex {{ x = {}; y = {}; }}\n", at.x, at.y);
        return vertices++;
    };
    const auto add_side = [&](int sector, std::string_view middle, std::string_view more = "") {
        text += fmt::format("sidedef {{ sector = {}; texturemiddle = \"{}\"; {} }}\n", sector,
                            middle, more);
        return sides++;
    };
    for (const Edge& edge : edges_) {
        const bool two_sided = edge.back != doom::no_sector;
        const int a = add_vertex(edge.a);
        const int b = add_vertex(edge.b);
        const int front = add_side(edge.front, two_sided ? "-" : "WALL", edge.action.front);
        const int back = two_sided ? add_side(edge.back, "-") : -1;
        text +=
            fmt::format("linedef {{ v1 = {}; v2 = {}; sidefront = {}; sideback = {}; "
                        "special = {}; id = {}; {} }}\n",
                        a, b, front, back, edge.action.special, edge.action.tag, edge.action.more);
    }
    Lumps all{{name, ""}, {"TEXTMAP", text}, {"ENDMAP", ""}};
    all.insert(all.end(), extra_.begin(), extra_.end());
    return all;
}

BuiltGame::BuiltGame(const MapBuilder& map, const Arguments& arguments, const std::string& name)
    : Playground(with_iwad(*this, map, name, arguments)) {}

} // namespace harness

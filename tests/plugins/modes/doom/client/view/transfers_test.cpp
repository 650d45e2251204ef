// What Boom's and MBF's transfers look like: false planes, light, skies, glass and colour maps.

#include "harness/map_builder.hpp"
#include "harness/snapshot.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::BuiltGame;
using harness::MapBuilder;
using harness::Snapshot;

/// The player looks east along a hall that has the tag 1. There are two plain textures besides.
MapBuilder gallery(const std::string& more = "") {
    MapBuilder map;
    map.room({.box = {{-100, -300}, {900, 300}}, .tag = 1, .more = more});
    map.thing(1, {0, 0});
    map.lump("TX_START", "");
    map.lump("RED", harness::patch_lump(std::vector(128, std::string(64, '\xF8'))));
    map.lump("BLUE", harness::patch_lump(std::vector(128, std::string(64, '\x08'))));
    map.lump("TX_END", "");
    return map;
}

struct Spot {
    agd_color color;
    double depth;
    int surface;
    int light;
};

Spot spot_in(const MapBuilder& map, double down) {
    BuiltGame game{map, {{"set", "plugin.doom.ceiling_scale=1"}}};
    const Snapshot view{game};
    const std::size_t at = view.at(0.4, down);
    return {view.colors().at(at), view.depth(0.4, down), view.surface(0.4, down),
            view.planes().light[at]};
}

int redness(agd_color color) {
    return support::red(color) - support::blue(color);
}

TEST(DeepWater, ItsSurfaceIsDrawnWhereThePlayerWadesThrough) {
    MapBuilder map = gallery();
    const double dry = spot_in(map, 0.9).depth;
    map.control({242, 1}, 64, {.box = {}, .floor = 20});
    EXPECT_NEAR(spot_in(map, 0.9).depth / dry, (41.0 - 20) / 41, 0.03);
    BuiltGame game{map};
    game.play("20 forward");
    EXPECT_EQ(game.position().z, 0);
}

TEST(DeepWater, FromBelowItIsTheCeilingAndItsColorMapTintsTheView) {
    MapBuilder plain = gallery();
    MapBuilder tinted = gallery();
    plain.control({242, 1}, 64, {.box = {}, .floor = 80});
    tinted.control({242, 1, "", "texturebottom = \"WATERMAP\";"}, 64, {.box = {}, .floor = 80});
    EXPECT_NEAR(spot_in(plain, 0.1).depth / spot_in(gallery(), 0.1).depth, (80.0 - 41) / (128 - 41),
                0.03);
    EXPECT_LT(support::red(spot_in(tinted, 0.9).color),
              support::red(spot_in(plain, 0.9).color) * 2 / 3);
    EXPECT_THAT(BuiltGame{tinted}.world().map.flaws, testing::IsEmpty());
}

TEST(LightTransfer, EachLightsItsOwnPlane) {
    for (const auto& [special, lit, unlit] : {std::tuple{213, 0.9, 0.1}, {261, 0.1, 0.9}}) {
        const MapBuilder dark = gallery("lightlevel = 60;");
        MapBuilder map = dark;
        map.control({special, 1}, 64, {.box = {}, .more = "lightlevel = 255;"});
        EXPECT_GT(spot_in(map, lit).light, spot_in(dark, lit).light + 30) << special;
        EXPECT_EQ(spot_in(map, unlit).light, spot_in(dark, unlit).light) << special;
    }
}

TEST(SkyTransfer, TakesTheLinesUpperTexture) {
    for (const int special : {271, 272}) {
        const auto sky_of = [&](const char* texture) {
            MapBuilder map = gallery("textureceiling = \"F_SKY1\";");
            map.control({special, 1, "", fmt::format("texturetop = \"{}\";", texture)});
            return spot_in(map, 0.3);
        };
        EXPECT_EQ(sky_of("RED").surface, AGD_SURFACE_SKY);
        EXPECT_GT(redness(sky_of("RED").color), 50);
        EXPECT_LT(redness(sky_of("BLUE").color), -50);
    }
}

TEST(Translucency, ShowsBothTheGlassAndWhatIsBehindIt) {
    const auto seen_through = [](int special, const char* glass) {
        MapBuilder map = gallery();
        map.side({900, 300}, {900, -300}, {0, 0, "", "texturemiddle = \"BLUE\";"});
        map.line({800, 300}, {800, -300}, 0,
                 {special, 0, "", fmt::format("texturemiddle = \"{}\";", glass)});
        return redness(spot_in(map, 0.47).color);
    };
    EXPECT_LT(seen_through(260, "RED"), seen_through(0, "RED") - 20);
    EXPECT_GT(seen_through(260, "RED"), seen_through(0, "-") + 40);
}

} // namespace
} // namespace doom

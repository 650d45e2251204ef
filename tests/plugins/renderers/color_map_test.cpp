// color_map.csv: how it is read, and what it does to the picture.

#include "easel.hpp"
#include "harness/process.hpp"
#include "support/render/color_map.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using support::ansi_color;
using support::ColorMap;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Reading {
    explicit Reading(const std::string& text) : map({"my.csv", text}, complaints) {}

    std::vector<std::string> complaints;
    ColorMap map;
};

/// The first cell with the glyph, when the player's file has just these rows.
agd_cell drawn(const std::string& renderer, char32_t glyph, const std::string& rows,
               const Scene& scene) {
    Easel easel{renderer};
    easel.bench.folder().write("color_map.csv", rows);
    const std::vector<agd_cell> cells = easel.cells(scene);
    const auto found = std::ranges::find(cells, glyph, &agd_cell::glyph);
    return found != cells.end() ? *found : throw std::runtime_error{"the glyph is not drawn"};
}

TEST(ColorMap, CodesAreXtermsColours) {
    EXPECT_EQ(ansi_color(9), 0xFF0000U);
    EXPECT_EQ(ansi_color(94), 0x875F00U);
    EXPECT_EQ(ansi_color(231), 0xFFFFFFU);
    EXPECT_EQ(ansi_color(248), 0xA8A8A8U);
}

TEST(ColorMap, TheShippedOneIsSoundAndHasTheGamesPalette) {
    const Reading shipped{support::read_asset(PluginHost{}.host(), "color_map.csv").text};
    EXPECT_THAT(shipped.complaints, IsEmpty());
    for (const auto& [glyph, code] :
         {std::pair{U'#', 94}, {U'≈', 46}, {U'o', 118}, {U'=', 248}, {U'^', 196}, {U'*', 160}}) {
        EXPECT_EQ(shipped.map.find(glyph), ansi_color(code));
    }
}

TEST(ColorMap, ReadsAsSpreadsheetsSaveItAndAsPeopleTypeIt) {
    for (const char* text : {
             "tile_char,ansi_code,description\n#,94,wall\n\",\",21,grit\n",
             "tile_char;ansi_code;description\n#;94;wall, brown\n,;21;grit\n;;\n",
             "tile_char\tansi_code\n#\t94\n,\t21",
             "sep=;\nMy colours;;\n\nDescription;ANSI Code;Tile_Char\nwall;94;#\n;21;,\n",
             "\"tile_char\",\"ansi_code\",x\n\"#\",\"94\",\"a \"\"b\"\",\nc\"\n\",\",\"21\"\n",
             "tile_char, ansi_code\n # , 94.0 \n,,21,typed without quotes\n",
             ",tile_char,ansi_code\n,'#,094\n,\",\",21\n",
             "#;94\n,;21\n\";5\n",
         }) {
        const Reading reading{text};
        EXPECT_THAT(reading.complaints, IsEmpty()) << text;
        EXPECT_EQ(reading.map.find('#'), ansi_color(94)) << text;
        EXPECT_EQ(reading.map.find(','), ansi_color(21)) << text;
    }
}

TEST(ColorMap, ABadRowIsReportedByLineAndTheRestAreKept) {
    const Reading reading{"tile_char,ansi_code\n#,94,\"two\nlines\"\n\n##,1\n=,256\n+,red\n%\n"
                          "\xB0,3\n*,160\n#,21\n"};
    EXPECT_THAT(reading.complaints,
                ElementsAre(HasSubstr("my.csv:5: tile_char must be one visible character"),
                            HasSubstr("my.csv:6: ansi_code must be a number from 0 to 255"),
                            HasSubstr("my.csv:7: ansi_code"), HasSubstr("my.csv:8: ansi_code"),
                            HasSubstr("my.csv:9: tile_char is not UTF-8"),
                            HasSubstr("my.csv:11: this character has another colour")));
    EXPECT_EQ(reading.map.find('*'), ansi_color(160));
    EXPECT_EQ(reading.map.find('#'), ansi_color(21));
    EXPECT_EQ(reading.map.find('='), std::nullopt);
}

TEST(ColorMap, AFileOfSomethingElseGetsOnlyAFewComplaints) {
    std::string text;
    for (int i = 0; i < 500; ++i) {
        text += "no such thing\n";
    }
    EXPECT_LT(Reading{text}.complaints.size(), 30U);
}

TEST(ColorMap, ThePlayersRowPlainlyColoursTheInkAndLeavesThePaper) {
    for (const auto& [renderer, glyph, row, surface] :
         {std::tuple{"gritty", U'#', "#,21", int{AGD_SURFACE_BRICK}},
          {"ascii", U'H', "H,21", AGD_SURFACE_DOOR},
          {"block", U'▓', "▓,21", AGD_SURFACE_BRICK},
          {"red_mist", U'~', "~,21", AGD_SURFACE_FLOOR}}) {
        const Scene scene = wall(surface, 0x705030);
        const agd_cell mapped = drawn(renderer, glyph, row, scene);
        const agd_color ink = mapped.foreground;
        EXPECT_GT(support::blue(ink), 2 * std::max(support::red(ink), support::green(ink)))
            << renderer;
        EXPECT_EQ(mapped.background, drawn(renderer, glyph, "", scene).background) << renderer;
    }
}

TEST(ColorMap, ItsColourFadesWithTheLight) {
    const auto blue_on = [](agd_color color) {
        return support::blue(
            drawn("gritty", '#', "#,21", wall(AGD_SURFACE_BRICK, color)).foreground);
    };
    EXPECT_GT(blue_on(0x705030), 2 * blue_on(0x181008));
}

TEST(ColorMap, CheckNamesABadRowOnceWhateverTheRendererAndTheGameStillRuns) {
    Home home;
    home.hide_wads();
    home.environment["XDG_CONFIG_HOME"] = home.path("config");
    home.write("config/agdoom/color_map.csv", "tile_char,ansi_code\n#,brown\n");
    const std::string report = run(home, {"--check", "--renderer", "pixel"}).out;
    EXPECT_THAT(report, testing::ContainsRegex("config/agdoom/color_map.csv:2: .*'brown'"));
    EXPECT_EQ(report.find("color_map.csv"), report.rfind("color_map.csv"));
    home.write("config/agdoom/color_map.csv", "\xFF\xFEx");
    EXPECT_EQ(run(home, {"--headless", "--script", home.write("script", "1\n")}).status, 0);
}

} // namespace
} // namespace harness

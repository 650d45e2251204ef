// The automap, and the strings behind all of the interface.

#include "client/ui/hud.hpp"
#include "client/ui/theme.hpp"
#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "support/text/text.hpp"

#include <gmock/gmock.h>

#include <set>

namespace harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The cells of the map itself, above its captions.
struct Drawing {
    explicit Drawing(Playground& game) {
        const Snapshot shot{game};
        for (int y = 0; y < agd::reference_screen.rows - doom::hud_rows - 2; ++y) {
            for (int x = 0; x < agd::reference_screen.columns; ++x) {
                if (const agd_cell& cell = shot.cell(x, y); cell.glyph > ' ') {
                    glyphs.insert(cell.glyph);
                    colors.insert(cell.foreground);
                    extent.include({1.0 * x, 1.0 * y});
                }
            }
        }
    }

    [[nodiscard]] double width() const { return extent.high.x - extent.low.x; }

    std::set<std::uint32_t> glyphs;
    std::set<agd_color> colors;
    doom::Box extent;
};

/// Until the greeting is gone, and then all the way round.
constexpr const char* look_around = "210|140 turn_left|1 automap|1";

TEST(Automap, IsInBrailleWithTheScoresAndTheHudUntilItIsShut) {
    Playground game{hall(5)};
    game.play(look_around);
    EXPECT_THAT(Drawing{game}.glyphs,
                AllOf(testing::SizeIs(testing::Gt(3)),
                      testing::Each(AllOf(testing::Gt(0x2800U), testing::Le(0x28FFU)))));
    EXPECT_THAT(words_on_screen(game), AllOf(HasSubstr("Kills 0/0"), HasSubstr("HEALTH")));
    game.play("1 automap");
    EXPECT_THAT(words_on_screen(game), Not(HasSubstr("Kills")));
}

TEST(Automap, InAsciiHasPlainStrokesAndPointsTheWayThePlayerFaces) {
    Playground game{hall(5), "", {{"set", "plugin.doom.automap_style=ascii"}}};
    game.play(look_around);
    game.player<doom::Transform>().angle = 0;
    EXPECT_THAT(Drawing{game}.glyphs, testing::UnorderedElementsAre('-', '|', '+', '@', '>'));
    game.player<doom::Transform>().angle = 180;
    EXPECT_THAT(words_on_screen(game), HasSubstr("<@"));
}

TEST(Automap, InBrailleTheArrowTurnsWithThePlayer) {
    Playground game{hall(5)};
    game.play(look_around);
    const std::string before = Snapshot{game}.text();
    game.player<doom::Transform>().angle += 180;
    EXPECT_NE(Snapshot{game}.text(), before);
}

TEST(Automap, ZoomsInAndOutWithinLimits) {
    Playground game{hall(5)};
    game.play(look_around);
    const double usual = Drawing{game}.width();
    press(game, "+");
    EXPECT_GT(Drawing{game}.width(), usual);
    press(game, "-");
    EXPECT_EQ(Drawing{game}.width(), usual);
    for (int i = 0; i < 30; ++i) {
        press(game, "-");
    }
    EXPECT_LT(Drawing{game}.width(), usual / 2);
    EXPECT_GT(Drawing{game}.width(), 0);
}

TEST(Automap, ShowsALockedDoorInTheColourOfItsKey) {
    for (const auto& [special, color] : {std::pair{"26", doom::theme::blue},
                                         {"27", doom::theme::yellow},
                                         {"33", doom::theme::red}}) {
        Playground game{"@..L.", std::string{"L = { ceiling = 0, special = "} + special + " }"};
        game.play(look_around);
        for (const agd_color key : doom::theme::keys) {
            EXPECT_EQ(Drawing{game}.colors.contains(key), key == color) << special;
        }
    }
}

TEST(Automap, ShowsOnlyWhatHasBeenSeenUntilTheAreaMapIsFound) {
    Playground game{"p@.D.....", "p = { thing = 2026 }"};
    game.play(look_around);
    const double seen = Drawing{game}.width();
    game.player<doom::Transform>().angle = 180;
    game.play("20 forward|210");
    EXPECT_GT(Drawing{game}.width(), 2 * seen);
}

using Texts = std::map<std::string, std::string>;

Texts texts_in(const std::string& language) {
    Texts texts;
    // The episode's tables are always in play, and so are its texts.
    for (const std::string folder : {"/assets/mods/antigravity", "/assets"}) {
        const support::Record file{support::read_text(
            fmt::format("{}{}/doom/strings/{}.toml", AGDOOM_SOURCE_DIR, folder, language))};
        for (const support::Record& table : file.children()) {
            for (const std::string& key : table.keys()) {
                texts[table.name() + '.' + key] = table.text(key);
            }
        }
    }
    return texts;
}

/// Each literal in the mode's source that starts with the name of a table of strings and a dot.
std::set<std::string> keys_in_the_code(const Texts& english) {
    std::set<std::string> keys;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{AGDOOM_SOURCE_DIR "/plugins/modes/doom"}) {
        const std::string code = entry.path().extension() == ".cpp" ? read_file(entry.path()) : "";
        for (const std::string_view piece : support::words_of(code, "\"")) {
            const std::size_t dot = piece.find('.');
            if (dot == std::string_view::npos || piece.ends_with('.') || piece.ends_with(".toml") ||
                piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") !=
                    std::string_view::npos) {
                continue;
            }
            const std::string table{piece.substr(0, dot + 1)};
            if (const auto next = english.lower_bound(table);
                next != english.end() && next->first.starts_with(table)) {
                keys.emplace(piece);
            }
        }
    }
    return keys;
}

/// Those that the code puts together from a prefix and a name.
std::set<std::string> keys_from_the_tables(Playground& game) {
    std::set<std::string> keys;
    for (const auto& [prefix, names] : std::to_array<std::pair<std::string, std::string_view>>({
             {"ammo.", doom::ammo_names},
             {"locked.", doom::lock_names},
             {"power.", doom::power_names},
             {"gravity.", doom::gravity_names},
             {"gravity_changed.", doom::gravity_names},
             {"skill.", "1 2 3 4 5 note1 note2 note3 note4 note5"},
         })) {
        for (const std::string_view name : support::words_of(names)) {
            keys.insert(prefix + std::string{name});
        }
    }
    keys.erase("power.map"); // which the HUD does not list
    for (const doom::ThingInfo& kind : game.world().rules.things.all()) {
        // A plugin's weapon goes by the plugin's own name.
        if (kind.role == doom::Role::pickup && &kind != &game.world().rules.things.weapon()) {
            keys.insert("pickup." + kind.name);
        }
    }
    for (const support::Record& map :
         support::Record{support::read_asset(game.plugin_host().host(), "doom/campaign.toml")}
             .children()) {
        for (const char* story : {"story", "secret_story"}) {
            if (map.has(story)) {
                keys.insert("story." + map.text(story));
            }
        }
    }
    return keys;
}

TEST(Strings, EnglishHasEveryKeyThatTheCodeOrTheTablesUse) {
    Playground game{"@"};
    const Texts english = texts_in("en");
    for (const auto& keys : {keys_in_the_code(english), keys_from_the_tables(game)}) {
        EXPECT_GT(keys.size(), 50U);
        for (const std::string& key : keys) {
            EXPECT_TRUE(english.contains(key)) << key;
        }
    }
}

TEST(Strings, EveryOptionAndActionInTheMenuHasALabel) {
    Playground game{"@"};
    choose(game, {"Options"});
    EXPECT_THAT(words_on_screen(game), Not(HasSubstr("options.")));
    choose(game, {"Keys"});
    const std::string top = words_on_screen(game);
    harness::press(game, "up");
    EXPECT_THAT(top + words_on_screen(game),
                AllOf(HasSubstr("Forward"), HasSubstr("Help"), Not(HasSubstr("action."))));
}

TEST(Strings, KoreanHasTheSameKeysWithTheSameGaps) {
    const auto gaps_in = [](const Texts& texts) {
        std::map<std::string, bool> gaps;
        for (const auto& [key, text] : texts) {
            gaps[key] = text.find("{}") != std::string::npos;
        }
        return gaps;
    };
    EXPECT_THAT(gaps_in(texts_in("ko")), testing::ContainerEq(gaps_in(texts_in("en"))));
}

} // namespace
} // namespace harness

// What the core offers to plugins, and how it puts a frame together from their work.

#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "client/compositor.hpp"
#include "harness/process.hpp"
#include "screen/encoder.hpp"

#include <agdoom/ext/audio.h>
#include <agdoom/ext/plugins.h>

#include <gmock/gmock.h>

namespace agd {
namespace {

using harness::error_from;
using testing::ElementsAre;
using testing::HasSubstr;

/// The core with no mode, and the renderers of tests/abi: "crash" and "letters".
struct Stage {
    explicit Stage(std::string_view flags = "")
        : setup(parse_command_line(split("--renderer letters " + std::string{flags})), paths()) {}

    [[nodiscard]] Paths paths() const {
        home.install_plugin("crash");
        return {.stock_plugins = {home.install_plugin("letters")},
                .assets = home.path("assets"),
                .config = home.path("config"),
                .data = {},
                .state = {}};
    }

    [[nodiscard]] const agd_host* host() const {
        return hosts.of(*setup.registry().find("letters"));
    }

    /// A frame of 6 by 3 cells with a grey picture of 3 by 2 in it, and maybe text.
    const Screen& compose(std::uint32_t glyph_on_top = 0) {
        return compositor.compose({6, 3}, 2, [&](const agd_frame& frame) {
            planes = *frame.begin_view(&frame, 1, 1, 3, 2);
            std::fill_n(planes.color, planes.width * planes.height, 0x404040);
            if (glyph_on_top != 0) {
                frame.overlay.cells[8] = {glyph_on_top, 0xFFFFFF, 0};
            }
        });
    }

    harness::Home home;
    Setup setup;
    Mixer mixer{1};
    Actions actions{{}};
    Hosts hosts{setup, mixer, actions};
    Compositor compositor{setup, hosts};
    agd_planes planes{};
};

std::string lines(const Screen& screen) {
    return Encoder{ColorDepth::truecolor}.to_lines(screen, false);
}

TEST(Compositor, PutsThePictureInItsPlaceAndThisFramesTextOnTop) {
    Stage stage;
    EXPECT_EQ(lines(stage.compose('!')), "      \n Q!Q  \n QQQ  \n");
    EXPECT_EQ(lines(stage.compose()), "      \n QQQ  \n QQQ  \n");
}

TEST(Compositor, SizesThePlanesForTheRenderer) {
    Stage stage;
    stage.compose();
    EXPECT_EQ(stage.planes.width, 3);
    EXPECT_EQ(stage.planes.height, 4);
    EXPECT_EQ(stage.planes.sample_shape, 1);
}

TEST(Compositor, LetsTheRendererChooseItsSamplesEachFrameWithinTheLimit) {
    Stage stage;
    stage.compose();
    stage.setup.change("plugin.letters.letter", std::string{"W"});
    stage.compose();
    EXPECT_EQ(stage.planes.width, 3 * AGD_MAX_SAMPLES);
    EXPECT_EQ(stage.planes.height, 2 * 3);
}

TEST(Compositor, CheckWarnsOfAnotherRendererThatCannotStart) {
    const Stage stage{"--set plugin.crash.by=refusing"};
    Log log;
    stage.compositor.check_renderers(log);
    EXPECT_THAT(log.warnings(), ElementsAre("the renderer crash cannot start: not today"));
}

TEST(Compositor, RefusesAViewThatIsEmptyOrOffTheScreen) {
    Stage stage;
    stage.compose();
    const Screen& screen = stage.compositor.compose({2, 2}, 2, [](const agd_frame& frame) {
        for (const auto& [x, y, columns, rows] :
             {std::array{0, 0, 0, 1}, {-1, 0, 1, 1}, {0, 1, 1, 2}, {1, 0, INT32_MAX, 1}}) {
            EXPECT_EQ(frame.begin_view(&frame, x, y, columns, rows), nullptr);
        }
    });
    EXPECT_EQ(lines(screen), "  \n  \n");
}

TEST(Compositor, GammaBrightensThePicture) {
    EXPECT_EQ(Stage{}.compose().row(1)[1].background, 0x404040U);
    EXPECT_EQ(Stage{"--set video.gamma=2"}.compose().row(1)[1].background, 0x808080U);
}

TEST(Compositor, KeepsItsRendererWhenTheNextFailsToStart) {
    Stage stage{"--set plugin.crash.by=refusing"};
    EXPECT_EQ(error_from([&] { stage.compositor.next_renderer(); }), "not today");
    EXPECT_THAT(lines(stage.compose()), HasSubstr("QQQ"));
    EXPECT_EQ(error_from([&] { stage.compositor.next_renderer(); }), "") << "it is passed over";
}

TEST(Host, GivesAPluginItsOwnOptionsAndAnyOtherByFullName) {
    const Stage stage{"--set plugin.letters.letter=Z --set sound.volume=0.25"};
    const agd_host* host = stage.host();
    EXPECT_STREQ(host->option_text(host, "letter"), "Z");
    EXPECT_EQ(host->option_number(host, "sound.volume"), 0.25);
    EXPECT_EQ(host->option_number(host, "video.flashes"), 1);
}

TEST(Host, AnswersUnknownNamesWithNothing) {
    const Stage stage;
    const agd_host* host = stage.host();
    EXPECT_STREQ(host->option_text(host, "by"), "") << "another plugin's option";
    EXPECT_EQ(host->option_number(host, "letter"), 0);
    EXPECT_EQ(host->find_asset(host, "missing.art"), nullptr);
    EXPECT_EQ(host->get_extension(host, "agdoom.host.smell/1"), nullptr);
}

TEST(Host, PrefersThePlayersAssetsToThePluginsAndThoseToTheGames) {
    const Stage stage;
    for (const std::string folder : {"assets", "plugins", "config"}) {
        const std::string file = stage.home.write(folder + "/face.art", "");
        EXPECT_STREQ(stage.host()->find_asset(stage.host(), "face.art"), file.c_str());
    }
}

TEST(Host, ListsOtherPluginsByIdEachWithItsOwnHost) {
    const Stage stage;
    const agd_host* host = stage.host();
    const auto* plugins =
        static_cast<const agd_host_plugins*>(host->get_extension(host, AGD_HOST_PLUGINS));
    const agd_descriptor* descriptor = nullptr;
    const agd_host* its_host = nullptr;
    TextList found;
    for (unsigned i = 0; plugins->get(host, AGD_RENDERER_INTERFACE, i, &descriptor, &its_host);
         ++i) {
        found.push_back(descriptor->id + std::string{its_host->option_text(its_host, "letter")});
    }
    EXPECT_THAT(found, ElementsAre("crash", "lettersQ"));
}

TEST(Host, PlaysAPluginsSoundsInTheMixer) {
    Stage stage;
    const agd_host* host = stage.host();
    const auto* audio =
        static_cast<const agd_host_audio*>(host->get_extension(host, AGD_HOST_AUDIO));
    const std::int16_t click = 1000;
    audio->play(host, audio->add_clip(host, &click, 1, Mixer::rate), 0, 0.5, 1);
    std::array<std::int16_t, 2> heard{};
    stage.mixer.mix(heard);
    EXPECT_THAT(heard, ElementsAre(500, 1000));
}

TEST(Host, NamesAPluginThatFailsWithoutAReason) {
    const Stage stage;
    EXPECT_THAT(stage.hosts.failure(stage.compositor.renderer()).what(),
                HasSubstr("letters.so: the plugin letters failed and gave no reason"));
}

} // namespace
} // namespace agd

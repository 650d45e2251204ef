// Settings and key bindings, changed by a mode.

#include "harness/plugin_host.hpp"

#include <agdoom/ext/keys.h>
#include <agdoom/ext/settings.h>

#include <gmock/gmock.h>

#include <thread>

namespace agd {
namespace {

using testing::HasSubstr;

/// What a mode's menu has to work with. A change gives its message, or "".
struct Menu {
    explicit Menu(std::vector<std::string> overrides = {}) : bench(std::move(overrides)) {}

    std::string set(const char* key, const char* value) {
        const char* message = settings.set(host, key, value);
        return message != nullptr ? message : "";
    }

    std::string bind(const char* action, const char* key) {
        const char* message = settings.bind(host, action, key);
        return message != nullptr ? message : "";
    }

    [[nodiscard]] std::string keys_of(const char* action) const {
        return static_cast<const agd_host_keys*>(host->get_extension(host, AGD_HOST_KEYS))
            ->bound_to(host, action);
    }

    [[nodiscard]] std::string file() const { return bench.folder().read("config.toml"); }
    void edit_file(std::string_view toml) const { bench.folder().write("config.toml", toml); }

    harness::PluginHost bench;
    const agd_host* host = bench.host();
    const agd_host_settings& settings =
        *static_cast<const agd_host_settings*>(host->get_extension(host, AGD_HOST_SETTINGS));
};

TEST(Preferences, DescribeGivesTheDeclarationWhateverTheValue) {
    const Menu menu{{"video.gamma=2"}};
    const agd_option& gamma = *menu.settings.describe(menu.host, "video.gamma");
    const agd_option& language = *menu.settings.describe(menu.host, "ui.language");
    EXPECT_EQ(gamma.type, AGD_OPTION_NUMBER);
    EXPECT_STREQ(gamma.name, "gamma");
    EXPECT_STREQ(gamma.default_value, "1");
    EXPECT_EQ(gamma.choices, nullptr);
    EXPECT_STREQ(language.choices, "auto en ko");
    EXPECT_EQ(menu.settings.describe(menu.host, "sound.music_volume")->maximum, 1);
    for (const char* key : {"video.gama", "keys.fire", "plugins.path"}) {
        EXPECT_EQ(menu.settings.describe(menu.host, key), nullptr) << key;
    }
}

TEST(Preferences, AChangeShowsAtOnceAndIsAllThatIsWritten) {
    Menu menu{{"video.flashes=false"}};
    EXPECT_EQ(menu.set("video.renderer", "BLOCK"), "");
    EXPECT_STREQ(menu.host->option_text(menu.host, "video.renderer"), "block");
    EXPECT_EQ(menu.file(), "[video]\nrenderer = \"block\"\n");
}

TEST(Preferences, EditsMadeWhileTheGameRunsAreKept) {
    Menu menu;
    menu.set("video.gamma", "2");
    menu.edit_file("input.always_run = false # mine\n");
    menu.set("input.always_run", "on");
    EXPECT_EQ(menu.file(), "input.always_run = true # mine\n");
}

TEST(Preferences, AWrongChangeDoesNothing) {
    Menu menu;
    EXPECT_THAT(menu.set("video.gamma", "9"), HasSubstr("from 0.5 to 3"));
    EXPECT_THAT(menu.set("keys.fire", "x"), HasSubstr("no setting keys.fire"));
    EXPECT_THAT(menu.bind("fire", "entr"), HasSubstr("did you mean enter"));
    EXPECT_THAT(menu.bind("\x1b[2J", "x"), HasSubstr("no action '\\x1b[2J'"));
    EXPECT_EQ(menu.host->option_number(menu.host, "video.gamma"), 1);
    EXPECT_EQ(menu.keys_of("fire"), Menu{}.keys_of("fire"));
    EXPECT_EQ(menu.file(), "");
}

TEST(Preferences, AChangeThatCannotBeWrittenStillHolds) {
    Menu menu;
    menu.edit_file("[video");
    EXPECT_THAT(menu.set("video.gamma", "2"), HasSubstr("config.toml:1: not valid TOML"));
    EXPECT_THAT(menu.bind("fire", "x"), HasSubstr("not valid TOML"));
    EXPECT_EQ(menu.host->option_number(menu.host, "video.gamma"), 2);
    EXPECT_EQ(menu.keys_of("fire"), "x");
    EXPECT_EQ(menu.file(), "[video");
}

TEST(Preferences, VolumeReachesTheMixer) {
    Menu menu;
    Mixer& mixer = menu.bench.mixer();
    mixer.play(mixer.add_clip(std::vector<std::int16_t>(8, 1000), Mixer::rate), 0, 1, 1);
    menu.set("sound.volume", "0.25");
    std::array<std::int16_t, 2> frame{};
    mixer.mix(frame);
    EXPECT_EQ(frame[0], 250);
}

TEST(Preferences, TextThatAnotherThreadHoldsOutlivesAChange) {
    Menu menu;
    const char* held = nullptr;
    std::thread{[&] { held = menu.host->option_text(menu.host, "video.colors"); }}.join();
    menu.set("video.colors", "mono");
    EXPECT_STREQ(menu.host->option_text(menu.host, "video.colors"), "mono");
    EXPECT_STREQ(held, "auto");
}

TEST(Preferences, BindingTakesADefaultKeyUntilItIsFreeAgain) {
    Menu menu;
    EXPECT_EQ(menu.bind("gravity", "R"), "");
    EXPECT_EQ(menu.bench.actions().on_key("r"), menu.bench.actions().named("gravity"));
    EXPECT_EQ(menu.bench.actions().on_key("g"), 0);
    EXPECT_EQ(menu.file(), "[keys]\ngravity = [\"r\"]\n");
    menu.bind("gravity", nullptr);
    EXPECT_EQ(menu.keys_of("gravity") + menu.keys_of("lock_on"), "gr");
    EXPECT_EQ(menu.file(), "[keys]\ngravity = [\"g\"]\n");
}

TEST(Preferences, BindingTakesTheKeyFromTheFilesListsAndLeaksNoOverride) {
    Menu menu{{"keys.fire=['x', 'y']", "keys.boost=['x', 'z']"}};
    menu.edit_file("[keys]\nFire = ['X', 'p']\n");
    menu.bind("gravity", "x");
    EXPECT_EQ(menu.keys_of("fire") + menu.keys_of("boost"), "yz");
    EXPECT_EQ(menu.file(), "[keys]\nFire = [\"p\"]\ngravity = [\"x\"]\n");
}

TEST(Preferences, ResettingTakesTheDefaultKeysBack) {
    Menu menu;
    menu.bind("fire", "g");
    menu.bind("gravity", nullptr);
    EXPECT_EQ(menu.keys_of("gravity"), "g");
    EXPECT_EQ(menu.keys_of("fire"), "");
    EXPECT_EQ(menu.file(), "[keys]\nfire = []\n");
}

} // namespace
} // namespace agd

// Mods as a player meets them: named, installed, stacked, refused, checked, saved and edited.

#include "base/text.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/pty.hpp"
#include "harness/trace.hpp"
#include "harness/wad_builder.hpp"
#include "harness/zip_builder.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Mods : public testing::Test {
protected:
    using Files = std::vector<ZipMember>;

    Mods() { home.hide_wads(); }

    static Files moon() {
        return {{"mod.toml", "name = 'Moon'\nstart = 'crater'\n"},
                {"doom/things/wasp.toml", "[monster.wasp]\nlike = 'imp'\nnumber = 7001\n"},
                {"doom/maps/crater.toml",
                 "next = 'dome'\n" + text_map("@sX\n###\nw..", "w = { thing = 7001 }")},
                {"doom/maps/dome.toml", text_map("@X")}};
    }

    static Files bullets(int count) {
        return {{"mod.toml", fmt::format("name = '{} bullets'", count)},
                {"doom/tuning.toml", fmt::format("[ammo]\nbullets.start = {}", count)}};
    }

    void write(const std::string& folder, const Files& files) {
        for (const ZipMember& file : files) {
            home.write(folder + '/' + file.name, file.contents);
        }
    }

    Outcome command(const std::string& flags) { return run(home, agd::split(flags)); }

    Outcome play(const std::string& flags, std::string script = "1") {
        std::ranges::replace(script, '|', '\n');
        home.write("run.txt", script);
        home.write("trace", "");
        return command("--headless --script run.txt --trace trace --screenshot shot.txt " + flags);
    }

    /// A field of the last tick.
    nlohmann::json after(const std::string& flags, const char* field,
                         const std::string& script = "1") {
        const Outcome outcome = play(flags, script);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        const auto ticks = parse_trace(home.read("trace"));
        return ticks.empty() ? nlohmann::json{} : ticks.back().at(field);
    }

    static constexpr const char* installed = ".local/share/agdoom/mods/";
    static constexpr const char* config = ".config/agdoom/config.toml";
    Home home;
};

TEST_F(Mods, PlayFromAFolderAZipOrAnInstalledName) {
    write("moon", moon());
    write("unpacked/moon", moon());
    home.write("moon.zip", zip_of(moon()));
    home.write(std::string{installed} + "Luna.ZIP", zip_of(moon()));
    for (const char* flags :
         {"moon/", "moon/mod.toml", "moon.zip", "--mod moon", "unpacked", "--mod luna"}) {
        EXPECT_EQ(after(flags, "map"), "CRATER") << flags;
    }
    EXPECT_EQ(after("moon.zip --warp dome", "map"), "DOME");
    EXPECT_THAT(command("--mod lunar").err, HasSubstr("did you mean luna?"));
}

TEST_F(Mods, AreReadAsOtherSystemsPackThem) {
    Files files{{"__MACOSX/My Mod/._mod.toml", "junk"}, {"My Mod/", ""}};
    for (ZipMember file : moon()) {
        std::ranges::replace(file.name, '/', '\\');
        std::ranges::transform(file.name, file.name.begin(), toupper);
        std::string contents = "\xEF\xBB\xBF";
        for (const char letter : file.contents) {
            contents += letter == '\n' ? "\r\n" : std::string{letter};
        }
        files.push_back({"My Mod\\" + file.name, contents});
    }
    home.write("moon.zip", zip_of(files));
    EXPECT_EQ(after("moon.zip", "map"), "CRATER");
}

TEST_F(Mods, ChainTheirMapsWithTheInventoryAndThenEnd) {
    write("moon", moon());
    const std::string first = "35 forward|1 use|40|1 use|10";
    EXPECT_EQ(after("moon", "map", first), "DOME");
    EXPECT_EQ(after("moon", "weapon", first), "shotgun");
    EXPECT_EQ(after("moon", "state", first + "|1 use|40|1 use|1"), "title");
}

TEST_F(Mods, StackInOrderAndReportAKeyThatTwoSet) {
    write("few", bullets(7));
    write("many", bullets(99));
    write("moon", moon());
    EXPECT_EQ(after("few --mod many moon", "ammo"), 99);
    EXPECT_EQ(after("--mod many few", "ammo"), 7);
    EXPECT_THAT(play("many few").err,
                HasSubstr("two mods set ammo.bullets.start: few/doom/tuning.toml:2 overrides "
                          "many/doom/tuning.toml:2"));
    EXPECT_EQ(play("moon few").err, "");

    write("hive", {{"mod.toml", "name = 'Hive'"},
                   {"doom/things/bee.toml", "[monster.bee]\nlike = 'demon'\nnumber = 7001"}});
    EXPECT_THAT(play("moon hive").err, HasSubstr("two mods set the thing number 7001: hive/"));
}

TEST_F(Mods, AreSwitchedOnInTheConfigAndListed) {
    write(std::string{installed} + "few", bullets(7));
    home.write(std::string{installed} + "torn.zip", "PK");
    home.write(config, "mods.enabled = ['few', 'gone']");
    EXPECT_EQ(after("", "ammo"), 7);
    const Outcome list = command("--list-mods");
    EXPECT_THAT(list.out,
                AllOf(ContainsRegex("few +on +- +7 bullets"), ContainsRegex("classic +off"),
                      ContainsRegex("torn +broken.*not a ZIP")));
    EXPECT_THAT(list.err, HasSubstr("gone is left out"));
}

TEST_F(Mods, AreSwitchedOnFromTheTitleMenu) {
    REQUIRE_FREEDOOM();
    home.show_wads();
    write(std::string{installed} + "a_moon", moon());
    Pty game{home, {"--nosound"}};
    ASSERT_TRUE(game.wait_for("Mods"));
    game.type("sss"); // past New game, Training and Load
    game.type(game.wait_for("> Game") ? "s\r" : "\r");
    ASSERT_TRUE(game.wait_for("Moon"));
    game.type("\rw\r");
    ASSERT_TRUE(game.wait_until([&] { return !home.read(config).empty(); }));
    EXPECT_THAT(home.read(config), HasSubstr("enabled = [\"a_moon\"]"));
    ASSERT_TRUE(game.wait_for("New game"));
    game.type("\r\r\r");
    EXPECT_TRUE(game.wait_for("CRATER"));
}

TEST_F(Mods, ThatAreUnsafeOrDamagedAreRefused) {
    const ZipMember manifest{"mod.toml", "name = 'Bad'"};
    std::string flipped = zip_of({manifest, {"doom/tuning.toml", "# a comment"}});
    flipped[flipped.find("comment")] = 'k';
    const std::vector<std::pair<std::string, std::string>> cases{
        {zip_of({manifest, {"doom/../../x.toml", ""}}),
         "doom/../../x.toml is a path that leaves the mod"},
        {zip_of({manifest, {"/etc/x", ""}}), "leaves the mod"},
        {zip_of({manifest, {"C:\\x", ""}}), "leaves the mod"},
        {zip_of({manifest, {"doom/tuning.toml", "elsewhere", 0120777}}), "is a link"},
        {zip_of({manifest, {"art.wad", "?", 0100644, 1}}), "password"},
        {zip_of({manifest, {"art.wad", "", 0100644, 0, 300 << 20}}), "limit of 256 MB"},
        {zip_of({manifest, {"MOD.toml", ""}}), "several mods"},
        {zip_of({manifest, {"a.txt", ""}, {"A.txt", ""}}), "twice"},
        {zip_of(Files(10'001, manifest)), "limit of 10000"},
        {zip_of({{"notes.txt", "PWAD"}}), "no mod.toml"},
        {zip_of({{"mod.toml", "title = '\x1b[2J'"}}), "mod.toml:1"},
        {zip_of({{"mod.toml", ""}}), "it needs a name"},
        {zip_of({manifest}).substr(0, 60), "cut short"},
        {flipped, "doom/tuning.toml is damaged"},
    };
    for (const auto& [bytes, cause] : cases) {
        home.write("bad.zip", bytes);
        const Outcome outcome = play("bad.zip");
        EXPECT_EQ(outcome.status, 1) << cause;
        EXPECT_THAT(outcome.err,
                    AllOf(HasSubstr("bad.zip"), HasSubstr(cause), Not(HasSubstr("\x1b"))));
    }
    write("linked", {manifest});
    std::filesystem::create_symlink(home.write("secret", ""), home.path("linked/color_map.csv"));
    EXPECT_THAT(play("linked").err, HasSubstr("color_map.csv is a link"));
}

TEST_F(Mods, NamePluginsButNeverBringThem) {
    write("shop", {{"mod.toml", "name = 'Shop'\nplugins = ['bounty']"}});
    home.install_plugin("bounty", "shop");
    EXPECT_THAT(play("shop").err, HasSubstr("it needs the plugin bounty, which is not installed"));
    home.install_plugin("bounty", ".local/share/agdoom/plugins");
    EXPECT_THAT(play("shop").err,
                HasSubstr("bounty.so: ignored, since a mod never brings native code"));
    EXPECT_THAT(play("shop --set plugins.disabled=bounty").err,
                HasSubstr("plugins.disabled leaves out"));
    EXPECT_EQ(after("", "x", "1 grapple|35"), after("", "x")) << "it is off until it is asked for";
    EXPECT_NE(after("--mod grapple", "x", "1 grapple|35"), after("", "x"));
}

TEST_F(Mods, LoadTheirWadsAsAddOns) {
    home.write("game.wad", wad_of(tiny_game(), "IWAD"));
    home.write("more.zip",
               zip_of({{"mod.toml", "name = 'More'"}, {"Maps.WAD", wad_of(two_rooms("E1M5"))}}));
    EXPECT_EQ(after("--iwad game.wad more.zip", "map", "1 quicksave"), "E1M5");
    EXPECT_EQ(after("--iwad game.wad more.zip --load quick", "map"), "E1M5");
    EXPECT_THAT(play("more.zip").err, HasSubstr("more.zip/Maps.WAD is left out"));
}

TEST_F(Mods, AreNamedByASaveThatLacksThemOrFindsThemChanged) {
    write("few", bullets(7));
    ASSERT_EQ(play("few", "1 quicksave").status, 0);
    const Outcome missing = play("--load quick");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err,
                AllOf(HasSubstr("needs the mod 7 bullets"), Not(HasSubstr("damaged"))));
    home.write("renamed.zip", zip_of(bullets(7)));
    EXPECT_EQ(play("renamed.zip --load quick").err, "");
    home.write("few/doom/tuning.toml", "");
    EXPECT_THAT(play("few --load quick").err, HasSubstr("the mod 7 bullets has changed"));
    EXPECT_EQ(after("few --load quick", "ammo"), 7);
}

TEST_F(Mods, WithMapsKeepTheirSavesApart) {
    write("moon", moon());
    ASSERT_EQ(play("moon", "1 quicksave").status, 0);
    EXPECT_THAT(play("--load quick").err, HasSubstr("needs the mod Moon"));
    ASSERT_EQ(play("", "1 quicksave").status, 0);
    EXPECT_EQ(after("--load quick", "map"), "TRAINING");
    home.show_wads();
    EXPECT_EQ(after("moon --load quick", "map"), "CRATER") << "whatever WADs have come since";
    home.write("moon/doom/things/wasp.toml", "");
    EXPECT_THAT(play("moon --load quick").err,
                AllOf(HasSubstr("Moon has changed"), HasSubstr("wasp"), Not(HasSubstr("damaged"))));
}

TEST_F(Mods, WithOneNameAreOneOnlyIfTheirFilesAreNamedAlike) {
    Files edited = moon();
    edited.push_back({"readme.txt", "Hello"});
    write("moon-1.0", moon());
    write("moon-1.1", edited);
    write("other", edited);
    ASSERT_EQ(play("moon-1.0", "1 quicksave").status, 0);
    EXPECT_EQ(play("moon-1.1 --load quick").status, 0);
    EXPECT_THAT(play("other --load quick").err, HasSubstr("needs the mod Moon"));
}

TEST_F(Mods, BringTheModsThatTheyNeedAndOverrideThemQuietly) {
    write("more", {{"mod.toml", "name = 'More'\nneeds = ['few']"}, bullets(8).back()});
    EXPECT_THAT(play("more").err, HasSubstr("More needs the mod few: there is no mod 'few'"));
    home.write("few.zip", zip_of(bullets(7)));
    EXPECT_EQ(after("--mod few more", "ammo"), 8);
    write(std::string{installed} + "few", {{"mod.toml", "name = 'Few'\nneeds = ['more']"}});
    write(std::string{installed} + "more", {{"mod.toml", "name = 'More'\nneeds = ['few']"}});
    EXPECT_EQ(play("--mod more").status, 0) << "though each needs the other";
    write(std::string{installed} + "few", bullets(7));
    EXPECT_EQ(after("more", "ammo"), 8);
    EXPECT_EQ(play("more").err, "");
    EXPECT_EQ(after("more --mod few", "ammo"), 8) << "what is needed stays beneath";
}

TEST_F(Mods, TakeTheOrderThatTheMenuShows) {
    REQUIRE_FREEDOOM();
    home.show_wads();
    write(std::string{installed} + "a", bullets(7));
    write(std::string{installed} + "b", bullets(8));
    home.write(config, "[mods]\nenabled = ['a', 'b']\n");
    Pty game{home, {"--nosound"}};
    ASSERT_TRUE(game.wait_for("Mods"));
    game.type("sss"); // past New game, Training and Load
    game.type(game.wait_for("> Game") ? "s\r" : "\r");
    ASSERT_TRUE(game.wait_for("7 bullets"));
    game.type("\r\rw\r"); // off, and on again at the top of the stack
    EXPECT_TRUE(game.wait_until([&] {
        return home.read(config).find(R"(["b", "a"])") != std::string::npos;
    })) << home.read(config);
}

TEST_F(Mods, GetTheIwadThatHasTheMapTheyLeadTo) {
    REQUIRE_FREEDOOM();
    home.show_wads();
    Files files = moon();
    files.back().contents = "next = 'MAP02'\n" + files.back().contents;
    write("moon", files);
    EXPECT_EQ(command("moon --check").status, 0);
    write("late", {{"mod.toml", "name = 'Late'\nstart = 'map02'"}});
    EXPECT_EQ(after("late", "map"), "MAP02");
}

TEST_F(Mods, AreWarnedOfLikelySlips) {
    write("slips",
          {{"mod.toml", "name = 'Slips'\ndisabled = ['shotgn', 'anothers_plugin']"},
           {"doom/things/a.toml", "[monster.sniper]\nlike = 'zombieman'\nranged.damage = 50"}});
    const Outcome outcome = command("slips --check");
    EXPECT_THAT(outcome.out + outcome.err,
                AllOf(HasSubstr("no plugin shotgn; did you mean shotgun?"),
                      Not(HasSubstr("anothers_plugin")),
                      HasSubstr("sniper: its ranged attack has no bullets")));
}

TEST_F(Mods, ThatAreEpisodesAreAlwaysThereAndOnlyAdd) {
    Files files = moon();
    files.front().contents += "episode = true";
    files.push_back(bullets(7).back());
    ASSERT_EQ(play("", "1 quicksave").status, 0);
    write(std::string{installed} + "moon", files);
    EXPECT_EQ(after("", "map"), "TRAINING");
    EXPECT_EQ(after("--warp crater", "ammo"), 50);
    EXPECT_EQ(play("--load quick").err, "");
    EXPECT_THAT(command("--check").out, Not(HasSubstr("CRATER")));
    EXPECT_THAT(command("--mod moon --check").out, HasSubstr("CRATER"));

    home.write("game.wad", wad_of(tiny_game(), "IWAD"));
    home.write(std::string{installed} + "moon/a.deh", "Misc 0\nInitial Health = 77\n");
    EXPECT_EQ(after("--iwad game.wad --warp E1M1", "health"), 100);
}

TEST_F(Mods, AreCheckedForMapsThatLoadButDoNotWork) {
    const std::vector<std::array<std::string, 3>> cases{
        {"@BkX", "", "no exit can be reached"},
        {"@.#.X", "", "no exit can be reached"},
        {"@S.X", "S = { ceiling = 0, tag = 2 }", "no exit can be reached"},
        {"@.f.X", "f = { floor = 900 }", "floor is above its ceiling"},
        {"@.L.X", "L = { floor = 120, special = 'lift:DR' }", "too low to ride"},
        {"@.w.X", "w = { thing = 7 }", "has no room"},
        {"@.@.X", "", "2 starts"},
        {"@.a.X", "a = { prompt = '{jump}' }", "there is no action jump"},
        {"X@ac", "a = { special = 'flip:W1' }\nc = { special = 'zero_g:W1' }", "one special"},
        {"@..X", "[events]\nlost = { say = 'Hello' }", "nothing sets off the event lost"},
        {"@kBX", "", ""},
        {"@T#tX",
         "T = { special = 'teleport:WR', target = 2 }\n2 = { tag = 2 }\nt = { thing = 14, on = '2' "
         "}",
         ""},
        {"@S.X",
         "S = { ceiling = 0, tag = 2 }\n[events]\ngo = { every = 2, does = 'open', target = 2 }",
         ""},
    };
    for (const auto& [grid, tiles, finding] : cases) {
        write("m", {{"mod.toml", "name = 'M'"}, {"doom/maps/a.toml", text_map(grid, tiles)}});
        const std::string report = command("m --check").out;
        // One warning is that there is no IWAD.
        EXPECT_THAT(report, HasSubstr(finding.empty() ? "Warnings: 1." : finding)) << grid;
    }
}

TEST_F(Mods, AreCheckedByFileAndLine) {
    home.write("game.wad", wad_of(tiny_game(), "IWAD"));
    write(
        "m",
        {{"mod.toml", "name = 'M'\nstart = 'nowhere'"},
         {"doom/tuning.toml", "[movement]\ngravty = 1"},
         {"doom/tunning.toml", ""},
         {"doom/things/w.toml", "[monster.w]\nlike = 'imp'\nsprite = 'WASP'\nsounds.pain = 'BUZZ'"},
         {"doom/maps/a.toml", "next = 'b'\nmusic = 'tune'\ngrid = '@R.T.S'\n[tiles]\n'.' = { "
                              "wall = 'MOSS', prompt = 'm.hello' }\n'@' = { thing = 1 }\n"
                              "R = { special = 28 }\nT = { special = 'teleport:WR', target "
                              "= 2 }\nS = { special = 'open:S1', target = 9 }"}});
    const Outcome outcome = command("--iwad game.wad m --check");
    EXPECT_EQ(outcome.status, 1);
    for (const char* finding :
         {"m/mod.toml:2: there is no map nowhere", "tuning.toml:2: movement.gravty is no key",
          "tunning.toml: this game reads no file", "w.toml:3: there is no sprite WASP",
          "w.toml:4: there is no sound BUZZ", "a.toml:1: there is no map b",
          "a.toml:2: there is no song TUNE", "a.toml:5: there is no wall MOSS",
          "a.toml:5: there is no key m.hello", "a.toml:7: 28 needs the key 'red'",
          "a.toml:8: teleport:WR has no destination", "a.toml:9: open:S1 acts on nothing"}) {
        EXPECT_THAT(outcome.out, HasSubstr(finding));
    }
    write("moon", moon());
    EXPECT_THAT(command("--iwad game.wad moon --mod classic --mod grapple --check").out,
                HasSubstr("Errors: 0."));
}

TEST_F(Mods, ServeTheColosseumToo) {
    write("gym",
          {{"mod.toml", "name = 'Gym'"},
           {"colosseum/enemies.json",
            R"({"enemies": [{"id": "davos", "health": 1}, {"id": "bato", "removed": true}]})"}});
    write("spa", {{"mod.toml", "name = 'Spa'"},
                  {"colosseum/enemies.json", R"({"enemies": [{"id": "Davos", "Health": 2}]})"}});
    const auto enemies = [&](const std::string& flags) {
        return nlohmann::json::parse(command("--mode colosseum --check --json " + flags).out)
            .at("enemies")
            .get<int>();
    };
    EXPECT_EQ(enemies("gym"), enemies("") - 1);
    EXPECT_THAT(command("--mode colosseum --check gym spa").out,
                HasSubstr("two mods set davos.health"));

    const std::string run_file = ".local/share/agdoom/saves/colosseum/save_slot_0.json";
    {
        Pty game{home, {"--mode", "colosseum", "--nosound", "gym"}};
        ASSERT_TRUE(game.wait_for("Mods"));
        game.type("\r\r");
        ASSERT_TRUE(game.wait_until([&] { return !home.read(run_file).empty(); }));
    }
    const std::string saved = home.read(run_file);
    Pty game{home, {"--mode", "colosseum", "--nosound"}};
    ASSERT_TRUE(game.wait_for("Continue"));
    game.type("\r");
    EXPECT_TRUE(game.wait_for("Gym"));
    EXPECT_EQ(home.read(run_file), saved);
}

TEST_F(Mods, ShowAnEditInTheRunningGameForAnAuthorWhoAsks) {
    const auto map_with = [](const std::string& prompt) {
        return text_map("p.", "h = { prompt = '" + prompt + "' }\np = { thing = 1, on = 'h' }");
    };
    write("m",
          {{"mod.toml", "name = 'M'\nstart = 'a'"}, {"doom/maps/a.toml", map_with("First draft")}});
    Pty game{home, {"m", "--nosound", "--set", "mods.reload=true"}};
    ASSERT_TRUE(game.wait_for("First draft"));
    home.write("m/doom/maps/a.toml", "grid = ");
    ASSERT_TRUE(game.wait_for("Not reloaded: m/doom/maps/a.toml:1"));
    home.write("m/doom/maps/a.toml", map_with("Second draft"));
    ASSERT_TRUE(game.wait_for("Second draft"));
    home.write("m/doom/strings/en.toml", "hud.health = 'VIGOUR'");
    EXPECT_TRUE(game.wait_for("VIGOUR"));
}

TEST_F(Mods, TablesBesideAnyConfigMergeButAWholeCopyKeepsItsMeaning) {
    home.write("mine/config.toml", "");
    home.write("mine/doom/tuning.toml", "ammo.bullets.start = 3");
    EXPECT_EQ(after("--config mine/config.toml", "ammo"), 3);

    // In this copy, a zombieman drops nothing, and there is no imp.
    std::string copy = read_file(AGDOOM_SOURCE_DIR "/assets/doom/things/monsters.toml");
    copy.erase(copy.find("drops = \"clip\""), std::string_view{"drops = \"clip\""}.size());
    copy.erase(copy.find("[monster.imp]"),
               copy.find("[monster.demon]") - copy.find("[monster.imp]"));
    const PluginHost bench;
    bench.folder().write("doom/things/monsters.toml", copy);
    const doom::Rules whole{bench.host()};
    EXPECT_EQ(whole.things.named("zombieman")->drops, nullptr);
    EXPECT_EQ(whole.things.numbered(3001)->name, "imp");

    bench.folder().write("doom/things/monsters.toml",
                         "[monster.imp]\nmelee.damage = 9\nranged = false\n[monster.fiend]\nlike = "
                         "'demon'\nnumber = 3004");
    const doom::Rules merged{bench.host()};
    const doom::Attack claws = merged.things.named("imp")->melee.value_or(doom::Attack{});
    EXPECT_EQ(claws.damage.unit, 9);
    EXPECT_EQ(claws.damage.faces, 8);
    EXPECT_FALSE(merged.things.named("imp")->ranged);
    EXPECT_EQ(merged.things.numbered(3004)->name, "fiend");
}

TEST_F(Mods, ClassicIsDoomAsItsMapsWereDrawn) {
    home.write("room.toml", text_map("@"));
    const std::string flags = "--mod classic --warp room.toml";
    EXPECT_EQ(after(flags, "z", "35 boost"), 0);
    EXPECT_EQ(after(flags, "gravity", "1 gravity|1|1 flip|1|1 zero_g"), "normal");
    EXPECT_EQ(nlohmann::json::parse(command(flags + " --check --json").out)
                  .at("maps")
                  .at(0)
                  .at("start")
                  .at("ceiling"),
              128);
    EXPECT_GT(after("--mod classic --warp training", "z", "35 boost"), 0)
        << "it cannot be done without";
}

} // namespace
} // namespace harness

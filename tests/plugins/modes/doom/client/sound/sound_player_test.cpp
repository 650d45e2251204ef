// What the mode sends to the mixer.

#include "harness/audio_builder.hpp"
#include "harness/audio_spy.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/recordings.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"
#include "systems/actors.hpp"
#include "wad/music.hpp"

#include <gmock/gmock.h>

#include <set>

namespace harness {
namespace {

class Hearing : public testing::Test {
protected:
    void install_game() { scratch.write("DOOM.WAD", wad_of(tiny_game(), "IWAD")); }

    Scratch scratch;
    ScopedVariables folders = only_wads_in(scratch.path());
};

TEST_F(Hearing, AShotPlaysTheWadsSound) {
    install_game();
    Playground game{Arguments{{"warp", "E1M1"}}};
    std::array<std::int16_t, 200> mix{};
    game.play("5");
    game.plugin_host().mixer().mix(mix);
    EXPECT_EQ(std::ranges::max(mix), 0);
    game.play("1 fire");
    game.plugin_host().mixer().mix(mix);
    EXPECT_GT(std::ranges::max(mix), 1000);
}

TEST_F(Hearing, ASoundIsLouderInTheNearerEarAndFadesWithDistance) {
    const doom::Stereo to_the_left = doom::stereo_for({0, 100, 0}, 0);
    const doom::Stereo turned_round = doom::stereo_for({0, 100, 0}, 180);
    EXPECT_GT(to_the_left.left, 2 * to_the_left.right);
    EXPECT_FLOAT_EQ(turned_round.right, to_the_left.left);
    EXPECT_LT(doom::stereo_for({0, 700, 0}, 0).left, to_the_left.left);
    EXPECT_EQ(doom::stereo_for({0, 3000, 0}, 0).left, 0);
}

/// Speakers of its own, which follow a game and play into ears.
struct Listener {
    explicit Listener(Playground& its_game, const Lumps& lumps = {}) : game(its_game) {
        if (!lumps.empty()) {
            wad.add(game.plugin_host().folder().write("heard.wad", wad_of(lumps)));
        }
        follow();
    }

    void follow(bool at_title = false) {
        speakers.follow(game.game(), {game.game().level(), 0}, at_title);
    }

    void play(int ticks, const std::string& actions = "") {
        for (int i = 0; i < ticks; ++i) {
            game.play("1 " + actions);
            follow();
        }
    }

    /// Returns the voice's place in `ears.voices`.
    template <class... Where>
    std::size_t hear(const std::string& name, Where... where) {
        game.play("1");
        game.world().sound(name, where...);
        follow();
        return spy.voices.size() - 1;
    }

    Playground& game;
    AudioSpy spy{game.plugin_host().host()};
    doom::Wad wad;
    doom::SoundPlayer speakers{spy.host(), wad};
};

TEST(PlacedSound, StaysPutAsThePlayerTurnsAndWalksAway) {
    Playground game{hall(21)};
    Listener listener{game};
    const std::size_t blast = listener.hear("BAREXP", game.position() + doom::Vec3{0, 150, 0});
    const auto& voices = listener.spy.voices;
    EXPECT_GT(voices.at(blast).left, 3 * voices.at(blast).right);
    game.player<doom::Transform>().angle = 180;
    listener.play(1);
    const float near = voices.at(blast).right;
    EXPECT_GT(near, 3 * voices.at(blast).left);
    game.position().y -= 500;
    listener.play(1);
    EXPECT_LT(voices.at(blast).right, 0.7 * near);
}

TEST(PlacedSound, FollowsItsMakerAndStaysWhereThatVanished) {
    Playground game{"..b\n@..\n...\n"};
    Listener listener{game};
    const doom::Entity barrel = game.find("barrel");
    const std::size_t cry = listener.hear("PLDETH", barrel);
    const auto& voices = listener.spy.voices;
    EXPECT_GT(voices.at(cry).left, voices.at(cry).right);
    game.position(barrel).y -= 128;
    listener.play(1);
    game.world().entities.destroy(barrel);
    listener.play(2);
    EXPECT_GT(voices.at(cry).right, 1.5 * voices.at(cry).left);
}

TEST(PlacedSound, AtThePlayersOwnPlaceStaysInTheMiddle) {
    Playground game{hall(21)};
    Listener listener{game};
    listener.play(10, "strafe_left run");
    listener.play(1, "strafe_left run fire");
    listener.hear("GETPOW", game.world().center_of(game.self()));
    listener.play(15, "strafe_left run");
    ASSERT_GE(listener.spy.voices.size(), 2U);
    for (const AudioSpy::Voice& voice : listener.spy.voices) {
        EXPECT_EQ(voice.left, voice.right);
    }
}

TEST(StandIn, PlaysOnlyWhereTheWadsHaveNoLump) {
    Playground game{hall(3)};
    Listener listener{game, {{"DSPISTOL", sound_lump(11025, "abc")}, {"DSSHOTGN", ""}}};
    const auto samples_of = [&](const std::string& name) {
        return listener.spy.voices.at(listener.hear(name, game.self())).samples.size();
    };
    EXPECT_EQ(samples_of("PISTOL"), 3U);
    EXPECT_EQ(samples_of("SHOTGN"), 0U);
    EXPECT_GT(samples_of("DSHTGN"), 10'000U);
}

using SoundNames = std::set<std::string>;

void add_sounds_of(const doom::ThingInfo& kind, SoundNames& names) {
    for (std::size_t state = 0; state < doom::label_count; ++state) {
        names.insert(kind.sounds.at(state).begin(), kind.sounds.at(state).end());
        for (const doom::State* frame : kind.states.at(state)) {
            names.insert(frame->action.sound);
        }
    }
    names.insert(kind.pickup_sound);
    for (const auto& attack : {kind.melee, kind.ranged}) {
        names.insert(attack ? attack->sound : "");
        if (attack && attack->missile != nullptr) {
            add_sounds_of(*attack->missile, names);
        }
    }
}

/// Those of the doors and the floors, and those that come of trying each weapon and switch.
SoundNames sounds_of_play() {
    Playground game{"L#S@X\n", R"(S = { solid = true, wall = "SW1LEVER", special = 63, target = 1 }
                                L = { tag = 1 })"};
    SoundNames names;
    const auto play = [&](int ticks, const std::string& actions) {
        for (int i = 0; i < ticks; ++i) {
            game.stats().hp = tough;
            game.stats().ammo.fill(100);
            game.play("1 " + actions);
            for (const doom::SoundEvent& sound : game.world().sounds) {
                names.insert(sound.name);
            }
        }
    };
    for (const doom::WeaponPlugin& weapon : game.game().content().weapons) {
        game.game().level().equip(game.self(), {game.stats(), {weapon.id}});
        play(30, "");
        play(80, "fire");
        const doom::ThingInfo& barrel = *game.world().rules.things.named("barrel");
        const doom::Vec3 ahead = game.position() + doom::Vec3{28, 0, 0};
        doom::spawn(game.world(), barrel, ahead);
        play(80, "fire");
    }
    game.game().level().equip(game.self(), {game.stats(), {"chainsaw", "pistol"}});
    play(1, "weapon1");
    play(60, "");
    for (const double angle : {90, 180, 0}) {
        game.player<doom::Transform>().angle = angle;
        play(1, "use");
        play(1, "");
    }
    for (int number = 0; number < 256; ++number) {
        if (const doom::LineSpecial* line = game.world().rules.specials.line(number)) {
            const auto& [start, back, moving, stop] = line->action->move.sounds;
            names.insert({start, back, moving, stop});
        }
    }
    return names;
}

TEST(StandIn, ThereIsOneForAllThatCanBeHeardInTheTrainingLevel) {
    Playground game{Arguments{{"warp", "training"}}};
    SoundNames names = sounds_of_play();
    game.world().entities.each<doom::Actor>(
        [&](doom::Entity, const doom::Actor& actor) { add_sounds_of(*actor.info, names); });
    names.erase("");
    const support::Synth synth{
        support::Record{support::read_asset(game.plugin_host().host(), "doom/sounds.toml")}};
    EXPECT_THAT(synth.names(), testing::IsSupersetOf(names));
}

TEST(Soundtrack, EverySoundThatDoomUsesIsMadeAndNoOther) {
    REQUIRE_FREEDOOM();
    SoundNames names = sounds_of_play();
    Playground game{hall(3)};
    for (const doom::ThingInfo& kind : game.world().rules.things.all()) {
        add_sounds_of(kind, names);
    }
    names.erase("");
    names.insert({"SGCOCK", "RADIO", "TINK", "SKLDTH"}); // which Doom has, and never plays alone
    names.insert({"ITMBK", "OOF"});                      // for a secret and a fall
    doom::Wad wad;
    wad.add(freedoom(2));
    for (const char* own : {"JET", "HOVER", "RUSH", "KICK", "GRAVON", "GRAVOF", "GRAVUP"}) {
        names.erase(own);
    }
    std::erase_if(names, [](const std::string& name) {
        return name.starts_with("AG") || name.starts_with("DG");
    }); // the episode's, and the dog's
    SoundNames lumps;
    for (const doom::Lump& lump : wad.lumps()) {
        if (lump.name.starts_with("DS")) {
            lumps.insert(lump.name.substr(2));
        }
    }
    EXPECT_THAT(names, testing::ContainerEq(lumps));
}

/// Each song is its own name, in a MIDI file.
Lumps songs_named(std::initializer_list<const char*> names) {
    Lumps lumps;
    for (const char* name : names) {
        lumps.emplace_back(name, midi_file(name));
    }
    return lumps;
}

class Music : public Hearing {
protected:
    /// What is played as a map starts, from WADs with those songs.
    std::string song_for(const std::string& map, std::initializer_list<const char*> songs) {
        Lumps lumps = tiny_game();
        std::ranges::find(lumps, "E1M1", &Lumps::value_type::first)->first = map;
        Playground game{
            {{"iwad", scratch.write("game.wad", wad_of(lumps, "IWAD"))}, {"warp", map}}};
        const Listener listener{game, songs_named(songs)};
        return listener.spy.songs.empty() ? "" : listener.spy.songs.back().midi;
    }
};

TEST_F(Music, EachMapHasItsOwnSongOrBorrowsOne) {
    EXPECT_EQ(song_for("E2M3", {"D_E1M1", "D_E2M3", "D_E3M3"}), midi_file("D_E2M3"));
    EXPECT_EQ(song_for("E4M1", {"D_E3M2", "D_E3M4", "D_E3M3"}), midi_file("D_E3M4"));
    EXPECT_EQ(song_for("E4M1", {"D_E3M4", "D_E4M1"}), midi_file("D_E4M1"));
    EXPECT_EQ(song_for("MAP07", {"D_RUNNIN", "D_SHAWN", "D_ULTIMA"}), midi_file("D_SHAWN"));
    EXPECT_EQ(song_for("MAP40", {"D_DM2TTL", "D_STALKS"}), midi_file("D_STALKS"));
    EXPECT_EQ(song_for("E1M1", {}), "");
}

TEST_F(Music, NoRestForTheLivingHasItsOwnOrderOfSongs) {
    scratch.write("doom2.wad", look_alike::doom2());
    Playground game{
        Arguments{{"wad", scratch.write("nerve.wad", wad_of(look_alike::numbered_maps(9)))}}};
    const Listener listener{game, songs_named({"D_RUNNIN", "D_MESSAG"})};
    EXPECT_EQ(listener.spy.songs.back().midi, midi_file("D_MESSAG"));
}

TEST_F(Music, FollowsTheScreensAndPlaysOnThroughADeath) {
    install_game();
    Playground game{Arguments{{"warp", "E1M1"}}};
    Listener listener{game, songs_named({"D_E1M1", "D_INTER", "D_INTRO", "D_VICTOR"})};
    game.stats().hp = 0;
    listener.play(40);
    listener.play(1, "use");
    ASSERT_EQ(game.game().levels_started(), 1);
    game.world().exit = doom::Exit::normal;
    listener.play(1);
    doom::Progress progress = game.game().progress();
    progress.epilogue = doom::Progress::Epilogue::story;
    const doom::Game told{game.game().content(), progress};
    listener.speakers.follow(told, {told.level(), 0}, false);
    listener.follow(true);
    listener.follow(true);
    EXPECT_THAT(listener.spy.songs,
                testing::ElementsAre(AudioSpy::Song{midi_file("D_E1M1"), true},
                                     AudioSpy::Song{midi_file("D_INTER"), true},
                                     AudioSpy::Song{midi_file("D_VICTOR"), true},
                                     AudioSpy::Song{midi_file("D_INTRO"), false}));
}

TEST_F(Music, ARecordingServesAsASongOrAsAnEffect) {
    REQUIRE_RECORDINGS();
    for (const std::string& format : recording_formats()) {
        Playground game{hall(3)};
        const std::string file = recording_of(format, 0.5);
        Listener listener{game, {{"D_RUNNIN", file}, {"DSPISTOL", file}}};
        EXPECT_THAT(listener.spy.songs, testing::ElementsAre(AudioSpy::Song{file, true, true}));
        const auto& samples = listener.spy.voices.at(listener.hear("PISTOL", game.self())).samples;
        EXPECT_NEAR(static_cast<double>(samples.size()), 11025, 1200) << format;
        EXPECT_NEAR(std::ranges::max(samples), 16384, 2500) << format;
    }
}

TEST_F(Music, StopsAtAScreenThatHasNoSong) {
    Playground game{hall(3)};
    Listener listener{game, songs_named({"D_RUNNIN"})};
    listener.follow(true);
    ASSERT_EQ(listener.spy.songs.size(), 2U);
    EXPECT_EQ(listener.spy.songs.back().midi, "");
}

TEST(Soundtrack, TheTableNamesEachOfDoomTwosSongsOnce) {
    REQUIRE_FREEDOOM();
    doom::Wad wad;
    wad.add(freedoom(2));
    const support::Record maps =
        support::Record{support::read_asset(PluginHost{}.host(), "doom/music.toml")}.child("maps");
    SoundNames songs;
    for (const std::string& map : maps.keys()) {
        if (map.starts_with("MAP")) {
            songs.insert(maps.text(map));
            EXPECT_FALSE(doom::find_song(wad, maps.text(map)).value_or(doom::Bytes{}).empty());
        }
    }
    EXPECT_EQ(songs.size(), 32U);
}

} // namespace
} // namespace harness

// What is heard in the colosseum, and how it takes a change of settings.

#include "harness/audio_spy.hpp"
#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"
#include "support/abi/plugin.hpp"

#include <agdoom/ext/settings.h>

#include <gmock/gmock.h>

namespace colosseum {
namespace {

using testing::ElementsAre;

class ArenaSounds : public testing::Test {
protected:
    void resume(const std::function<void(colosseum::Run&)>& change) {
        colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
        change(run);
        game.resume(run);
        game.session().context().sounds = Sounds{spy.host()};
    }

    /// The names of the sounds since it was last asked, with < or > for a side.
    std::vector<std::string> heard() {
        std::vector<std::string> names;
        for (const harness::AudioSpy::Voice& voice : std::exchange(spy.voices, {})) {
            const std::string side = voice.left > 2 * voice.right   ? "<"
                                     : voice.right > 2 * voice.left ? ">"
                                                                    : "";
            const auto found = known.find(voice.samples);
            names.push_back((found != known.end() ? found->second : "nothing") + side);
        }
        return names;
    }

    void SetUp() override {
        const support::Synth synth{
            support::Record{support::read_asset(spy.host(), "colosseum/sounds.toml")}};
        for (const std::string& name : synth.names()) {
            known[synth.make(name).samples] = name; // A dodge is a miss, but faster.
        }
    }

    const Content& content = harness::colosseum_content();
    harness::ColosseumGame game;
    harness::AudioSpy spy{game.plugin_host().host("colosseum")};
    std::map<std::vector<std::int16_t>, std::string> known;
};

TEST_F(ArenaSounds, EachEventHasASoundFromWhereItHappens) {
    Sounds sounds{spy.host()};
    using enum Event::Kind;
    for (const Event::Kind kind : {hit, miss, dodged, parried, guard, guard_failed, afflicted, bled,
                                   lost_turn, used_item, fell}) {
        sounds.play(Event{kind, Side::player, {}});
    }
    sounds.play(Event{hit, Side::enemy, {}, Risk::risky});
    EXPECT_THAT(heard(),
                ElementsAre("hit>", "miss>", "miss>", "parry>", "guard<", "stumble<", "affliction<",
                            "wound<", "stumble<", "item<", "fall<", "heavy_hit<"));
}

TEST_F(ArenaSounds, ABlowIsHeardAsItLandsAndNotBefore) {
    resume([](colosseum::Run&) {});
    game.press("choice1");
    for (int i = 0; i < 8; ++i) {
        game.tick();
    }
    EXPECT_THAT(heard(), testing::IsEmpty());
    game.tick();
    EXPECT_THAT(heard(), ElementsAre(testing::EndsWith(">")));
}

TEST_F(ArenaSounds, ASkippedRoundMakesOneSoundAndTheFightEndsWithAFanfare) {
    resume([](colosseum::Run&) {});
    for (int round = 0; round < 100; ++round) {
        game.press("choice2 confirm");
        if (game.run().phase != Phase::battle) {
            break;
        }
        EXPECT_EQ(heard().size(), 1U);
    }
    game.settle();
    EXPECT_THAT(heard(), ElementsAre("fall>", "victory"));
}

TEST_F(ArenaSounds, ADeathEndsWithADirge) {
    resume([](colosseum::Run& run) { run.health = 1; });
    for (int round = 0; round < 100 && game.run().health > 0; ++round) {
        heard();
        game.press("choice6");
        game.settle();
    }
    const std::vector<std::string> names = heard();
    EXPECT_THAT(names, testing::Contains("fall<"));
    EXPECT_EQ(std::ranges::count(names, "defeat"), 1);
}

TEST_F(ArenaSounds, TheCursorTicksAndAPurchaseClinks) {
    resume([&](colosseum::Run& run) {
        harness::go_to_stage(content, run, 5);
        run.gold = 5000;
    });
    game.press("cursor_down unbound confirm");
    EXPECT_THAT(heard(), ElementsAre("tick", "coins"));
}

TEST(ColosseumSettings, ALanguageChangedFromOutsideIsTakenUpAtOnce) {
    harness::ColosseumGame game;
    harness::ColosseumGame korean{{"ui.language=ko"}};
    ASSERT_NE(game.text(), korean.text());
    const agd_host* host = game.plugin_host().host("colosseum");
    support::extension<agd_host_settings>(host, AGD_HOST_SETTINGS).set(host, "ui.language", "ko");
    game.session().event({sizeof(agd_event), AGD_EVENT_SETTINGS, AGD_NO_ACTION, "", ""});
    EXPECT_EQ(game.text(), korean.text());
}

} // namespace
} // namespace colosseum

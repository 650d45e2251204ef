// The pacer on a fake clock, before links of every sort.

#include "screen/pacer.hpp"

#include <gtest/gtest.h>

#include <random>

namespace agd {
namespace {

using namespace std::chrono_literals;

class Pacing : public testing::Test {
protected:
    using Seconds = Pacer::Seconds;

    struct Result {
        double frames_a_second = 0;
        double worst_lag = 0; ///< in milliseconds, from sending a frame to its being shown
        double tolerance = 0; ///< the mean
        double bytes = 0;     ///< the mean
    };

    /// A frame takes `scene_bytes` at the finest tolerance, and less in proportion at any other.
    Result play(int seconds) { return play_ticks(seconds * 35); }

    Result play_ticks(int ticks) {
        Result result;
        for (int tick = 0; tick < ticks; ++tick, now += frame_time) {
            for (; !acks.empty() && acks.front().second <= now; acks.pop_front()) {
                pacer.received(acks.front().first, at(acks.front().second));
            }
            const bool has_room = pacer.may_send(at(now));
            if (pacer.wants_ping(at(now))) {
                send(0);
            }
            if (!has_room) {
                continue;
            }
            const float tolerance = pacer.plan(ColorDepth::truecolor, screen, true).tolerance;
            const double bytes = sends_images ? scene_bytes : scene_bytes * finest / tolerance;
            const Seconds shown = send(bytes);
            result.bytes += bytes;
            result.worst_lag = std::max(result.worst_lag, (shown - now).count() * 1000);
            result.tolerance += tolerance;
            ++result.frames_a_second;
        }
        result.tolerance /= result.frames_a_second;
        result.bytes /= result.frames_a_second;
        result.frames_a_second = result.frames_a_second * 35 / ticks;
        return result;
    }

    /// Moves, stands still, and then changes the whole view. Gives the first three frames of that.
    Result flip_after_a_still_view() {
        screen = reference_screen;
        scene_bytes = 15'000;
        play(1);
        scene_bytes = 200;
        play(3);
        scene_bytes = 25'000;
        return play_ticks(3);
    }

    Seconds send(double bytes) {
        number = (number + 1) % 48;
        pacer.sent(number, static_cast<std::size_t>(bytes), at(now));
        busy_until = std::max(busy_until, now) + Seconds{bytes * 8 / bits_a_second};
        const Seconds back = busy_until + round_trip + jitter * (chance() % 101) / 100;
        if (!loses_acks) {
            acks.emplace_back(number, std::max(back, acks.empty() ? back : acks.back().second));
        }
        return busy_until + round_trip / 2;
    }

    static Pacer::Time at(Seconds time) {
        return Pacer::Time{std::chrono::duration_cast<Pacer::Time::duration>(time)};
    }

    static constexpr Seconds frame_time{1.0 / 35};
    Pacer pacer{frame_time};
    float finest = Pacer{frame_time}.plan(ColorDepth::truecolor, reference_screen, true).tolerance;
    double bits_a_second = 1e9;
    Seconds round_trip = 1ms;
    Seconds jitter{};
    bool loses_acks = false;
    Size screen{150, 40}; ///< large enough that the scene is within the mean for a fast link
    double scene_bytes = 19'000;
    bool sends_images = false; ///< whose size does not depend on the tolerance

    Seconds now = 10s;
    Seconds busy_until{};
    int number = 0;
    std::deque<std::pair<int, Seconds>> acks;
    std::minstd_rand chance{1}; // NOLINT(bugprone-random-generator-seed): failures must repeat
};

TEST_F(Pacing, AFastLinkGetsEveryFrameAtItsFinest) {
    const Result result = play(5);
    EXPECT_EQ(result.frames_a_second, 35);
    EXPECT_NEAR(result.tolerance, finest, 0.01);
    EXPECT_EQ(pacer.plan(ColorDepth::truecolor, reference_screen, false).tolerance, 0);
}

TEST_F(Pacing, TwoMegabitsGetNearlyEveryFrameCoarserAndPromptly) {
    bits_a_second = 2e6;
    round_trip = 20ms;
    play(1);
    const Result result = play(10);
    EXPECT_GE(result.frames_a_second, 34);
    EXPECT_LT(result.worst_lag, 80);
    EXPECT_NEAR(result.tolerance, finest * 19'000 / (2e6 / 8 / 35), finest / 2);
    EXPECT_GT(pacer.plan(ColorDepth::truecolor, reference_screen, false).tolerance, 0)
        << "an exact menu would take too long";
}

TEST_F(Pacing, ALinkTooSlowForTheCoarsestPictureLosesFramesButBuildsNoQueue) {
    bits_a_second = 200e3;
    play(3);
    const Result result = play(30);
    EXPECT_NEAR(result.frames_a_second, 11, 2);
    EXPECT_LT(result.worst_lag, 200);
}

TEST_F(Pacing, DistanceAloneCostsNeitherFramesNorDetail) {
    round_trip = 250ms;
    play(2);
    const Result result = play(5);
    EXPECT_EQ(result.frames_a_second, 35);
    EXPECT_NEAR(result.tolerance, finest, 0.01);
}

TEST_F(Pacing, NorDoesATerminalThatDrawsOnATimer) {
    jitter = 40ms;
    const Result result = play(20);
    EXPECT_GE(result.frames_a_second, 34.5);
    EXPECT_LT(result.tolerance, finest * 1.15);
}

TEST_F(Pacing, FollowsALinkThatSlowsAndRecovers) {
    play(2);
    bits_a_second = 2e6;
    EXPECT_LT(play(1).worst_lag, 200);
    EXPECT_LT(play(2).worst_lag, 80);
    bits_a_second = 1e9;
    play(1);
    EXPECT_NEAR(play(1).tolerance, finest, 0.01);
}

TEST_F(Pacing, LearnsThatTheRouteHasGrownLonger) {
    play(2);
    round_trip = 200ms;
    play(8);
    const Result result = play(2);
    EXPECT_GE(result.frames_a_second, 34);
    EXPECT_LT(result.tolerance, finest * 1.15);
}

TEST_F(Pacing, GoesOnAfterAcksAreLost) {
    play(1);
    loses_acks = true;
    EXPECT_LT(play(10).frames_a_second, 1);
    loses_acks = false;
    EXPECT_GT(play(1).frames_a_second, 15);
    play(3);
    const Result result = play(1);
    EXPECT_EQ(result.frames_a_second, 35);
    EXPECT_NEAR(result.tolerance, finest, 0.01);
}

TEST_F(Pacing, JitterDoesNotSmearTheFirstFramesAfterAStillView) {
    const double steady = flip_after_a_still_view().bytes;
    EXPECT_GT(steady, 24'000);
    for (const Seconds most : {5ms, 17ms, 25ms}) {
        for (unsigned seed = 1; seed <= 20; ++seed) {
            pacer = Pacer{frame_time};
            acks.clear();
            chance.seed(seed);
            jitter = most;
            const Result result = flip_after_a_still_view();
            EXPECT_DOUBLE_EQ(result.frames_a_second, 35);
            EXPECT_GE(result.bytes, steady * 0.8) << most.count() << " s, seed " << seed;
        }
    }
}

TEST_F(Pacing, NorDoesAStallOfTheTerminal) {
    jitter = 25ms;
    for (const double bytes : {200, 15'000}) {
        scene_bytes = bytes;
        play(1);
        busy_until = now + 200ms;
        play(1);
        EXPECT_GT(flip_after_a_still_view().bytes, 20'000) << "stalled at " << bytes;
    }
}

TEST_F(Pacing, ASceneThatStaysBusyComesDownToTheMean) {
    screen = reference_screen;
    EXPECT_NEAR(play_ticks(3).tolerance, finest, 0.01);
    EXPECT_NEAR(play(6).bytes, 13'500, 500);
}

TEST_F(Pacing, ADistantSlowLinkIsRememberedThroughAStillView) {
    bits_a_second = 2e6;
    round_trip = 100ms;
    jitter = 10ms;
    play(2);
    for (int flip = 0; flip < 10; ++flip) {
        EXPECT_LT(flip_after_a_still_view().worst_lag, 50 + 80);
    }
    const Result result = play(10);
    EXPECT_GE(result.frames_a_second, 34);
    EXPECT_LT(result.worst_lag, 50 + 70);
}

TEST_F(Pacing, AnUntriedLinkIsNotFloodedAfterAStillView) {
    bits_a_second = 2e6;
    round_trip = 100ms;
    busy_until = now + 100ms; // with what was written before the terminal first answered
    scene_bytes = 200;
    play(1);
    scene_bytes = 25'000;
    EXPECT_LT(play(2).worst_lag, 50 + 110);
}

TEST_F(Pacing, ImagesTooLargeForTheLinkAreDroppedAndTellItsRate) {
    sends_images = true;
    round_trip = 100ms;
    jitter = 10ms;
    for (const double rate : {2e6, 5e6, 20e6}) {
        for (const double bytes : {25'000, 80'000, 150'000}) {
            const double transfer = bytes * 8 / rate; // in seconds
            if (transfer < frame_time.count()) {
                continue;
            }
            SCOPED_TRACE(testing::Message() << bytes << " bytes at " << rate);
            pacer = Pacer{frame_time};
            acks.clear();
            now += 1s;
            bits_a_second = rate;
            scene_bytes = bytes;
            play(3);
            const Result result = play(120);
            EXPECT_LT(result.worst_lag, 50 + transfer * 1000 + 60);
            EXPECT_GT(result.frames_a_second * transfer, 0.6) << "the share of the link in use";
            EXPECT_NEAR(pacer.bytes_a_second().value_or(0), rate / 8, rate / 8 * 0.15);
        }
    }
}

TEST_F(Pacing, ALocalTerminalThatDigestsEachImageInTimeGetsThemAll) {
    sends_images = true;
    scene_bytes = 150'000;
    jitter = 17ms;
    play(1);
    for (const Seconds digestion : {10ms, 25ms}) {
        bits_a_second = scene_bytes * 8 / digestion.count();
        EXPECT_EQ(play(10).frames_a_second, 35);
        EXPECT_EQ(pacer.bytes_a_second(), std::nullopt);
    }
    busy_until = now + 200ms;
    play(1);
    EXPECT_EQ(play(10).frames_a_second, 35) << "after a stall";
}

} // namespace
} // namespace agd

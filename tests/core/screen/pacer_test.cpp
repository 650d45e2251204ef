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
    };

    /// A scene takes 19 kB at the finest tolerance, and less in proportion at any other.
    Result play(int seconds) {
        Result result;
        for (int tick = 0; tick < seconds * 35; ++tick, now += frame_time) {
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
            const float tolerance =
                pacer.plan(ColorDepth::truecolor, reference_screen, true).tolerance;
            const Seconds shown = send(19'000 * finest / tolerance);
            result.worst_lag = std::max(result.worst_lag, (shown - now).count() * 1000);
            result.tolerance += tolerance;
            ++result.frames_a_second;
        }
        result.tolerance /= result.frames_a_second;
        result.frames_a_second /= seconds;
        return result;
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

} // namespace
} // namespace agd

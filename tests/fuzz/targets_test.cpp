// Every fuzz target on its seeds and on a few mutations of them, with no need of libFuzzer.

#include "fuzz/targets.hpp"
#include "harness/random_play.hpp"

#include <gmock/gmock.h>

namespace fuzz {
namespace {

std::string mutated(std::string input, std::mt19937& random) {
    constexpr std::string_view telling{"\0\1\x7F\x80\xFF"
                                       "09-.\"\n",
                                       11};
    for (auto changes = 1 + random() % 3; changes > 0 && !input.empty(); --changes) {
        const std::size_t at = random() % input.size();
        const std::size_t length = 1 + random() % 16;
        switch (random() % 6) {
        case 0:
            input.erase(at, length);
            break;
        case 1:
            input.insert(random() % input.size(), input.substr(at, length));
            break;
        case 2:
            input[at] = static_cast<char>(random());
            break;
        default:
            input[at] = telling[random() % telling.size()];
        }
    }
    return input;
}

std::vector<std::string> target_names() {
    std::vector<std::string> names;
    std::ranges::transform(all_targets(), std::back_inserter(names), &Target::name);
    return names;
}

class FuzzTarget : public testing::TestWithParam<std::string> {
protected:
    Target target = target_named(GetParam());
};

TEST_P(FuzzTarget, AcceptsItsSeedsAndRefusesNoise) {
    for (const std::string& seed : target.seeds()) {
        EXPECT_TRUE(target.use(seed)) << testing::PrintToString(seed);
    }
    EXPECT_FALSE(target.accepts("\xFF\xFF\xFF"));
}

TEST_P(FuzzTarget, RefusesOrUsesEachMutation) {
    const Seeds seeds = target.seeds();
    auto random = harness::seeded(1);
    for (int trial = 0; trial < 100 * harness::soak_factor(); ++trial) {
        const std::string input = mutated(seeds[trial % seeds.size()], random);
        EXPECT_NO_THROW(std::ignore = target.accepts(input)) << testing::PrintToString(input);
    }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, testing::ValuesIn(target_names()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace fuzz

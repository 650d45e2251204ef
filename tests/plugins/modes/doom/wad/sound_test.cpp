// The sounds and the music in a WAD.

#include "harness/wad_builder.hpp"
#include "wad/sound.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using namespace harness;
using testing::ElementsAre;
using testing::IsEmpty;

Sound sound_in(std::string_view lump) {
    return decode_sound(Fields{Bytes{lump.begin(), lump.end()}});
}

TEST(DmxSound, BecomesSignedSamplesWithoutItsPadding) {
    const Sound sound = sound_in(sound_lump(22050, std::string{'\x80', '\xFF', '\0'}));
    EXPECT_EQ(sound.rate, 22050U);
    EXPECT_THAT(sound.samples, ElementsAre(0, 32512, -32768));
}

TEST(DmxSound, EndsWithTheLumpWhateverItsHeaderSays) {
    EXPECT_EQ(sound_in(sound_lump(11025, "abc").replace(4, 4, words({-1, -1}))).samples.size(), 3U);
}

TEST(DmxSound, AStubOrAnotherFormatIsSilent) {
    EXPECT_THAT(sound_in(words({3, 11025})).samples, IsEmpty());
    EXPECT_THAT(sound_in("RIFF" + std::string(99, 'x')).samples, IsEmpty());
}

} // namespace
} // namespace doom

// Encodes recordings for tests, with the library that the game decodes them with.
#pragma once

#include <string>
#include <vector>

namespace harness {

/// The kinds that this machine's libsndfile can write, of "ogg", "flac" and "mp3".
std::vector<std::string> recording_formats();

/// A mono file of a sine wave, at half the full amplitude. `comment` becomes a tag.
std::string recording_of(const std::string& format, double seconds, double hertz = 440,
                         int rate = 22050, const std::string& comment = "");

} // namespace harness

#define REQUIRE_RECORDINGS()                                                                       \
    if (harness::recording_formats().empty())                                                      \
    GTEST_SKIP() << "this build has no libsndfile"

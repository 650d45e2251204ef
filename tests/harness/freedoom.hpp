// The real WADs that some tests need. Without them, those tests report themselves skipped.
#pragma once

#include <filesystem>
#include <string>

namespace harness {

/// The path of freedoom1.wad or freedoom2.wad, or "".
std::string freedoom(int phase = 1);

/// Creates the folder, with symlinks to whichever Freedoom IWADs are installed, and returns it. The
/// folder that they are installed in may also hold id's IWADs, which the game would prefer.
std::string link_freedoom_into(const std::string& folder);

/// Whether that file is Freedoom 0.12.1's, for which tests know exact figures.
bool is_known_freedoom(int phase = 1);

/// The folder of sample WADs that AGDOOM_TEST_WADS names, or "".
std::filesystem::path sample_wads();

/// The same for the add-ons of AGDOOM_TEST_ADDONS, with dehacked-numbers.json among them.
std::filesystem::path sample_add_ons();

} // namespace harness

#define REQUIRE_FREEDOOM()                                                                         \
    if (harness::freedoom().empty())                                                               \
    GTEST_SKIP() << "Freedoom is not installed"

#define REQUIRE_KNOWN_FREEDOOM()                                                                   \
    if (!harness::is_known_freedoom())                                                             \
    GTEST_SKIP() << "Freedoom 0.12.1 is not installed"

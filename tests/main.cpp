// Runs the tests of the source files that are named as arguments, or all if there are none. So
// several suites can share one program, which saves reading the same headers for each.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <string>

// This file is optimized and linked first, so the whole program gets this std::string, and not the
// tests' unoptimized one. That makes a launch of the game a fifth quicker.
template class std::basic_string<char>;

namespace {

/// A file's folder and name. The compiler and Meson reach it by different paths.
std::filesystem::path tail_of(const std::filesystem::path& file) {
    return file.parent_path().filename() / file.filename();
}

} // namespace

int main(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);
    std::set<std::filesystem::path> files;
    for (const char* file : std::span{arguments + 1, arguments + count}) {
        files.insert(tail_of(file));
    }

    std::string& filter = testing::GTEST_FLAG(filter);
    filter += filter.find('-') == std::string::npos ? "-" : "";
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    for (int i = 0; i < all.total_test_suite_count() && !files.empty(); ++i) {
        const testing::TestSuite& group = *all.GetTestSuite(i);
        for (int j = 0; j < group.total_test_count(); ++j) {
            if (const testing::TestInfo& test = *group.GetTestInfo(j);
                !files.contains(tail_of(test.file()))) {
                filter += std::string{":"} + group.name() + '.' + test.name();
            }
        }
    }
    return RUN_ALL_TESTS();
}

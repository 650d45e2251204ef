// The measure that keeps deep TOML and JSON from the parsers.

#include "common/nesting.hpp"

#include <gtest/gtest.h>

namespace common {
namespace {

std::size_t toml_depth(std::string_view text) {
    return nesting_of(text).depth;
}

TEST(Nesting, AddsUpHeadersDottedKeysAndBrackets) {
    EXPECT_EQ(toml_depth("a = 1.5"), 0U);
    EXPECT_EQ(toml_depth("a.b = 1\nc.d = 2"), 1U);
    EXPECT_EQ(toml_depth("[a.b]\n[c]\nd.e = 1"), 2U);
    EXPECT_EQ(toml_depth("[[a.b]]\nc.'d'.e = [\n[1.5], {f.g = [], h = 1}]"), 9U);
    EXPECT_EQ(nesting_of("a = '''\n\n'''\nb = [[]]\nc = [[]]").line, 4U);
}

TEST(Nesting, SkipsStringsAndCommentsButNothingAfterThem) {
    for (const char* value : {R"("[[[")", R"("\"[[[")", R"("\\")", R"('\')", R"("")", "1 # [[[\n",
                              "\"\"\"[[\n\"[[\"\"\"\"", "'''[['[['''''", R"("#")"}) {
        EXPECT_EQ(toml_depth(std::string{"a = ["} + value + ", []]"), 2U) << value;
    }
}

} // namespace
} // namespace common

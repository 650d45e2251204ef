// Changing one key in a config's text, and in its file.

#include "base/text.hpp"
#include "config/config_file.hpp"
#include "config/editor.hpp"
#include "harness/scratch.hpp"
#include "harness/seeded.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include <sys/stat.h>

namespace agd {
namespace {

using harness::error_from;
using testing::HasSubstr;

std::string with_gamma(std::string_view toml) {
    return with_value(toml, "video.gamma", 2.5, "c.toml");
}

std::string with_fire(std::string_view toml, const TextList& keys) {
    return with_value(toml, "keys.fire", keys, "c.toml");
}

TEST(ConfigEditor, ChangesOnlyTheValue) {
    EXPECT_EQ(with_gamma("# mine\n[ Video ]\n\tGAMMA  =  1  # dim\nz=1"),
              "# mine\n[ Video ]\n\tGAMMA  =  2.5  # dim\nz=1");
}

TEST(ConfigEditor, FindsDottedQuotedAndInlineKeys) {
    for (const std::string form :
         {"video . gamma = {}", R"('video'."g\u0061mma"={})", "\"video.gamma\" = {}",
          "video = {{ \"é=\" = '한}}', gamma = {}, b = [1] }}"}) {
        EXPECT_EQ(with_gamma(fmt::format(fmt::runtime(form), 1)),
                  fmt::format(fmt::runtime(form), 2.5));
    }
}

TEST(ConfigEditor, LeavesAValueThatIsAlreadyRightAsItIsSpelled) {
    EXPECT_EQ(with_gamma("video.gamma = 2.50"), "video.gamma = 2.50");
}

TEST(ConfigEditor, AddsAMissingKeyToItsTable) {
    EXPECT_EQ(with_gamma("[video]\r\n  a = 1 # one\r\n\r\n# Noise\r\n[sound]\r\n"),
              "[video]\r\n  a = 1 # one\r\n  gamma = 2.5\r\n\r\n# Noise\r\n[sound]\r\n");
    EXPECT_EQ(with_gamma("[video] # none"), "[video] # none\ngamma = 2.5");
    EXPECT_EQ(with_gamma("video.a = 1\nb = 2\n"), "video.a = 1\nvideo.gamma = 2.5\nb = 2\n");
    EXPECT_EQ(with_gamma("video = { a = 1 }"), "video = { a = 1, gamma = 2.5 }");
    EXPECT_EQ(with_gamma("video = {}"), "video = { gamma = 2.5 }");
}

TEST(ConfigEditor, AddsAMissingTableAtTheEnd) {
    EXPECT_EQ(with_gamma(""), "[video]\ngamma = 2.5\n");
    EXPECT_EQ(with_gamma("[ui]\r\n# end"), "[ui]\r\n# end\r\n\r\n[video]\r\ngamma = 2.5\r\n");
}

TEST(ConfigEditor, KeepsTheCommentsInsideAList) {
    const std::string_view toml = "[keys]\nfire = [\n  'f', # a]\n  'g',\n  'h' # b\n]\n";
    EXPECT_EQ(with_fire(toml, {"x", "y"}), "[keys]\nfire = [\n  \"x\", \"y\", # a]\n  # b\n]\n");
    EXPECT_EQ(with_fire(toml, {}), "[keys]\nfire = [\n  # a]\n  # b\n]\n");
}

TEST(ConfigEditor, RefusesWhatItCannotChangeSafely) {
    EXPECT_THAT(error_from([] { with_gamma("\n[video"); }), HasSubstr("c.toml:2: not valid TOML"));
    EXPECT_THAT(error_from([] { with_gamma("video = 3"); }),
                HasSubstr("c.toml: cannot set video.gamma"));
}

/// Configs in every style that TOML allows, full of text that looks like syntax.
class RandomConfig {
public:
    explicit RandomConfig(unsigned seed) : random_(harness::seeded(seed)) {
        std::string headed;
        for (const std::string& table : split("video keys plugin.doom plugin.wav")) {
            const std::string name = table == "video" ? pick({"video", "Video", "'video'"}) : table;
            const std::string style = pick({"absent", "dotted", "inline", "header"});
            if (style == "dotted") {
                text += lines(pairs(name + '.'));
            } else if (style == "inline") {
                text += lines({fmt::format("{} = {{{}}}", name, fmt::join(pairs(""), ","))});
            } else if (style == "header") {
                headed += lines({'[' + name + ']'});
                headed += lines(pairs(""));
            }
        }
        text += headed;
    }

    std::string pick(const TextList& choices) { return choices[random_() % choices.size()]; }

    std::string text;
    int comments = 0;

private:
    std::string comment() { return fmt::format(" # <{}> a = \"[{{'{}", comments++, newline_); }

    std::string value() {
        if (random_() % 4 == 0) {
            return '[' + comment() + pick({"", "'f'", "1,", "\"]\" , '#'", "2\n,3,"}) + "\n]";
        }
        return pick({"1", "-0.5e1", "nan", "true", "''", "'é#\\'", R"("\"}, b = \\")", "[]",
                     "['[', 2]", "'''\n[video]\na = 1\n'''''", R"("""x\"""y"""")"});
    }

    TextList pairs(const std::string& prefix) {
        TextList result;
        for (const TextList& spellings : {split("a A \"a\""), split("b 'B'"), split("\"한=]\"")}) {
            if (random_() % 3 != 0) {
                result.push_back(prefix + pick(spellings));
                result.back() += pick({"=", " = ", "\t=  "});
                result.back() += value();
            }
        }
        return result;
    }

    std::string lines(const TextList& contents) {
        std::string result;
        for (const std::string& line : contents) {
            result += pick({"", "  ", newline_}) + line;
            result += random_() % 2 == 0 ? comment() : newline_;
        }
        return result;
    }

    std::mt19937 random_;
    std::string newline_ = pick({"\n", "\r\n"});
};

std::map<std::string, std::string> values_in(std::string_view toml) {
    std::map<std::string, std::string> values;
    for (const Assignment& assignment : parse_config(toml, "c.toml")) {
        values[assignment.key] = to_toml(assignment.value);
    }
    return values;
}

TEST(ConfigEditor, AnyEditOfAnyLayoutChangesOneKeyAndKeepsEveryComment) {
    const std::vector<Value> values{TextList{}, TextList{"]", ","}, true, 0.25,
                                    std::string{"\"#\x1b"}};
    for (unsigned seed = 0; seed < 300; ++seed) {
        RandomConfig config{seed};
        auto expected = values_in(config.text);
        for (std::size_t edit = 0; edit < 3; ++edit) {
            std::string key = config.pick(split("video. keys. ui. plugin.doom. plugin.new."));
            key += config.pick(split("a b c"));
            // A list stays a list, as its setting's type demands.
            const std::size_t choices = expected[key].starts_with('[') ? 2 : values.size();
            const Value& value = values[(seed + edit) % choices];
            SCOPED_TRACE(key + " in\n" + config.text);
            ASSERT_NO_THROW(config.text = with_value(config.text, key, value, "c.toml"));
            expected[key] = to_toml(value);
            ASSERT_EQ(values_in(config.text), expected);
        }
        for (int comment = 0; comment < config.comments; ++comment) {
            ASSERT_THAT(config.text, HasSubstr(fmt::format("# <{}> a = \"[{{'", comment)));
        }
    }
}

std::string file_with_gamma(std::string_view bytes) {
    const harness::Scratch folder;
    ConfigFile file{folder.write("c.toml", bytes)};
    file.set("video.gamma", 2.0);
    file.save();
    return folder.read("c.toml");
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += {static_cast<char>(unit >> (big_endian ? 8 : 0)),
                  static_cast<char>(unit >> (big_endian ? 0 : 8))};
    }
    return bytes;
}

TEST(ConfigFile, KeepsItsEncoding) {
    EXPECT_EQ(file_with_gamma("\uFEFFvideo.gamma=1"), "\uFEFFvideo.gamma=2");
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(file_with_gamma(utf16(u"\uFEFF# 한🚀\r\nvideo.gamma=1", big_endian)),
                  utf16(u"\uFEFF# 한🚀\r\nvideo.gamma=2", big_endian));
    }
}

TEST(ConfigFile, NeedsAHomeAndARegularFile) {
    const harness::Scratch folder;
    mkfifo(folder.path("pipe").c_str(), 0600);
    EXPECT_THAT(error_from([&] { return ConfigFile{folder.path("pipe")}; }),
                HasSubstr("pipe: it is not a regular file"));
    EXPECT_THAT(error_from([] { return ConfigFile{""}; }), HasSubstr("set HOME"));
}

TEST(ConfigFile, RefusesAnEncodingThatItCouldNotWriteBack) {
    EXPECT_THAT(error_from([] { file_with_gamma(utf16(u"\uFEFF# a", false) + 'b'); }),
                HasSubstr("not valid UTF-16"));
}

} // namespace
} // namespace agd

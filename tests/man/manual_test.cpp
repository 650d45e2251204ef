// The manual has every flag, key and action that the program has.

#include "base/text.hpp"
#include "harness/plugin_host.hpp"
#include "harness/process.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;

/// From a line that starts with the heading to the next that starts with one of the ends.
std::string part_of(const std::string& page, const std::string& heading,
                    const std::vector<std::string>& ends = {"# "}) {
    std::string text = read_file(AGDOOM_SOURCE_DIR "/man/" + page + ".scd");
    std::erase(text, '*');
    const std::size_t start = std::min(text.find('\n' + heading), text.size());
    for (const std::string& end : ends) {
        text.resize(std::min(text.find('\n' + end, start + 1), text.size()));
    }
    return text.substr(start);
}

/// "weapon1 to weapon7" counts for each between.
std::vector<std::string> words_in(const std::string& text) {
    std::vector<std::string> words = agd::split(text, " \t\n,[]");
    const std::size_t count = words.size();
    for (std::size_t i = 1; i + 1 < count; ++i) {
        if (std::string word = words[i - 1]; words[i] == "to" && std::isdigit(word.back()) != 0) {
            for (; word < words[i + 1] && word.back() < '9'; ++word.back()) {
                words.push_back(word);
            }
        }
    }
    return words;
}

TEST(Manual, HasEveryFlag) {
    const auto described = words_in(part_of("agdoom.6", "# OPTIONS"));
    std::vector<std::string> flags = words_in(run(Home{}, {"--help"}).out);
    std::erase_if(flags, [](const std::string& word) { return !word.starts_with("--"); });
    EXPECT_GT(flags.size(), 20);
    for (const std::string& flag : flags) {
        EXPECT_THAT(described, Contains(agd::split(flag, ":").front()));
    }
}

TEST(Manual, HasEveryKeyWithItsDefault) {
    const PluginHost bench;
    for (const agd::Setting& setting : bench.setup().config().all()) {
        const std::size_t dot = setting.key.rfind('.');
        const std::string table = '[' + setting.key.substr(0, dot) + ']';
        if (table == "[keys]") {
            continue;
        }
        std::string text = part_of("agdoom.toml.5", "## " + table, {"#"});
        if (text.empty()) {
            text = part_of("agdoom.toml.5", table, {"[", "#"});
        }
        std::ranges::replace(text, ',', '\n');
        EXPECT_THAT(text, HasSubstr(setting.key.substr(dot + 1) + " = " +
                                    agd::to_toml(setting.default_value) + '\n'))
            << table;
    }
}

TEST(Manual, HasEveryAction) {
    for (const auto& [mode, page] :
         {std::pair{"doom", "agdoom.6"}, {"colosseum", "agdoom-colosseum.6"}}) {
        const PluginHost bench{{}, mode};
        std::string column; // The table's second.
        const auto lines = agd::split(part_of(page, "# KEYS"), "\n");
        for (std::size_t i = 1; i < lines.size(); ++i) {
            column += lines[i - 1].starts_with('|') ? lines[i] + ' ' : "";
        }
        for (const agd_action& action : bench.actions().all()) {
            EXPECT_THAT(words_in(column), Contains(action.name)) << page;
        }
    }
}

TEST(Manual, HasEachStockWeaponsSlotAndRank) {
    const PluginHost bench;
    for (const agd::Plugin* plugin :
         bench.setup().registry().with_interface(AGD_WEAPON_INTERFACE)) {
        const auto& weapon = plugin->functions<agd_weapon>();
        if ((weapon.flags & AGD_WEAPON_RUNS_STATES) != 0) {
            continue; // It takes the slot and the rank of each weapon that it stands in for.
        }
        EXPECT_THAT(part_of("agdoom-plugin.7", "# WEAPONS"),
                    ContainsRegex(" " + plugin->id + "\n: +" + std::to_string(weapon.slot) +
                                  "\n: +" + std::to_string(weapon.rank) + "\n"));
    }
}

} // namespace
} // namespace harness

// Reads a UMAPINFO lump, of revision 2.2.
#include "support/text/text.hpp"
#include "wad/map_info.hpp"
#include "wad/thing_classes.hpp"

namespace doom {
namespace {

bool is_true(const InfoStatement& statement) {
    return support::lower_case(statement.text()) != "false" && statement.text() != "0";
}

bool read_boss_action(const InfoStatement& statement, MapInfo& info) {
    if (statement.says("clear")) {
        info.boss_actions.emplace();
        return true;
    }
    const auto thing = thing_of_class(statement.text(0));
    const auto special = support::to_integer(statement.text(1));
    if (!thing || !special) {
        return false;
    }
    auto& actions = info.boss_actions ? *info.boss_actions : info.boss_actions.emplace();
    if (actions.size() == most_boss_actions) {
        return false;
    }
    actions.push_back({*thing, *special, support::to_integer(statement.text(2)).value_or(0)});
    return true;
}

bool read_ending(const InfoStatement& statement, MapInfo& info) {
    static const std::map<std::string, Finale::Kind> kinds{{"endgame", Finale::Kind::none},
                                                           {"endpic", Finale::Kind::picture},
                                                           {"endbunny", Finale::Kind::scroller},
                                                           {"endcast", Finale::Kind::cast}};
    const auto kind = kinds.find(statement.key);
    if (kind == kinds.end()) {
        return false;
    }
    if (kind->second == Finale::Kind::none) {
        info.ends = is_true(statement);
    } else if (is_true(statement)) {
        info.ends = true;
        info.finale = {kind->second, kind->second == Finale::Kind::picture ? statement.name() : ""};
    }
    return true;
}

/// Returns whether the statement was understood.
bool read_universal_key(const InfoStatement& statement, MapInfo& info) {
    static const std::map<std::string, std::string MapInfo::*> lump_keys{
        {"skytexture", &MapInfo::sky},         {"music", &MapInfo::music},
        {"intermusic", &MapInfo::story_music}, {"interbackdrop", &MapInfo::story_picture},
        {"exitpic", &MapInfo::exit_picture},   {"enterpic", &MapInfo::entry_picture}};
    const std::string& key = statement.key;
    if (const auto lump = lump_keys.find(key); lump != lump_keys.end()) {
        info.*lump->second = statement.name();
    } else if (key == "levelname" || key == "author") {
        (key == "author" ? info.author : info.title) = statement.text();
    } else if (key == "label") {
        info.label = statement.says("clear") ? "" : statement.text();
    } else if (key == "next" || key == "nextsecret") {
        (key == "next" ? info.next : info.secret_next) = level_named(statement);
    } else if (key == "partime") {
        info.par_seconds = support::to_integer(statement.text()).value_or(-1);
        return info.par_seconds >= 0;
    } else if (key == "nointermission") {
        info.skips_intermission = is_true(statement);
    } else if (key == "intertext" || key == "intertextsecret") {
        (key == "intertext" ? info.story : info.secret_story) =
            statement.says("clear") ? "" : statement.lines();
    } else if (key == "bossaction") {
        return read_boss_action(statement, info);
    } else {
        // A `levelpic` is the title as a picture, and in a terminal the text reads better.
        return key == "levelpic" || read_ending(statement, info);
    }
    return true;
}

} // namespace

std::vector<InfoStatement> read_umapinfo(std::vector<InfoStatement> statements, std::size_t file,
                                         MapInfos& infos) {
    std::vector<InfoStatement> unused;
    std::string level;
    for (InfoStatement& statement : statements) {
        const bool is_in_map = !level.empty();
        if (statement.key == "map" && !statement.values.empty()) {
            level = level_named(statement);
            infos.maps[level] = {};
            infos.maps[level].file = file;
        } else if (is_in_map && statement.key == "episode" && statement.says("clear")) {
            infos.episodes.clear();
            infos.clears_episodes = true;
        } else if (is_in_map && statement.key == "episode") {
            infos.add({level, statement.text(1)});
        } else if (!is_in_map || !read_universal_key(statement, infos.maps[level])) {
            unused.push_back(std::move(statement));
        }
    }
    return unused;
}

} // namespace doom

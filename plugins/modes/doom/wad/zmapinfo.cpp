// Takes the facts that UMAPINFO has from ZDoom's MAPINFO or ZMAPINFO, in its old style or its new.
#include "support/text/text.hpp"
#include "wad/map_info.hpp"
#include "wad/thing_classes.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace doom {
namespace {

// Doom's own line specials for what a boss's death can do.
constexpr int exit_special = 11;
constexpr int door_special = 112;
constexpr int floor_special = 23;
constexpr int texture_floor_special = 30;
constexpr int boss_tag = 666;

/// The text, or "$NAME" if it is to be looked up among the strings.
std::string text_or_lookup(const InfoStatement& statement, std::size_t first) {
    const bool looks_up = statement.name(first) == "LOOKUP" && !statement.values[first].is_quoted;
    constexpr std::size_t longest = 8192;
    return looks_up ? '$' + statement.name(first + 1) : statement.lines(first).substr(0, longest);
}

std::string song_in(const InfoStatement& statement) {
    constexpr std::string_view stock = "$MUSIC_";
    const std::string name = statement.name();
    return name.starts_with(stock) ? "D_" + name.substr(stock.size()) : name;
}

class ZMapInfoReader {
public:
    ZMapInfoReader(std::size_t file, MapInfos& infos) : file_(file), infos_(infos) {}

    /// Returns whether the statement was understood.
    bool read(const InfoStatement& statement) {
        if (!statement.assigns && (statement.depth == 0 || statement.key == "map") &&
            open_block(statement)) {
            return true;
        }
        if (map_ != nullptr) {
            return read_map_key(statement, *map_) || read_boss_key(statement, *map_);
        }
        if (episode_ && statement.key == "name") {
            infos_.add({*episode_, statement.text()});
        } else if (cluster_ != nullptr) {
            read_cluster_key(statement, *cluster_);
        }
        return true; // The rest of these blocks is about menus, or was reported with its heading.
    }

    void finish() {
        for (auto& [level, entry] : maps_) {
            MapInfo info = entry.info;
            info.file = file_;
            info.story = story_between(entry, info.next, info);
            info.secret_story =
                story_between(entry, info.secret_next.empty() ? info.next : info.secret_next, info);
            auto& actions = info.boss_actions ? *info.boss_actions : info.boss_actions.emplace();
            for (const int boss : entry.boss_special != 0 ? entry.bosses : std::set<int>{}) {
                actions.push_back({boss, entry.boss_special, boss_tag});
            }
            infos_.maps[level] = std::move(info);
        }
    }

private:
    struct Entry {
        MapInfo info;
        int cluster = 0;
        std::set<int> bosses;
        int boss_special = 0;
    };

    /// A group of maps, with the story text that is shown on the way in or out.
    struct Cluster {
        std::string entry_text;
        std::string exit_text;
        std::string music;
        std::string picture;
    };

    bool open_block(const InfoStatement& statement) {
        const std::string& key = statement.key;
        // In the old style, "cluster 1" is also a key of a map.
        const bool is_cluster =
            key == "clusterdef" || (key == "cluster" && (map_ == nullptr || has_braces_));
        const auto headings = support::words_of(
            "map defaultmap adddefaultmap gamedefaults episode clearepisodes skill clearskills "
            "gameinfo intermission automap doomednums spawnnums damagetype");
        if (!is_cluster && std::ranges::count(headings, key) == 0) {
            return false;
        }
        map_ = nullptr;
        cluster_ =
            is_cluster ? &clusters_[support::to_integer(statement.text()).value_or(0)] : nullptr;
        episode_.reset();
        if (key == "map") {
            map_ = &(maps_[level_named(statement)] = defaults_);
            map_->info.title = statement.values.size() > 1 ? text_or_lookup(statement, 1) : "";
        } else if (key.find("default") != std::string::npos) {
            map_ = key == "defaultmap" ? &(defaults_ = {}) : &defaults_;
        } else if (key == "episode") {
            infos_.add({episode_.emplace(level_named(statement)), ""});
        } else if (key == "clearepisodes") {
            infos_.episodes.clear();
            infos_.clears_episodes = true;
        }
        return true;
    }

    static void read_next(const InfoStatement& statement, MapInfo& info) {
        const std::string name = statement.name();
        if (!name.starts_with("END")) {
            info.next = level_named(statement);
            return;
        }
        info.ends = true;
        if (name == "ENDPIC") {
            info.finale = {Finale::Kind::picture, statement.name(1)};
        } else if (name == "ENDGAMEC") {
            info.finale.kind = Finale::Kind::cast;
        } else if (name == "ENDBUNNY" || name == "ENDGAME3") {
            info.finale.kind = Finale::Kind::scroller;
        }
    }

    bool read_map_key(const InfoStatement& statement, Entry& entry) {
        has_braces_ = has_braces_ || statement.depth > 0;
        const std::string& key = statement.key;
        MapInfo& info = entry.info;
        if (key == "next") {
            read_next(statement, info);
        } else if (key == "secretnext" || key == "secret") {
            info.secret_next = statement.name().starts_with("END") ? "" : level_named(statement);
        } else if (key == "sky1") {
            info.sky = statement.name();
        } else if (key == "music" && statement.depth < 2) {
            info.music = song_in(statement);
        } else if (key == "par" || key == "cluster") {
            (key == "par" ? info.par_seconds : entry.cluster) =
                support::to_integer(statement.text()).value_or(0);
        } else if (key == "author") {
            info.author = statement.text().substr(0, 256);
        } else if (key == "exitpic" || key == "enterpic") {
            (key == "exitpic" ? info.exit_picture : info.entry_picture) = statement.name();
        } else if (key == "pic" && info.ends) {
            info.finale = {Finale::Kind::picture, statement.name()};
        } else if (key == "nointermission" || key == "resetinventory") {
            (key == "nointermission" ? info.skips_intermission : info.pistol_start) = true;
        } else {
            return key == "titlepatch" || key == "levelnum" || key == "sucktime" ||
                   key == "resethealth";
        }
        return true;
    }

    static bool read_boss_key(const InfoStatement& statement, Entry& entry) {
        static const std::map<std::string, std::string_view> bosses{
            {"baronspecial", "BaronOfHell"},
            {"cyberdemonspecial", "Cyberdemon"},
            {"spidermastermindspecial", "SpiderMastermind"}};
        static const std::map<std::string, int> specials{
            {"specialaction_exitlevel", exit_special},
            {"specialaction_opendoor", door_special},
            {"specialaction_lowerfloor", floor_special},
            {"exit_normal", exit_special},
            {"exit_secret", 51},
            {"door_open", door_special},
            {"floor_lowertolowest", floor_special},
            {"floor_lowertohighest", 102},
            {"floor_raisebytexture", texture_floor_special}};
        const auto add = [&](std::string_view boss, int special, int tag) {
            auto& actions = entry.info.boss_actions;
            (actions ? *actions : actions.emplace())
                .push_back({thing_of_class(boss).value_or(0), special, tag});
        };
        const std::string action = support::lower_case(statement.text(1));
        if (statement.key == "map07special") {
            entry.info.boss_actions.reset();
            add("Fatso", floor_special, boss_tag);
            add("Arachnotron", texture_floor_special, boss_tag + 1);
        } else if (bosses.contains(statement.key)) {
            entry.bosses.insert(thing_of_class(bosses.at(statement.key)).value_or(0));
        } else if (specials.contains(statement.key)) {
            entry.boss_special = specials.at(statement.key);
        } else if (statement.key == "specialaction" && specials.contains(action) &&
                   entry.info.boss_actions.value_or(std::vector<BossAction>{}).size() <
                       most_boss_actions &&
                   thing_of_class(statement.text())) {
            add(statement.text(), specials.at(action),
                support::to_integer(statement.text(2)).value_or(0));
        } else {
            return false;
        }
        return true;
    }

    static void read_cluster_key(const InfoStatement& statement, Cluster& cluster) {
        if (statement.key == "entertext" || statement.key == "exittext") {
            (statement.key == "entertext" ? cluster.entry_text : cluster.exit_text) =
                text_or_lookup(statement, 0);
        } else if (statement.key == "music") {
            cluster.music = song_in(statement);
        } else if (statement.key == "flat" || statement.key == "pic") {
            cluster.picture = statement.name();
        }
    }

    /// The entry text of the cluster that an exit leads into, or else the exit text of the one that
    /// it leaves. Its music and picture go into `info`. Unset if the lump defines neither cluster.
    std::optional<std::string> story_between(const Entry& from, const std::string& next,
                                             MapInfo& info) {
        const auto to = maps_.find(next);
        const int entered =
            to != maps_.end() && !info.ends.value_or(false) ? to->second.cluster : -1;
        if (entered == from.cluster && entered != 0) {
            return "";
        }
        for (const auto& [number, text] : {std::pair{entered, &Cluster::entry_text},
                                           std::pair{from.cluster, &Cluster::exit_text}}) {
            if (const auto found = clusters_.find(number);
                found != clusters_.end() && !(found->second.*text).empty()) {
                info.story_music = found->second.music;
                info.story_picture = found->second.picture;
                return found->second.*text;
            }
        }
        return std::nullopt;
    }

    std::size_t file_;
    MapInfos& infos_;
    Entry defaults_;
    std::map<std::string, Entry> maps_;
    std::map<int, Cluster> clusters_;
    bool has_braces_ = false;

    // The block that is being read.
    Entry* map_ = nullptr;
    Cluster* cluster_ = nullptr;
    std::optional<std::string> episode_;
};

} // namespace

std::vector<InfoStatement> read_zmapinfo(std::vector<InfoStatement> statements, std::size_t file,
                                         MapInfos& infos) {
    // Each map copies the defaults and a cluster's text, so their number bounds the memory.
    constexpr int most_entries = 2000;
    constexpr std::size_t most_statements = 50'000;
    ZMapInfoReader reader{file, infos};
    std::vector<InfoStatement> unused;
    int entries = 0;
    for (InfoStatement& statement : statements | std::views::take(most_statements)) {
        entries += statement.key == "map" ? 1 : 0;
        if (entries > most_entries || !reader.read(statement)) {
            unused.push_back(std::move(statement));
        }
    }
    reader.finish();
    return unused;
}

} // namespace doom

#include "info/campaign.hpp"

namespace doom {
namespace {

bool is_episodic(std::string_view level) {
    return naming_of(level) == Naming::episodes;
}

/// "E1" for E1M1, and "MAP" for MAP01. Any other map is an episode of its own.
std::string_view episode_of(std::string_view level) {
    if (is_episodic(level)) {
        return level.substr(0, 2);
    }
    return naming_of(level) == Naming::numbers ? level.substr(0, 3) : level;
}

} // namespace

Campaign::Campaign(const support::Record& table, const Dehacked& patch,
                   const MapCatalog& map_catalog)
    : map_catalog_(map_catalog), dehacked_(patch), route_(read_route(table)) {}

std::vector<std::string> Campaign::episodes() const {
    const MapInfos& infos = map_catalog_.infos();
    std::vector<std::string> firsts;
    for (const std::string& level : map_catalog_.wad_maps()) {
        if (firsts.empty() || episode_of(firsts.back()) != episode_of(level)) {
            firsts.push_back(level);
        }
    }
    const auto is_there = [&](const MapInfos::Episode& episode) {
        return map_catalog_.in_wad(episode.level);
    };
    if (std::ranges::any_of(infos.episodes, is_there)) {
        // Doom II has no episodes for an add-on's to join.
        std::erase_if(firsts, [&](const std::string& level) {
            return infos.clears_episodes || !is_episodic(level);
        });
    }
    for (const MapInfos::Episode& episode : infos.episodes) {
        if (is_there(episode) && std::ranges::count(firsts, episode.level) == 0) {
            firsts.push_back(episode.level);
        }
    }
    return firsts;
}

std::string Campaign::episode_name(const std::string& first_level) const {
    const KnownWad* source = map_catalog_.known_wad_of(first_level);
    const std::string name = map_catalog_.known_map(first_level).episode;
    return name.empty() && source != nullptr ? source->name : name;
}

std::string Campaign::given_name(const std::string& first_level) const {
    const auto& all = map_catalog_.infos().episodes;
    const auto found = std::ranges::find(all, first_level, &MapInfos::Episode::level);
    return found != all.end() && !found->name.starts_with('$') ? found->name : "";
}

std::string Campaign::label(const std::string& level) const {
    return map_catalog_.info(level).label.value_or(std::filesystem::path{level}.filename());
}

bool Campaign::starts_afresh(const std::string& level) const {
    return level == map_catalog_.add_on_start() || std::ranges::count(episodes(), level) > 0;
}

std::string Campaign::next_in_order(const std::string& level, bool new_episode) const {
    for (const std::string& next : map_catalog_.wad_maps()) {
        if (comes_before(level, next) &&
            (episode_of(next) == episode_of(level) ? !new_episode : is_episodic(next))) {
            return next;
        }
    }
    return "";
}

MapExits Campaign::exits_of(const std::string& level) const {
    const KnownWad* source = map_catalog_.known_wad_of(level);
    const Route& route =
        source != nullptr && source->route.contains(level) ? source->route : route_;
    return route.contains(level) ? route.at(level) : MapExits{};
}

NextLevel Campaign::after_text_map(const std::string& level, Exit exit) const {
    const MapFacts& facts = map_catalog_.facts(level);
    const std::string& next =
        exit == Exit::secret && !facts.secret_next.empty() ? facts.secret_next : facts.next;
    if (next.empty() && level == MapCatalog::training) {
        // Weapons from the training map do not carry over. With nothing else to play, it repeats.
        const std::string first =
            map_catalog_.has_campaign() ? map_catalog_.first() : map_catalog_.episode_start();
        return {first.empty() ? level : first, facts.story, !first.empty()};
    }
    if (next.empty()) {
        return {"", facts.story};
    }
    const std::string named = map_catalog_.named_by(level, next);
    return {named, facts.story, map_catalog_.has(named) && map_catalog_.facts(named).pistol_start};
}

NextLevel Campaign::after(const std::string& level, Exit exit) const {
    if (!map_catalog_.in_wad(level)) {
        return after_text_map(level, exit);
    }
    const MapInfo* info = map_catalog_.infos().find(level);
    NextLevel way = usually_after(level, exit);
    if (info != nullptr) {
        const bool is_secret = exit == Exit::secret;
        const bool has_secret = is_secret && map_catalog_.in_wad(info->secret_next);
        const std::string& named = has_secret ? info->secret_next : info->next;
        const bool usually_ends = exits_of(level).ends;
        if (info->ends.value_or(false) && !has_secret) {
            way = {"", way.story, false, info->finale};
        } else if (map_catalog_.in_wad(named)) {
            way = {named, usually_ends || (is_secret && named != way.next) ? "" : way.story};
        } else if (!named.empty()) {
            way = {"", way.story}; // An unfinished add-on may name a map that it lacks.
        } else if (info->ends && usually_ends) {
            way = {next_in_order(level, false), ""};
        }
        const std::string story =
            (is_secret ? info->secret_story : info->story).value_or(way.story);
        way.story = story.substr(story.starts_with('$') ? 1 : 0);
    }
    way.afresh = way.afresh || map_catalog_.info(way.next).pistol_start;
    return way;
}

NextLevel Campaign::usually_after(const std::string& level, Exit exit) const {
    const MapExits exits = exits_of(level);
    const std::string secret =
        exits.secret.empty() && is_episodic(level) ? level.substr(0, 3) + '9' : exits.secret;
    if (exit == Exit::secret && !exits.ends && secret != level && map_catalog_.in_wad(secret)) {
        return {secret, exits.secret_story};
    }
    const std::string next =
        map_catalog_.in_wad(exits.next) ? exits.next : next_in_order(level, exits.ends);
    return {next, exits.story, episode_of(next) != episode_of(level)};
}

std::string Campaign::title(const std::string& level) const {
    if (const std::string& given = map_catalog_.info(level).title;
        !given.empty() && !given.starts_with('$')) {
        return given;
    }
    const std::string own = map_catalog_.in_wad(level)
                                ? dehacked_.title(level, map_catalog_.file_of(level))
                                : map_catalog_.facts(level).title;
    return own.empty() ? map_catalog_.known_map(level).title : own;
}

std::optional<int> Campaign::par_seconds(const std::string& level) const {
    if (const int given = map_catalog_.info(level).par_seconds; given > 0) {
        return given;
    }
    const int seconds = map_catalog_.in_wad(level)
                            ? dehacked_.par_seconds(level, map_catalog_.file_of(level))
                                  .value_or(map_catalog_.known_map(level).par_seconds)
                            : map_catalog_.facts(level).par_seconds;
    return seconds > 0 ? std::optional{seconds} : std::nullopt;
}

} // namespace doom

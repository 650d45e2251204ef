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

Campaign::Campaign(const support::Record& table, const Wad& wad, const MapCatalog& map_catalog)
    : map_catalog_(map_catalog), dehacked_(wad), route_(read_route(table)) {}

std::vector<std::string> Campaign::episodes() const {
    std::vector<std::string> firsts;
    for (const std::string& level : map_catalog_.wad_maps()) {
        if (firsts.empty() || episode_of(firsts.back()) != episode_of(level)) {
            firsts.push_back(level);
        }
    }
    return firsts;
}

std::string Campaign::episode_name(const std::string& first_level) const {
    const KnownWad* source = map_catalog_.known_wad_of(first_level);
    const std::string name = map_catalog_.known_map(first_level).episode;
    return name.empty() && source != nullptr ? source->name : name;
}

bool Campaign::starts_afresh(const std::string& level) const {
    return level == map_catalog_.add_on_start() || std::ranges::count(episodes(), level) > 0;
}

std::string Campaign::next_in_order(const std::string& level, bool new_episode) const {
    for (const std::string& next : map_catalog_.wad_maps()) {
        if (next > level &&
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
    const std::string own = map_catalog_.in_wad(level)
                                ? dehacked_.title(level, map_catalog_.file_of(level))
                                : map_catalog_.facts(level).title;
    return own.empty() ? map_catalog_.known_map(level).title : own;
}

std::optional<int> Campaign::par_seconds(const std::string& level) const {
    const int seconds = map_catalog_.in_wad(level)
                            ? dehacked_.par_seconds(level, map_catalog_.file_of(level))
                                  .value_or(map_catalog_.known_map(level).par_seconds)
                            : map_catalog_.facts(level).par_seconds;
    return seconds > 0 ? std::optional{seconds} : std::nullopt;
}

} // namespace doom

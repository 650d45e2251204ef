#include "game/campaign.hpp"

#include "support/text.hpp"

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

Campaign::Campaign(const support::Record& table, const Wad& wad, const Atlas& atlas)
    : atlas_(atlas), dehacked_(wad) {
    for (const support::Record& entry : table.children()) {
        entry.allow_only("next secret story secret_story ends");
        signposts_[support::upper_case(entry.name())] = {
            entry.text("next", ""), entry.text("secret", ""), entry.text("story", ""),
            entry.text("secret_story", ""), entry.flag("ends")};
    }
}

std::vector<std::string> Campaign::episodes() const {
    std::vector<std::string> firsts;
    for (const std::string& level : atlas_.wad_maps()) {
        if (firsts.empty() || episode_of(firsts.back()) != episode_of(level)) {
            firsts.push_back(level);
        }
    }
    return firsts;
}

bool Campaign::starts_afresh(const std::string& level) const {
    return level == atlas_.add_on_start() || std::ranges::count(episodes(), level) > 0;
}

std::string Campaign::next_in_order(const std::string& level, bool new_episode) const {
    for (const std::string& next : atlas_.wad_maps()) {
        if (next > level &&
            (episode_of(next) == episode_of(level) ? !new_episode : is_episodic(next))) {
            return next;
        }
    }
    return "";
}

Passage Campaign::after(const std::string& level, Exit exit) const {
    if (!atlas_.in_wad(level)) {
        // Nothing won in training goes into the real game. With no such game, it is played again.
        const bool has_wad = !atlas_.wad_maps().empty();
        return {has_wad ? atlas_.resolve("") : level, "", has_wad};
    }
    const auto found = signposts_.find(level);
    const Signpost signpost = found != signposts_.end() ? found->second : Signpost{};
    const std::string secret =
        signpost.secret.empty() && is_episodic(level) ? level.substr(0, 3) + '9' : signpost.secret;
    if (exit == Exit::secret && !signpost.ends && secret != level && atlas_.in_wad(secret)) {
        return {secret, signpost.secret_story};
    }
    const std::string next =
        atlas_.in_wad(signpost.next) ? signpost.next : next_in_order(level, signpost.ends);
    return {next, signpost.story, episode_of(next) != episode_of(level)};
}

std::string Campaign::title(const std::string& level) const {
    return atlas_.in_wad(level) ? dehacked_.title(level, atlas_.file_of(level)) : "";
}

std::optional<int> Campaign::par_seconds(const std::string& level) const {
    return atlas_.in_wad(level) ? dehacked_.par_seconds(level, atlas_.file_of(level))
                                : std::nullopt;
}

} // namespace doom

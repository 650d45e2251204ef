// The actions of a game, and the keys that are bound to them.
#pragma once

#include <agdoom/plugin.h>

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agd {

/// Bit N stands for the Nth action.
using ActionSet = std::uint64_t;

constexpr ActionSet action_bit(std::size_t index) {
    return ActionSet{1} << index;
}

/// What the player does in one tick, as in agd_tick.
struct Holds {
    constexpr Holds(ActionSet all = 0, ActionSet in_doubt = 0) : held(all), unsure(in_doubt) {}
    bool operator==(const Holds&) const = default;

    ActionSet held;
    ActionSet unsure; ///< the actions in `held` whose key may already be released
};

class Actions {
public:
    /// The declarations' text must outlive this object.
    explicit Actions(std::vector<agd_action> declared) : declared_(std::move(declared)) {}

    [[nodiscard]] std::span<const agd_action> all() const { return declared_; }

    /// These give an empty set for an unknown name or an unbound key.
    [[nodiscard]] ActionSet named(std::string_view name) const;
    [[nodiscard]] ActionSet on_key(std::string_view key) const;

    [[nodiscard]] ActionSet with_style(std::uint32_t style) const;
    [[nodiscard]] ActionSet with_flag(std::uint32_t flag) const;

    /// Whether the player has bound the key themselves, rather than by a default.
    [[nodiscard]] bool is_chosen(std::string_view key) const { return chosen_.contains(key); }

    [[nodiscard]] std::vector<std::string> names(ActionSet actions) const;

    /// The actions' names as a script writes them, with "?" after an unsure one.
    [[nodiscard]] std::string spell(Holds holds) const;

    [[nodiscard]] std::vector<std::string> keys_of(std::string_view name) const;

    /// Binds a key, unless `is_default` and the key is already bound. So bind the player's own
    /// choices first.
    void bind(std::string_view name, const std::string& key, bool is_default);
    void unbind_all();

private:
    std::vector<agd_action> declared_;
    std::map<std::string, ActionSet, std::less<>> by_key_;
    std::map<std::string, std::vector<std::string>, std::less<>> by_name_;
    std::set<std::string, std::less<>> chosen_;
};

} // namespace agd

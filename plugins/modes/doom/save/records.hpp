// The player's best runs of each level, which are kept apart from saves, and the medals for them.
#pragma once

#include "game/game.hpp"

#include <agdoom/ext/saves.h>

#include <map>

namespace doom {

/// The best that has been done in a level. Each part may come from a different run.
struct Best {
    int ticks = 0;
    int skill = 0; ///< of the fastest run
    bool all_kills = false;
    bool all_secrets = false;
};

enum class Medal : std::uint8_t { none, bronze, silver, gold };
inline constexpr std::string_view medal_names = "none bronze silver gold";

/// Gold is for par, silver for twice par, and bronze for finishing. With no par there is no medal.
Medal medal_for(int ticks, std::optional<int> par_seconds);

class Records {
public:
    Records(const agd_host* host, const Content& content);

    [[nodiscard]] std::optional<Best> best(const std::string& level) const;

    /// Takes in a level that has just been finished, unless that was with cheats or no monsters.
    /// Throws Failure if the file cannot be written.
    void add(const Game& game);

private:
    using Table = std::map<std::string, Best>;

    /// Names a map by its contents or its mod, along with the other mods in play. A loose file has
    /// no key.
    [[nodiscard]] std::string key_of(const std::string& level) const;
    /// Throws Failure if the file is damaged.
    [[nodiscard]] Table read() const;

    const agd_host* host_;
    const agd_host_saves& saves_;
    const Content& content_;
    mutable std::optional<Table> table_; ///< read at first need
    mutable std::map<std::string, std::string> keys_;
};

} // namespace doom

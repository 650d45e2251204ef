// Reads the tables of things, and finds a ThingInfo by its name or its editor number (doomednum).
#pragma once

#include "info/thing_info.hpp"
#include "wad/mentions.hpp"

#include <map>

namespace doom {

class ThingCatalog {
public:
    /// Throws Failure with the file and the line.
    ThingCatalog(const agd_host* host, const support::Record& table, Mentions& mentions);

    // Not copyable: the entries hold pointers to one another.
    ThingCatalog(const ThingCatalog&) = delete;
    ThingCatalog& operator=(const ThingCatalog&) = delete;
    ~ThingCatalog() = default;

    // Null if there is none.
    [[nodiscard]] const ThingInfo* named(std::string_view name) const;
    [[nodiscard]] const ThingInfo* numbered(int number) const;

    /// A number by which `numbered` finds the thing, even if it has none for maps. It holds only
    /// for this catalog.
    [[nodiscard]] int number_for(const ThingInfo& info) const;

    [[nodiscard]] const ThingInfo& player() const { return *player_; }

    /// The generic pickup, for a plugin's weapon that has none in the tables.
    [[nodiscard]] const ThingInfo& weapon() const { return *weapon_; }

    [[nodiscard]] std::span<const ThingInfo> all() const { return infos_; }

private:
    void read_info(const support::Record& entry, ThingInfo& info) const;
    void read_combat(const support::Record& entry, ThingInfo& info) const;
    [[nodiscard]] std::optional<Attack> read_attack(const support::Record& info,
                                                    std::string_view key) const;

    /// The thing type that `key` names, which must have one of `roles`. Null if the key is absent.
    [[nodiscard]] const ThingInfo* reference(const support::Record& entry, std::string_view key,
                                             std::string_view roles) const;

    std::vector<ThingInfo> infos_;
    std::map<int, std::size_t> by_number_;
    const ThingInfo* player_ = nullptr;
    const ThingInfo* weapon_ = nullptr;
};

} // namespace doom

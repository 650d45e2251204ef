// All the types of thing, by name, by editor number (doomednum) and by DeHackEd's number.
#pragma once

#include "info/state_table.hpp"
#include "info/thing_info.hpp"
#include "wad/mentions.hpp"

#include <deque>
#include <map>
#include <span>

namespace doom {

class ThingCatalog {
public:
    /// Reads the tables of things, and compiles their animations into `states`. `numbers` is
    /// dehacked.toml. Throws Failure with the file and the line.
    ThingCatalog(const agd_host* host, const support::Record& numbers, StateTable& states,
                 Mentions& mentions);

    // Not copyable: the entries hold pointers to one another.
    ThingCatalog(const ThingCatalog&) = delete;
    ThingCatalog& operator=(const ThingCatalog&) = delete;
    ~ThingCatalog() = default;

    // Null if there is none.
    [[nodiscard]] const ThingInfo* named(std::string_view name) const;
    [[nodiscard]] const ThingInfo* numbered(int number) const;
    [[nodiscard]] const ThingInfo* dehacked(int number) const;

    /// The pickup that the tables draw with this sprite. Doom tells pickups apart by nothing else.
    [[nodiscard]] const ThingInfo* pickup_for_sprite(int sprite) const;

    /// A number by which `numbered` finds the thing, even if it has none for maps. It holds only
    /// for this catalog.
    [[nodiscard]] int number_for(const ThingInfo& info) const;

    [[nodiscard]] const ThingInfo& player() const { return *player_; }

    /// The generic pickup, for a plugin's weapon that has none in the tables.
    [[nodiscard]] const ThingInfo& weapon() const { return *weapon_; }

    /// What the death of a thing with one of MBF21's boss flags does.
    [[nodiscard]] std::span<const DeathAction> boss_deaths() const { return boss_deaths_; }

    [[nodiscard]] const std::deque<ThingInfo>& all() const { return infos_; }

    // For patches.

    std::deque<ThingInfo>& all() { return infos_; }

    /// The thing of this DeHackEd number. One that is not there yet is made, with nothing set.
    ThingInfo& at(int dehacked);

    void renumber(ThingInfo& info, int number);

private:
    ThingInfo& add(const std::string& name, Role role);
    std::vector<support::Record> name_all(const agd_host* host, const support::Record& table);
    void restore_numbers(const agd_host* host, StateTable& states);
    void index();

    std::deque<ThingInfo> infos_;
    std::map<std::string, ThingInfo*, std::less<>> by_name_;
    std::map<int, ThingInfo*> by_number_;
    std::map<int, ThingInfo*> by_dehacked_;
    std::map<int, const ThingInfo*> pickups_by_sprite_;
    std::vector<DeathAction> boss_deaths_;
    const ThingInfo* player_ = nullptr;
    const ThingInfo* weapon_ = nullptr;
};

} // namespace doom

// Reads the tables of things, and finds a kind by its name or its number.
#pragma once

#include "info/thing_info.hpp"

namespace doom {

class ThingCatalog {
public:
    /// Throws Failure with the file and the line.
    explicit ThingCatalog(std::span<const support::Record> tables);

    // Kinds point at one another.
    ThingCatalog(const ThingCatalog&) = delete;
    ThingCatalog& operator=(const ThingCatalog&) = delete;
    ~ThingCatalog() = default;

    // Null if there is none.
    [[nodiscard]] const ThingInfo* named(std::string_view name) const;
    [[nodiscard]] const ThingInfo* numbered(int number) const;

    [[nodiscard]] const ThingInfo& player() const { return *player_; }

    /// The pickup of a weapon that has none of its own.
    [[nodiscard]] const ThingInfo& weapon() const { return *weapon_; }

    [[nodiscard]] std::span<const ThingInfo> all() const { return infos_; }

private:
    void read_info(const support::Record& entry, ThingInfo& info) const;
    void read_combat(const support::Record& entry, ThingInfo& info) const;
    [[nodiscard]] std::optional<Attack> read_attack(const support::Record& info,
                                                    std::string_view key) const;

    /// The kind that the key names, which must have one of the roles. Null if the key is not there.
    [[nodiscard]] const ThingInfo* reference(const support::Record& entry, std::string_view key,
                                             std::string_view roles) const;

    std::vector<ThingInfo> infos_;
    const ThingInfo* player_ = nullptr;
    const ThingInfo* weapon_ = nullptr;
};

} // namespace doom

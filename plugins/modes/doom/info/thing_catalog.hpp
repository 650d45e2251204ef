// Reads the tables of things, and finds a kind by its name or its number.
#pragma once

#include "info/thing_info.hpp"

namespace doom {

class Catalog {
public:
    /// Throws Failure with the file and the line.
    explicit Catalog(std::span<const support::Record> tables);

    // Kinds point at one another.
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    // Null if there is none.
    [[nodiscard]] const Kind* named(std::string_view name) const;
    [[nodiscard]] const Kind* numbered(int number) const;

    [[nodiscard]] const Kind& player() const { return *player_; }

    /// The pickup of a weapon that has none of its own.
    [[nodiscard]] const Kind& weapon() const { return *weapon_; }

    [[nodiscard]] std::span<const Kind> all() const { return kinds_; }

private:
    void read_kind(const support::Record& entry, Kind& kind) const;
    void read_combat(const support::Record& entry, Kind& kind) const;
    [[nodiscard]] std::optional<Attack> read_attack(const support::Record& kind,
                                                    std::string_view key) const;

    /// The kind that the key names, which must have one of the roles. Null if the key is not there.
    [[nodiscard]] const Kind* reference(const support::Record& entry, std::string_view key,
                                        std::string_view roles) const;

    std::vector<Kind> kinds_;
    const Kind* player_ = nullptr;
    const Kind* weapon_ = nullptr;
};

} // namespace doom

// Typed reading of the TOML tables that hold a game's data. Whatever is missing, misspelled or
// out of range throws Failure with the file and the line.
#pragma once

#include "support/text/files.hpp"

#include <agdoom/cells.h>

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

namespace support {

class Record {
public:
    struct Range {
        double least;
        double most;
    };

    explicit Record(const TextFile& file);

    /// This table's key in its parent.
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys() const;

    // Without a fallback, the key is required.
    [[nodiscard]] double number(std::string_view key, Range range,
                                std::optional<double> fallback = {}) const;
    [[nodiscard]] int integer(std::string_view key, Range range,
                              std::optional<int> fallback = {}) const;
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string_view> fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view key) const;

    /// Parses a colour written as "rrggbb".
    [[nodiscard]] agd_color color(std::string_view key) const;

    /// The value's index among the space-separated `names`, as an enum declared in that order.
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view key, std::string_view names,
                              std::optional<std::string_view> fallback = {}) const {
        return static_cast<Enum>(choice_index(key, names, fallback));
    }

    /// A missing table reads as an empty one.
    [[nodiscard]] Record child(std::string_view key) const;
    [[nodiscard]] std::vector<Record> children() const;

    /// A child table with inheritance: keys that it lacks come from the sibling table named by its
    /// `like` key, recursively.
    [[nodiscard]] Record inheriting_child(std::string_view key) const;

    /// Refuses any key that is not among the space-separated `names`.
    void allow_only(std::string_view names) const;

    [[noreturn]] void fail(std::string_view key, std::string_view complaint) const;

private:
    struct Document;
    struct Table;

    Record(std::shared_ptr<const Table> table, std::string name);

    [[nodiscard]] std::size_t choice_index(std::string_view key, std::string_view names,
                                           std::optional<std::string_view> fallback) const;

    std::shared_ptr<const Table> table_;
    std::string name_;
};

} // namespace support

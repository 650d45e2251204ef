// Typed reading of the TOML tables that hold a game's data. Whatever is missing, misspelled or
// out of range throws Failure with the file and the line.
//
// A table may be several files laid over one another, as mods are over the game's own. They merge
// by key, at any depth. A value of `false` takes a key away.
#pragma once

#include "support/text/files.hpp"

#include <agdoom/cells.h>

#include <cstdint>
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

    /// Merges every layer of the assets that fit a pattern, and reports keys that two mods set.
    ///
    /// The table's entries, such as monsters, lie `entry_depth` keys down. A player's copy of a
    /// whole stock file replaces each entry that it has, so that a key which they took out stays
    /// out. With 0, every file merges key by key.
    Record(const agd_host* host, const std::string& pattern, int entry_depth = 0);
    Record(const agd_host* host, std::span<const Layer> layers, int entry_depth);

    /// Where a key is set.
    struct Source {
        std::string place;    ///< "tuning.toml:12"
        std::size_t rank = 0; ///< its file's place among the layers; a higher one overrides
        std::uint32_t origin = AGD_ASSET_STOCK;
        std::string mod = {};
    };
    /// For a missing key, this gives the table's own source.
    [[nodiscard]] Source source(std::string_view key) const;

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
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    /// A list, or a text of words with spaces or commas between them, or one whole number.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;
    [[nodiscard]] bool is_text(std::string_view key) const;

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

    /// Logs each key, at any depth, that nothing has read. It serves where `allow_only` would
    /// refuse
    /// a file that an earlier release accepted.
    void warn_of_unread(const agd_host* host) const;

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

// Reads strings, level titles and par times from the DEHACKED lumps. DeHackEd's gameplay changes
// are not applied, only listed for a warning.
#pragma once

#include "wad/wad.hpp"

#include <optional>
#include <set>

namespace doom {

class Dehacked {
public:
    /// Throws Failure if the lumps are over the size limit.
    explicit Dehacked(const Wad& wad);

    /// A BEX string, by its name under [STRINGS], such as "E1TEXT"; "" if there is none.
    [[nodiscard]] std::string text(std::string_view name) const;

    // `file` is the index of the WAD that holds the map. Entries from earlier WADs are ignored,
    // since they describe the map that this one replaced.

    /// The level's title, without a prefix such as "E1M1: "; "" if there is none.
    [[nodiscard]] std::string title(std::string_view map, std::size_t file) const;
    [[nodiscard]] std::optional<int> par_seconds(std::string_view map, std::size_t file) const;

    /// The kinds of gameplay change in a WAD's patch: "things", "weapons" and so on.
    [[nodiscard]] const std::set<std::string>& changes_in(std::size_t file) const {
        return changes_[file];
    }

private:
    struct Entry {
        std::string text;
        std::size_t file;
    };

    void read(std::string_view text, std::size_t file);
    void note_change(std::string_view section, std::string_view line, std::size_t file);
    void read_string(std::string_view line, std::size_t file);
    void read_par(std::span<const std::string_view> words, std::size_t file);
    void read_replacement(std::string_view old_text, std::string_view new_text, std::size_t file);
    [[nodiscard]] std::string find(std::string_view name, std::size_t file) const;

    std::map<std::string, Entry, std::less<>> entries_; ///< par times too, as "PAR_E1M1"
    std::vector<std::set<std::string>> changes_;
};

} // namespace doom

// The text and the par times in the WADs' DEHACKED lumps. Their changes to the game are not read.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

class Dehacked {
public:
    explicit Dehacked(const Wad& wad);

    /// By its name under [STRINGS], such as "E1TEXT"; "" if there is none.
    [[nodiscard]] std::string text(std::string_view name) const;

    // These are for a map in a certain file. What an earlier file says is about another map.

    /// Without any "E1M1: " before it; "" if there is none.
    [[nodiscard]] std::string title(std::string_view map, std::size_t file) const;
    [[nodiscard]] std::optional<int> par_seconds(std::string_view map, std::size_t file) const;

private:
    struct Entry {
        std::string text;
        std::size_t file;
    };

    void read(std::string_view text, std::size_t file);
    void read_string(std::string_view line, std::size_t file);
    void read_par(std::span<const std::string_view> words, std::size_t file);
    void read_replacement(std::string_view old_text, std::string_view new_text, std::size_t file);
    [[nodiscard]] std::string find(std::string_view name, std::size_t file) const;

    std::map<std::string, Entry, std::less<>> entries_; ///< par times too, as "PAR_E1M1"
};

} // namespace doom

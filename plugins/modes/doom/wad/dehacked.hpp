// Reads DeHackEd and BEX patches: their strings and par times, and their edits of the game's
// tables, which info/patcher.hpp applies.
#pragma once

#include "wad/flaws.hpp"
#include "wad/wad.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace doom {

/// One line of a patch that sets something.
struct PatchEdit {
    enum class Block : std::uint8_t {
        none,
        thing,
        frame,
        pointer,
        weapon,
        ammo,
        misc,
        cheat,
        sprite,
        sound,
        code_pointers,
        sprites,
        sounds,
        music,
        strings,
        pars,
        helper,
        text, ///< an old Text block that is no known string: `key` is what it replaces
    };

    Block block = Block::none;
    int index = 0;   ///< of the thing, frame, weapon or ammo
    std::string key; ///< in upper case, with single spaces
    std::string value;
    std::size_t file = 0;
    int line = 0;
};

/// A number as patches write it: decimal or 0x hex, of 32 bits with or without a sign. What follows
/// it is ignored.
std::optional<int> patch_number(std::string_view text);

class Dehacked {
public:
    /// BEX's names for strings, by the CRC-32 of the text that Doom has there.
    using KnownTexts = std::map<std::uint32_t, std::string>;

    /// Throws Failure if the lumps are over the size limit.
    explicit Dehacked(const Wad& wad, const KnownTexts& known = {});

    /// From all the patches, in order.
    [[nodiscard]] std::span<const PatchEdit> edits() const { return edits_; }

    /// A string by its BEX name, such as "E1TEXT", if this file or a later one has it; or else "".
    [[nodiscard]] std::string text(std::string_view name, std::size_t file = 0) const;

    // `file` is the index of the WAD that holds the map. Entries from earlier WADs are ignored,
    // since they describe the map that this one replaced.

    /// The level's title, without a prefix such as "E1M1: "; "" if there is none.
    [[nodiscard]] std::string title(std::string_view map, std::size_t file) const;
    [[nodiscard]] std::optional<int> par_seconds(std::string_view map, std::size_t file) const;

    /// Notes that a line is skipped, and why.
    void reject(const PatchEdit& edit, std::string_view cause);

    [[nodiscard]] Flaws flaws_of(std::size_t file) const;

private:
    struct Entry {
        std::string text;
        std::size_t file;
    };

    /// The lines that were skipped for one cause.
    struct Skipped {
        std::string cause;
        std::vector<int> lines;
    };

    void read(std::string_view text, std::size_t file, const Wad& wad, const KnownTexts& known);
    void read_assignment(PatchEdit edit, std::string_view line);
    void read_par(const PatchEdit& place, std::span<const std::string_view> words);
    void read_replacement(const PatchEdit& place, std::string_view old_text,
                          std::string_view new_text, const KnownTexts& known);

    std::vector<PatchEdit> edits_;
    std::map<std::string, Entry, std::less<>> entries_; ///< par times too, as "PAR_E1M1"
    std::vector<std::vector<Skipped>> skipped_;         ///< by file
};

/// The names of the files that a loose patch includes.
std::vector<std::string> included_patches(std::string bytes);

} // namespace doom

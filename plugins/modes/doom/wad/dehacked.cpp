#include "wad/dehacked.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/files.hpp"
#include "support/text/text.hpp"
#include "wad/map_name.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <zlib.h>

namespace doom {
namespace {

using support::to_integer;
using support::upper_case;
using support::words_of;
using Block = PatchEdit::Block;

constexpr std::size_t largest_patches = 8U << 20U; // bytes, of all the patches together

/// In the order of Block, from its second.
constexpr std::string_view block_headings =
    "THING FRAME POINTER WEAPON AMMO MISC CHEAT SPRITE SOUND [CODEPTR] [SPRITES] [SOUNDS] [MUSIC] "
    "[STRINGS] [PARS] [HELPER]";

/// How the lines of a patch's header begin. The last three are the WhackEd editor's.
constexpr std::array header_lines{"PATCH FILE",    "PATCH FORMAT", "DOOM VERSION",
                                  "ENGINE CONFIG", "DATA WAD",     "IWAD"};

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks{" \t\x1A\0", 4}; // DOS ends a file with 0x1A.
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Hands out a patch's text, and counts its lines.
struct PatchCursor {
    std::string_view rest;
    int line = 1;

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        line += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    /// With `joins`, a backslash at a line's end continues it.
    std::string take_line(bool joins) {
        std::string whole;
        while (!rest.empty()) {
            whole += trimmed(take(rest.find('\n')));
            take(1);
            if (!joins || !whole.ends_with('\\') || whole.starts_with('#')) {
                break;
            }
            whole.pop_back();
        }
        return whole;
    }
};

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool escape = text[i] == '\\' && i + 1 < text.size();
        i += escape ? 1 : 0;
        result += escape && text[i] == 'n' ? '\n' : text[i];
    }
    return result;
}

/// A map's name as BEX string names have it: "E1M1" is unchanged, and "MAP07" becomes "7".
std::string short_name(std::string_view map) {
    const MapName name = read_map_name(map);
    return name.naming == Naming::numbers ? std::to_string(name.number) : std::string{map};
}

/// The short name of the map in a title such as "E1M1: Hangar", "MAP07: ..." or "level 7: ...".
std::optional<std::string> map_in(std::string_view title) {
    constexpr std::string_view level = "LEVEL ";
    const std::size_t colon = title.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    std::string label = upper_case(title.substr(0, colon));
    if (label.starts_with(level)) {
        label.replace(0, level.size(), "MAP");
    } else if (label.starts_with('C')) {
        label.front() = 'E'; // Freedoom writes C1M1, for chapter 1
    }
    return naming_of(label) != Naming::other ? std::optional{short_name(label)} : std::nullopt;
}

/// If a line in upper case heads a block, this moves `place` there.
bool read_heading(std::string_view line, PatchEdit& place) {
    static const auto headings = words_of(block_headings);
    const auto words = words_of(line, " \t()");
    const auto heading =
        words.empty() ? headings.end() : std::ranges::find(headings, words.front());
    const bool assigns = line.find('=') < std::min(line.find('('), line.find('#'));
    if (heading == headings.end() || assigns) {
        return false;
    }
    place.block = static_cast<Block>(heading - headings.begin() + 1);
    place.index = words.size() > 1 ? patch_number(words[1]).value_or(-1) : -1;
    if (place.block == Block::pointer) {
        // "Pointer 93 (Frame 196)" gives the frame. A pointer's own number is kept below -1.
        const auto frame = words.size() > 3 ? patch_number(words[3]) : std::nullopt;
        place.index = frame ? std::max(*frame, -1) : -2 - std::clamp(place.index, -1, 9999);
    }
    return true;
}

/// The file that an INCLUDE line names, without its folder; or "".
std::string included_by(std::string_view line) {
    const std::string upper = upper_case(line);
    const auto words = words_of(upper, " \t\"/\\");
    return words.size() > 1 && words.front() == "INCLUDE" &&
                   line.find('=') == std::string_view::npos
               ? std::string{words.back()}
               : "";
}

bool is_loaded(const Wad& wad, const std::string& name) {
    return !name.empty() &&
           std::ranges::any_of(wad.paths(), [&](const std::filesystem::path& path) {
               return upper_case(path.filename().string()) == name;
           });
}

} // namespace

std::optional<int> patch_number(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(is_hex ? 2 : 0);
    std::int64_t number = 0;
    const bool is_read =
        std::from_chars(text.data(), text.data() + text.size(), number, is_hex ? 16 : 10).ec ==
        std::errc{};
    return is_read && number >= INT32_MIN && std::cmp_less_equal(number, UINT32_MAX)
               ? std::optional{static_cast<int>(number)}
               : std::nullopt;
}

std::vector<std::string> included_patches(std::string bytes) {
    const std::string text = support::with_line_feeds(std::move(bytes));
    std::vector<std::string> names;
    std::ranges::transform(support::lines_of(text), std::back_inserter(names), included_by);
    std::erase(names, "");
    return names;
}

Dehacked::Dehacked(const Wad& wad, const KnownTexts& known) : skipped_(wad.file_count()) {
    std::size_t size = 0;
    for (const Lump& lump : wad.lumps()) {
        if (lump.name == "DEHACKED") {
            size += lump.size;
            if (size > largest_patches) {
                throw support::Failure{wad.file_of(lump) + ": DEHACKED is over the limit of 8 MB"};
            }
            const Bytes bytes = wad.read(lump);
            read(support::with_line_feeds({bytes.begin(), bytes.end()}), lump.file, wad, known);
        }
    }
}

void Dehacked::read(std::string_view text, std::size_t file, const Wad& wad,
                    const KnownTexts& known) {
    PatchEdit place;
    place.file = file;
    for (PatchCursor cursor{text}; !cursor.rest.empty();) {
        place.line = cursor.line;
        const std::string line = cursor.take_line(place.block == Block::strings);
        const std::string upper = upper_case(line);
        const auto words = words_of(std::string_view{upper}.substr(0, upper.find('#')));
        const bool is_header = std::ranges::any_of(
            header_lines, [&](std::string_view start) { return upper.starts_with(start); });
        if (words.empty() || is_header || line.starts_with("//") || line.starts_with(';') ||
            read_heading(upper, place)) {
            continue;
        }
        if (words.front() == "TEXT" && words.size() >= 3 && to_integer(words[1]) >= 0 &&
            to_integer(words[2]) >= 0) {
            // Two lengths, and then the old text and the new with nothing between them.
            const std::string_view old_text = cursor.take(to_integer(words[1]).value_or(0));
            read_replacement(place, old_text, cursor.take(to_integer(words[2]).value_or(0)), known);
        } else if (place.block == Block::pars && words.front() == "PAR") {
            read_par(place, std::span{words}.subspan(1));
        } else if (line.find('=') != std::string::npos) {
            read_assignment(place, line);
        } else if (words.front() == "INCLUDE") {
            if (!is_loaded(wad, included_by(line))) {
                reject(place, "the patch that it includes is not beside it");
            }
        } else {
            reject(place, "it is no heading, and has no =");
            place.block = line.starts_with('[') ? Block::none : place.block;
        }
    }
}

void Dehacked::read_assignment(PatchEdit edit, std::string_view line) {
    const std::string key = upper_case(line.substr(0, line.find('=')));
    const auto words = words_of(key);
    edit.key = fmt::format("{}", fmt::join(words, " "));
    edit.value = trimmed(line.substr(line.find('=') + 1));
    if (edit.block == Block::code_pointers) {
        edit.index = words.size() == 2 ? patch_number(words[1]).value_or(-1) : -1;
    }
    if (edit.block == Block::strings) {
        entries_[edit.key] = {support::as_utf8(unescaped(edit.value)), edit.file};
    } else {
        edits_.push_back(std::move(edit));
    }
}

/// `words` is an episode, a map and the seconds; or just a map and the seconds.
void Dehacked::read_par(const PatchEdit& place, std::span<const std::string_view> words) {
    const auto number = [&](std::size_t i) { return to_integer(words[i]).value_or(0); };
    if (words.size() == 2 || words.size() == 3) {
        entries_[words.size() == 2 ? fmt::format("PAR_{}", number(0))
                                   : fmt::format("PAR_E{}M{}", number(0), number(1))] = {
            std::string{words.back()}, place.file};
    } else {
        reject(place, "a par time is a map's number and the seconds");
    }
}

void Dehacked::read_replacement(const PatchEdit& place, std::string_view old_text,
                                std::string_view new_text, const KnownTexts& known) {
    constexpr std::size_t longest_name = 6; // of a sprite, a sound or a song
    const auto name = known.find(static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(old_text.data()), old_text.size())));
    if (const auto map = map_in(old_text)) {
        entries_["HUSTR_" + *map] = {support::as_utf8(new_text.substr(0, new_text.find('\n'))),
                                     place.file};
    } else if (name != known.end()) {
        entries_[name->second] = {support::as_utf8(new_text), place.file};
    } else if (old_text.size() <= longest_name) {
        edits_.push_back(
            {Block::text, 0, upper_case(old_text), std::string{new_text}, place.file, place.line});
    } // Any other text is of Doom's own menus and start-up, which are not shown here.
}

void Dehacked::reject(const PatchEdit& edit, std::string_view cause) {
    constexpr std::size_t most_causes = 40;
    constexpr std::size_t longest = 120;
    std::vector<Skipped>& all = skipped_.at(edit.file);
    const std::string shown = support::as_utf8(cause.substr(0, longest));
    auto found = std::ranges::find(all, shown, &Skipped::cause);
    if (found == all.end()) {
        found = all.size() > most_causes
                    ? all.end() - 1
                    : all.insert(all.end(),
                                 {all.size() < most_causes ? shown : "there are other faults", {}});
    }
    found->lines.push_back(edit.line);
}

Flaws Dehacked::flaws_of(std::size_t file) const {
    constexpr std::size_t most_shown = 8;
    Flaws flaws;
    for (const auto& [cause, lines] : skipped_.at(file)) {
        const auto shown = std::span{lines}.first(std::min(lines.size(), most_shown));
        flaws.push_back(fmt::format(
            "DeHackEd {} {}{} skipped: {}", lines.size() > 1 ? "lines" : "line",
            fmt::join(shown, ", "),
            lines.size() > most_shown ? fmt::format(" and {} more", lines.size() - most_shown) : "",
            cause));
    }
    return flaws;
}

std::string Dehacked::text(std::string_view name, std::size_t file) const {
    const auto found = entries_.find(name);
    return found != entries_.end() && found->second.file >= file ? found->second.text : "";
}

std::string Dehacked::title(std::string_view map, std::size_t file) const {
    // Plutonia's titles are under PHUSTR_, and TNT's under THUSTR_.
    for (const char* prefix : {"HUSTR_", "PHUSTR_", "THUSTR_"}) {
        if (const std::string whole = text(prefix + short_name(map), file); !whole.empty()) {
            const std::size_t start = map_in(whole) ? whole.find(':') + 1 : 0;
            return std::string{trimmed(std::string_view{whole}.substr(start))};
        }
    }
    return "";
}

std::optional<int> Dehacked::par_seconds(std::string_view map, std::size_t file) const {
    const auto seconds = to_integer(text("PAR_" + short_name(map), file));
    return seconds > 0 ? seconds : std::nullopt;
}

} // namespace doom

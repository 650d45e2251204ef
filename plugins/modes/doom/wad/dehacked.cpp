#include "wad/dehacked.hpp"

#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"
#include "wad/map_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace doom {
namespace {

using support::to_integer;
using support::upper_case;
using support::words_of;

constexpr std::size_t largest_patches = 4U << 20U; // bytes, of all the DEHACKED lumps together

/// A section's keyword, and the name that the warning gives to changes in that section.
using Heading = std::pair<std::string_view, std::string_view>;
constexpr std::array headings{
    Heading{"THING", "things"},
    Heading{"FRAME", "frames"},
    Heading{"WEAPON", "weapons"},
    Heading{"AMMO", "ammo"},
    Heading{"MISC", "limits"},
    Heading{"POINTER", "actions"},
    Heading{"[CODEPTR]", "actions"},
    Heading{"SOUND", "sounds"},
    Heading{"[SOUNDS]", "sounds"},
    Heading{"SPRITE", "sprites"},
    Heading{"[SPRITES]", "sprites"},
    Heading{"[MUSIC]", "music"},
    Heading{"CHEAT", ""}, // agdoom has no cheats, so there is no warning.
};

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes the next line off `text`, joining the lines that a trailing backslash continues.
std::string take_line(std::string_view& text) {
    std::string line;
    while (!text.empty()) {
        line += trimmed(take(text, text.find('\n')));
        take(text, 1);
        if (!line.ends_with('\\') || line.starts_with('#')) {
            break;
        }
        line.pop_back();
    }
    return line;
}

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

} // namespace

Dehacked::Dehacked(const Wad& wad) : changes_(wad.file_count()) {
    std::size_t size = 0;
    for (const Lump& lump : wad.lumps()) {
        if (lump.name == "DEHACKED") {
            size += lump.size;
            if (size > largest_patches) {
                throw support::Failure{wad.file_of(lump) + ": DEHACKED is over the limit of 4 MB"};
            }
            const Bytes bytes = wad.read(lump);
            std::string text{bytes.begin(), bytes.end()};
            std::erase(text, '\r');
            read(text, lump.file);
        }
    }
}

void Dehacked::read(std::string_view text, std::size_t file) {
    std::string section;
    while (!text.empty()) {
        const std::string line = take_line(text);
        const auto words = words_of(std::string_view{line}.substr(0, line.find('#')));
        const std::string first = words.empty() ? "" : upper_case(words.front());
        const bool assigns = line.find('=') < line.find('#');
        if (first.starts_with('[') ||
            (!assigns && std::ranges::count(headings, first, &Heading::first) > 0)) {
            section = first;
        } else if (first == "TEXT" && words.size() == 3) {
            // A pre-BEX Text block: two lengths, then the old and new text with no separator.
            const auto length = [&](int i) {
                return std::max(to_integer(words[i]).value_or(0), 0);
            };
            const std::string_view old_text = take(text, length(1));
            read_replacement(old_text, take(text, length(2)), file);
        } else if (section == "[PARS]" && first == "PAR") {
            read_par(std::span{words}.subspan(1), file);
        } else if (section == "[STRINGS]" && !words.empty()) {
            read_string(line, file);
        } else if (assigns) {
            note_change(section, line, file);
        }
    }
}

/// "Sprite subnumber" only changes which picture a frame shows, so it does not count as a gameplay
/// change. Freedoom has a few such lines.
void Dehacked::note_change(std::string_view section, std::string_view line, std::size_t file) {
    const auto* heading = std::ranges::find(headings, section, &Heading::first);
    if (heading != headings.end() && !heading->second.empty() &&
        !upper_case(line).starts_with("SPRITE SUBNUMBER")) {
        changes_[file].emplace(heading->second);
    }
}

void Dehacked::read_string(std::string_view line, std::size_t file) {
    if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
        entries_[upper_case(trimmed(line.substr(0, equals)))] = {
            unescaped(trimmed(line.substr(equals + 1))), file};
    }
}

/// `words` is an episode, a map and the seconds; or just a map and the seconds.
void Dehacked::read_par(std::span<const std::string_view> words, std::size_t file) {
    const auto number = [&](std::size_t i) { return to_integer(words[i]).value_or(0); };
    if (words.size() == 2 || words.size() == 3) {
        entries_[words.size() == 2 ? fmt::format("PAR_{}", number(0))
                                   : fmt::format("PAR_E{}M{}", number(0), number(1))] = {
            std::string{words.back()}, file};
    }
}

void Dehacked::read_replacement(std::string_view old_text, std::string_view new_text,
                                std::size_t file) {
    if (const auto map = map_in(old_text)) {
        entries_["HUSTR_" + *map] = {std::string{new_text.substr(0, new_text.find('\n'))}, file};
    } else if (new_text != old_text) {
        changes_[file].emplace("text"); // This may rename a sprite, a sound or a song.
    }
}

std::string Dehacked::find(std::string_view name, std::size_t file) const {
    const auto found = entries_.find(name);
    return found != entries_.end() && found->second.file >= file ? found->second.text : "";
}

std::string Dehacked::text(std::string_view name) const {
    return find(name, 0);
}

std::string Dehacked::title(std::string_view map, std::size_t file) const {
    // Plutonia's titles are under PHUSTR_, and TNT's under THUSTR_.
    for (const char* prefix : {"HUSTR_", "PHUSTR_", "THUSTR_"}) {
        if (const std::string text = find(prefix + short_name(map), file); !text.empty()) {
            const std::size_t start = map_in(text) ? text.find(':') + 1 : 0;
            return std::string{trimmed(std::string_view{text}.substr(start))};
        }
    }
    return "";
}

std::optional<int> Dehacked::par_seconds(std::string_view map, std::size_t file) const {
    const auto seconds = to_integer(find("PAR_" + short_name(map), file));
    return seconds > 0 ? seconds : std::nullopt;
}

} // namespace doom

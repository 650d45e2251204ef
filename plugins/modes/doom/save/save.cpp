#include "save/save.hpp"

#include "common/nesting.hpp"
#include "save/state.hpp"
#include "support/abi.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <zlib.h>

namespace doom {
namespace {

using nlohmann::json;
using support::Failure;

constexpr const char* format_name = "agdoom.doom";

/// What a level at the limits of a map comes to, with room to spare. Each takes 100 bytes to hold.
constexpr std::size_t most_values = 6'000'000;

std::uint32_t checksum_of(std::string_view text, std::uint32_t so_far = 0) {
    return static_cast<std::uint32_t>(
        crc32_z(so_far, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

/// The JSON with each list and object below the top emptied, which is quick to parse however large
/// the text is. It breaks off where the top has more members than any save's.
std::string outline_of(std::string_view text) {
    constexpr int most_members = 1000;
    std::string outline;
    int depth = 0;
    int members = 0;
    bool is_quoted = false;
    bool is_escaped = false;
    for (const char next : text) {
        const char mark = is_quoted ? '\0' : next;
        depth -= mark == ']' || mark == '}' ? 1 : 0;
        if (depth <= 1) {
            if (mark == ',' && ++members > most_members) {
                break;
            }
            outline += next;
        }
        depth += mark == '[' || mark == '{' ? 1 : 0;
        is_quoted = is_quoted != (next == '"' && !is_escaped);
        is_escaped = is_quoted && next == '\\' && !is_escaped;
    }
    return outline;
}

/// The version that a save of ours claims, or 0. A later format may be past this one's limits.
double claimed_version(std::string_view text) {
    json head = json::parse(outline_of(text), nullptr, false);
    const bool is_ours = head.is_object() && head["format"] == format_name;
    return is_ours && head["version"].is_number() ? head["version"].get<double>() : 0;
}

void refuse_if_newer(double version) {
    if (version > save_version) {
        throw Failure{fmt::format("the save is of a newer format, version {:g}, and this agdoom "
                                  "reads up to version {}; upgrade it",
                                  version, save_version)};
    }
}

json parse(std::string_view text) {
    if (const auto nesting = common::nesting_of(text, common::Syntax::json);
        nesting.depth > common::nesting_limit || nesting.values > most_values) {
        refuse_if_newer(claimed_version(text));
        throw Failure{fmt::format("the save is damaged: it is over the limit of {} values, {} deep",
                                  most_values, common::nesting_limit)};
    }
    json document;
    try {
        document = json::parse(text);
    } catch (const json::parse_error& error) {
        throw Failure{fmt::format("the save is damaged: it is cut short or not JSON, at byte {}",
                                  std::min(error.byte, text.size()))};
    } catch (const json::exception&) {
        throw Failure{"the save is damaged: it has a number that is too large"};
    }
    if (!document.contains("format") || document["format"] != format_name) {
        throw Failure{"the save is damaged, or is not one of this game's"};
    }
    int version = 0;
    Node{document, Node::Way::reading}.required("version").transfer(version, {1, 1e9});
    refuse_if_newer(version);
    return document;
}

/// Of the very bytes that were summed when the save was written, if it has not been reformatted.
std::uint32_t checksum_as_written(std::string_view text) {
    text.remove_prefix(text.find(',') + 1);
    return checksum_of(text.substr(0, text.rfind('}') + 1), checksum_of("{"));
}

/// The checksum is of the rest, with its keys sorted and no spaces. The file's own bytes are tried
/// first, since another release of the JSON library may spell a number otherwise. A save with no
/// checksum is taken to have been edited on purpose.
bool is_intact(json& document, std::string_view text) {
    if (!document.contains("checksum")) {
        return true;
    }
    const json claimed = document["checksum"];
    document.erase("checksum");
    return claimed == checksum_as_written(text) || claimed == checksum_of(document.dump());
}

void transfer_wads(const Node& node, std::vector<Fingerprint>& wads) {
    node.each(wads, [](const Node& item, Fingerprint& wad) {
        item["name"].transfer(wad.name);
        item["size"].transfer(wad.size);
        item["crc32"].transfer(wad.crc32);
    });
}

std::string list_of(std::span<const Fingerprint> wads) {
    std::vector<std::string> names;
    for (const Fingerprint& wad : wads) {
        names.push_back(fmt::format("{} (checksum {})", wad.name, wad.crc32));
    }
    return names.empty() ? "no WAD" : fmt::to_string(fmt::join(names, ", "));
}

void check_wads(const Node& node, std::span<const Fingerprint> loaded) {
    std::vector<Fingerprint> needed;
    transfer_wads(node, needed);
    if (!std::ranges::equal(needed, loaded, [](const Fingerprint& a, const Fingerprint& b) {
            return a.size == b.size && a.crc32 == b.crc32;
        })) {
        throw Failure{fmt::format("the save is for other WADs: it needs {}, and this game has {}",
                                  list_of(needed), list_of(loaded))};
    }
}

std::unique_ptr<Game> read_game(const Node& root, const Content& content,
                                std::span<const Fingerprint> wads) {
    check_wads(root.required("wads"), wads);
    Progress progress;
    transfer_progress(root.required("game"), progress);
    auto game = std::make_unique<Game>(content, std::move(progress));
    transfer_level(root.required("level"), game->level());
    return game;
}

} // namespace

std::string write_save(Game& game, std::span<const Fingerprint> wads) {
    json document{{"format", format_name}, {"version", save_version}};
    const Node root{document, Node::Way::writing};
    std::vector<Fingerprint> prints{wads.begin(), wads.end()};
    Progress progress = game.progress();
    transfer_wads(root["wads"], prints);
    transfer_progress(root["game"], progress);
    transfer_level(root["level"], game.level());
    const std::string text = document.dump();
    return fmt::format("{{\"checksum\":{},{}\n", checksum_of(text),
                       std::string_view{text}.substr(1));
}

std::unique_ptr<Game> read_save(std::string_view text, const Content& content,
                                std::span<const Fingerprint> wads) {
    json document = parse(text);
    const Node root{document, Node::Way::reading};
    if (is_intact(document, text)) {
        return read_game(root, content, wads);
    }
    // Reading may tell where the damage is, but must not pass it off as a missing WAD or plugin.
    std::string message = "the save is damaged: its checksum does not match";
    try {
        read_game(root, content, wads);
    } catch (const Failure& failure) {
        const std::string cause = failure.what();
        message = cause.starts_with("the save is damaged") ? cause : message + ", and " + cause;
    }
    throw Failure{message};
}

bool is_newer_save(std::string_view text) {
    return claimed_version(text) > save_version;
}

SaveSummary summarize_save(std::string_view text) {
    json document = parse(text);
    const Node root{document, Node::Way::reading};
    SaveSummary summary{.level = {}, .skill = LevelSettings{}.skill};
    root.required("game").required("level").transfer(summary.level);
    root["game"]["skill"].transfer(summary.skill, {1, skill_count});
    root["level"]["tick"].transfer(summary.ticks, {0, 1e9});
    return summary;
}

} // namespace doom

#include "save/save.hpp"

#include "save/state.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <zlib.h>

namespace doom {
namespace {

using nlohmann::json;
using support::Failure;

constexpr const char* format_name = "agdoom.doom";

/// Enough for a save of the largest map allowed, with room to spare. Each parsed value takes 100
/// bytes of memory.
constexpr support::JsonLimits limits{.depth = 32, .values = 6'000'000};

std::uint32_t checksum_of(std::string_view text, std::uint32_t so_far = 0) {
    return static_cast<std::uint32_t>(
        crc32_z(so_far, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

/// The save's format version, or 0 if the text is not our save. It works from a summary because a
/// later format may be too large to parse within `limits`.
double claimed_version(support::JsonSummary summary) {
    return summary.texts["format"] == format_name ? summary.numbers["version"] : 0;
}

void refuse_if_newer(double version) {
    if (version > save_version) {
        throw Failure{fmt::format("the save is of a newer format, version {:g}, and this agdoom "
                                  "reads up to version {}; upgrade it",
                                  version, save_version)};
    }
}

json parse(std::string_view text) {
    if (const auto summary = support::summarize_json(text, limits); !summary.is_within_limits) {
        refuse_if_newer(claimed_version(summary));
        throw Failure{fmt::format("the save is damaged: it is over the limit of {} values, {} deep",
                                  limits.values, limits.depth)};
    }
    json document;
    try {
        document = support::parse_json(text);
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

/// The checksum of the file's own bytes, less its "checksum" member. It matches the stored one
/// unless the file has been reformatted.
std::uint32_t checksum_as_written(std::string_view text) {
    text.remove_prefix(text.find(',') + 1);
    return checksum_of(text.substr(0, text.rfind('}') + 1), checksum_of("{"));
}

/// The stored checksum covers the rest of the save, with keys sorted and no spaces. The file's own
/// bytes are tried first, since another release of the JSON library may format a number
/// differently. A save with no checksum is assumed to have been edited on purpose.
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
        item["path_crc32"].transfer(wad.path_crc32);
        item["maps"].maybe(wad.maps, [](const Node& list, std::vector<std::uint32_t>& maps) {
            list.each(maps, [](const Node& map, std::uint32_t& sum) { map.transfer(sum); });
            std::ranges::sort(maps);
        });
    });
}

void transfer_mods(const Node& node, std::vector<support::Mod>& mods) {
    node.each(mods, [](const Node& item, support::Mod& mod) {
        item.required("id").transfer(mod.id);
        item.required("name").transfer(mod.name);
        item["version"].transfer(mod.version);
        item.required("checksum").transfer(mod.checksum);
    });
}

/// Whether the loaded map is the one that was saved. Version 1 saves have no map checksum, so if
/// their WADs have changed, the map only has to have the same number of sectors and lines.
bool is_same_map(const Node& root, const Game& game, std::span<const Fingerprint> loaded) {
    const MapSource& source = game.progress().source;
    std::vector<Fingerprint> saved;
    transfer_wads(root.required("wads"), saved);
    if (source.text || std::ranges::equal(saved, loaded, &Fingerprint::has_same_bytes)) {
        return true;
    }
    std::optional<std::uint32_t> checksum;
    root["game"]["map_crc32"].maybe(
        checksum, [](const Node& node, std::uint32_t& sum) { node.transfer(sum); });
    if (checksum) {
        return checksum == game.content().map_catalog.checksum(source.level);
    }
    const Map& map = game.level().world().map;
    std::string seen;
    root["level"]["seen"].transfer(seen);
    return root["level"].required("sectors").length(0) == map.sectors.size() &&
           !map.lines.empty() && std::ssize(seen) == map.lines.back().number + 1;
}

std::vector<Arsenal::Snapshot> snapshot_arsenals(Level& level) {
    std::vector<Arsenal::Snapshot> arsenals;
    for (const Entity player : level.world().players) {
        arsenals.push_back(level.arsenal(player).snapshot());
    }
    return arsenals;
}

std::unique_ptr<Game> read_game(const Node& root, const Content& content,
                                std::span<const Fingerprint> wads, Resume resume,
                                std::vector<std::string>& remarks) {
    std::ignore = root.required("wads");
    Progress progress;
    transfer_progress(root.required("game"), progress);
    if (resume == Resume::at_level_start) {
        progress.epilogue = Progress::Epilogue::none;
        progress.ticks_over = 0;
        return std::make_unique<Game>(content, std::move(progress));
    }
    auto game = std::make_unique<Game>(content, std::move(progress), resume);
    if (!is_same_map(root, *game, wads)) {
        const std::string& level = game->progress().source.level;
        throw MapChanged{fmt::format("{} in {} has changed since this save was made", level,
                                     content.map_catalog.file_name_of(level))};
    }
    World& world = game->level().world();
    std::vector<Arsenal::Snapshot> arsenals = snapshot_arsenals(game->level());
    transfer_level(root.required("level"), world, arsenals);
    for (std::size_t i = 0; i < arsenals.size(); ++i) {
        game->level().arsenal(world.players[i]).restore(arsenals[i]);
    }
    std::vector<RulesRunner::Snapshot> rules;
    transfer_snapshots(root["level"]["rules"], rules);
    for (const std::string& id : game->rules().restore(rules)) {
        remarks.push_back(fmt::format(
            "this save was made with the plugin {}, which is missing or switched off", id));
    }
    for (const Entity player :
         world.players) { // Only a plugin that runs could take its text down again.
        std::erase_if(world.entities.get<Player>(player).notes, [&](const HudNote& note) {
            return std::ranges::count(content.rules_plugins, note.plugin, &PluginLink::id) +
                       std::ranges::count(content.weapons, note.plugin, &PluginLink::id) ==
                   0;
        });
    }
    return game;
}

/// With other mods or patches, a save that does not fit is not damaged.
std::unique_ptr<Game> read_with_mods(const Node& root, const Content& content,
                                     std::span<const Fingerprint> wads, Resume resume,
                                     std::vector<std::string>& remarks) {
    std::vector<support::Mod> saved;
    transfer_mods(root["mods"], saved);
    if (const std::string missing = support::missing_mods(saved, content.mods); !missing.empty()) {
        throw Failure{missing};
    }
    std::string level;
    root["game"]["level"].transfer(level);
    std::string changes = support::changed_mods(saved, content.mods_for(level));
    std::string patches;
    root["patches"].transfer(patches);
    if (changes.empty() && !patches.empty() && patches != content.rules.patch_files) {
        changes = "this save was made with the DeHackEd changes of " + patches;
    }
    if (changes.empty()) {
        return read_game(root, content, wads, resume, remarks);
    }
    remarks.push_back(changes);
    try {
        return read_game(root, content, wads, resume, remarks);
    } catch (const MapChanged&) {
        throw;
    } catch (const Failure& failure) {
        const std::string_view cause = failure.what();
        const std::string_view damaged = "the save is damaged: ";
        throw Failure{fmt::format("{}, and it no longer fits: {}", changes,
                                  cause.substr(cause.starts_with(damaged) ? damaged.size() : 0))};
    }
}

} // namespace

std::function<std::string()> prepare_save(Game& game, std::span<const Fingerprint> wads,
                                          const std::string& name) {
    json document{{"format", format_name}, {"version", save_version}};
    const Node root{document, Node::Way::writing};
    std::vector<Fingerprint> prints{wads.begin(), wads.end()};
    Progress progress = game.progress();
    transfer_wads(root["wads"], prints);
    transfer_progress(root["game"], progress);
    if (!name.empty()) {
        document["game"]["name"] = name;
    }
    if (!progress.source.text) {
        document["game"]["map_crc32"] = game.content().map_catalog.checksum(progress.source.level);
    }
    std::vector<RulesRunner::Snapshot> rules = game.rules().snapshot();
    transfer_snapshots(root["level"]["rules"], rules);
    std::vector<support::Mod> mods = game.content().mods_for(progress.source.level);
    transfer_mods(root["mods"], mods);
    std::erase_if(mods, [&](const support::Mod& mod) {
        return mod.is_episode || !game.content().map_catalog.has_maps_of(mod.id);
    });
    transfer_mods(root["mods_with_maps"], mods);
    if (std::string patches = game.content().rules.patch_files; !patches.empty()) {
        root["patches"].transfer(patches);
    }
    return [start = std::move(document), world = std::make_shared<World>(game.level().world()),
            arsenals = snapshot_arsenals(game.level())]() mutable {
        json whole = std::move(start);
        transfer_level(Node{whole, Node::Way::writing}["level"], *std::exchange(world, nullptr),
                       arsenals);
        const std::string text = whole.dump();
        return fmt::format("{{\"checksum\":{},{}\n", checksum_of(text),
                           std::string_view{text}.substr(1));
    };
}

std::string write_save(Game& game, std::span<const Fingerprint> wads, const std::string& name) {
    return prepare_save(game, wads, name)();
}

std::unique_ptr<Game> read_save(std::string_view text, const Content& content,
                                std::span<const Fingerprint> wads, Resume resume,
                                std::vector<std::string>* remarks) {
    json document = parse(text);
    const Node root{document, Node::Way::reading};
    std::vector<std::string> unwanted;
    if (is_intact(document, text)) {
        return read_with_mods(root, content, wads, resume,
                              remarks != nullptr ? *remarks : unwanted);
    }
    // Read it anyway to locate the damage, but never report damage as just a missing WAD or plugin.
    std::string message = "the save is damaged: its checksum does not match";
    try {
        read_game(root, content, wads, Resume::where_saved, unwanted);
    } catch (const Failure& failure) {
        const std::string cause = failure.what();
        message = cause.starts_with("the save is damaged") ? cause : message + ", and " + cause;
    }
    throw Failure{message};
}

bool is_newer_save(std::string_view text) {
    return claimed_version(support::summarize_json(text, limits)) > save_version;
}

SaveSummary summarize_save(std::string_view text) {
    json document = parse(text);
    const Node root{document, Node::Way::reading};
    SaveSummary summary{.level = {}, .skill = LevelSettings{}.skill};
    transfer_wads(root.required("wads"), summary.wads);
    root.required("game").required("level").transfer(summary.level);
    root["game"]["skill"].transfer(summary.skill, {1, skill_count});
    root["game"]["name"].transfer(summary.name);
    transfer_mods(root["mods_with_maps"], summary.campaigns);
    root["level"]["tick"].transfer(summary.ticks, {0, 1e9});
    return summary;
}

/// Keys are written in sorted order, so all that a summary needs lies before game.text_map and from
/// level.tick on. Spliced together, the two ends parse as a small save.
std::optional<SaveSummary> summarize_save(std::string_view head, std::string_view tail) {
    const std::size_t cut = head.find(R"(,"text_map":)");
    const std::size_t rest = tail.rfind(R"(,"tick":)");
    if (cut == std::string_view::npos || rest == std::string_view::npos) {
        return std::nullopt;
    }
    try {
        return summarize_save(
            fmt::format(R"({}}},"level":{{{})", head.substr(0, cut), tail.substr(rest + 1)));
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace doom

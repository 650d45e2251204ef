#include "wad/known_wads.hpp"

#include "support/text/text.hpp"

#include <algorithm>

#include <fnmatch.h>

namespace doom {
namespace {

using support::Record;

std::vector<std::string> listed_in(const std::string& text) {
    const auto words = support::words_of(text);
    return {words.begin(), words.end()};
}

/// Reads the maps and route of the entry named by `like` first, then overrides them with its own.
void read_maps_and_route(const Record& table, const std::string& id, KnownWad& known) {
    const Record entry = table.child(id);
    if (entry.has("like")) {
        read_maps_and_route(table, entry.text("like"), known);
    }
    for (const Record& facts : entry.child("maps").children()) {
        facts.allow_only("title par sky music single_player_thing episode");
        KnownMap& map = known.maps[support::upper_case(facts.name())];
        map = {facts.text("title", map.title),
               facts.integer("par", {0, 86'400}, map.par_seconds),
               support::upper_case(facts.text("sky", map.sky)),
               support::upper_case(facts.text("music", map.music)),
               facts.integer("single_player_thing", {0, 1e6}, map.single_player_thing),
               facts.text("episode", map.episode)};
    }
    for (const auto& [map, exits] : read_route(entry.child("route"))) {
        known.route[map] = exits;
    }
}

KnownWad read_known_wad(const Record& table, const std::string& id) {
    const Record entry = table.inheriting_child(id); // throws if the `like` keys form a cycle
    entry.allow_only("like name files lumps rank under_add_ons pwad_magic last_map maps route");
    KnownWad known;
    known.name = entry.text("name");
    known.files = listed_in(support::lower_case(entry.text("files")));
    known.lumps = listed_in(support::upper_case(entry.text("lumps")));
    known.rank = entry.integer("rank", {1, 1000}, 0);
    known.fitness =
        entry.choice<KnownWad::Fitness>("under_add_ons", "original substitute partial", "original");
    known.pwad_magic = entry.flag("pwad_magic");
    known.last_map = support::upper_case(entry.text("last_map", ""));
    read_maps_and_route(table, id, known);
    return known;
}

} // namespace

bool KnownWad::is_named(const std::filesystem::path& file) const {
    const std::string file_name = support::lower_case(file.filename().string());
    return std::ranges::any_of(files, [&](const std::string& pattern) {
        return fnmatch(pattern.c_str(), file_name.c_str(), 0) == 0;
    });
}

std::vector<KnownWad> read_known_wads(const Record& table) {
    std::vector<KnownWad> known;
    for (const std::string& id : table.keys()) {
        known.push_back(read_known_wad(table, id));
    }
    std::ranges::stable_sort(known, {}, &KnownWad::rank);
    return known;
}

const KnownWad* identify(std::span<const KnownWad> known, const Wad& wad, std::size_t file) {
    const auto has = [&](std::string_view name) {
        const auto versions = wad.versions(name);
        return std::ranges::any_of(versions, [&](const Lump* lump) { return lump->file == file; });
    };
    const std::filesystem::path path = wad.paths().at(file);
    const KnownWad* best = nullptr;
    for (const KnownWad& each : known) {
        // A game built on Doom II has all of Doom II's lump names, plus a DEHACKED lump. So a file
        // with an unexpected DEHACKED lump must also match by its file name.
        const bool may_be_renamed =
            each.is_iwad() && (!has("DEHACKED") || std::ranges::count(each.lumps, "DEHACKED") > 0);
        if (each.is_iwad() == (file == 0) && (may_be_renamed || each.is_named(path)) &&
            std::ranges::all_of(each.lumps, has) &&
            (best == nullptr || each.lumps.size() > best->lumps.size())) {
            best = &each;
        }
    }
    return best;
}

} // namespace doom

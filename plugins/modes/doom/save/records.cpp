#include "save/records.hpp"

#include "save/node.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/json.hpp"

namespace doom {
namespace {

constexpr const char* records_folder = "doom-records";
/// Past the slots of saved games, so that no list of those has it.
constexpr std::uint32_t records_slot = 100;
constexpr int records_version = 1;
constexpr support::JsonLimits records_limits{.depth = 8, .values = 1'000'000};

struct NewerRecords : support::Failure {
    using Failure::Failure;
};

void transfer_records(const Node& root, std::map<std::string, Best>& table) {
    int version = records_version;
    root.required("version").transfer(version, {1, 1e9});
    if (version > records_version) {
        throw NewerRecords{"a newer agdoom wrote the records, so they are left alone"};
    }
    std::vector<std::pair<std::string, Best>> rows{table.begin(), table.end()};
    root["levels"].each(rows, [](const Node& item, std::pair<std::string, Best>& row) {
        item.required("level").transfer(row.first);
        item.required("ticks").transfer(row.second.ticks, {0, 1e9});
        item.required("skill").transfer(row.second.skill, {1, skill_count});
        item["all_kills"].transfer(row.second.all_kills);
        item["all_secrets"].transfer(row.second.all_secrets);
    });
    table = {rows.begin(), rows.end()};
}

} // namespace

Medal medal_for(int ticks, std::optional<int> par_seconds) {
    if (!par_seconds) {
        return Medal::none;
    }
    const int seconds = ticks / ticks_a_second;
    if (seconds <= *par_seconds) {
        return Medal::gold;
    }
    return seconds <= 2 * *par_seconds ? Medal::silver : Medal::bronze;
}

Records::Records(const agd_host* host, const Content& content)
    : host_(host),
      saves_(support::extension<agd_host_saves>(host, AGD_HOST_SAVES)),
      content_(content) {}

std::string Records::key_of(const std::string& level) const {
    const MapCatalog& maps = content_.map_catalog;
    const auto [entry, is_new] = keys_.try_emplace(level);
    if (is_new && (maps.in_wad(level) || maps.is_mod_map(level))) {
        entry->second =
            maps.in_wad(level) ? fmt::format("{} {:08x}", level, maps.checksum(level)) : level;
        for (const support::Mod& mod : content_.mods_for(level)) {
            entry->second += '+' + mod.id;
        }
        if (const std::string& patches = content_.rules.patch_files; !patches.empty()) {
            entry->second += '+' + patches;
        }
    }
    return entry->second;
}

Records::Table Records::read() const {
    Table table;
    if (saves_.written_at(host_, records_folder, records_slot) == 0) {
        return table;
    }
    const char* text = nullptr;
    if (const char* complaint = saves_.read(host_, records_folder, records_slot, &text)) {
        throw support::Failure{complaint};
    }
    if (!support::summarize_json(text, records_limits).is_within_limits) {
        throw support::Failure{"it is too large"};
    }
    try {
        nlohmann::json document = support::parse_json(text);
        transfer_records({document, Node::Way::reading}, table);
    } catch (const nlohmann::json::exception&) {
        throw support::Failure{"it is cut short or not JSON"};
    }
    return table;
}

std::optional<Best> Records::best(const std::string& level) const {
    try {
        if (!table_) {
            table_ = read();
        }
    } catch (const support::Failure&) {
        table_.emplace(); // `add` tells the player.
    }
    const auto found = table_->find(key_of(level));
    return found != table_->end() ? std::optional{found->second} : std::nullopt;
}

void Records::add(const Game& game) {
    const Progress& progress = game.progress();
    const std::string key = key_of(progress.source.level);
    if (key.empty() || progress.cheated || !progress.settings.monsters) {
        return;
    }
    Table table;
    try {
        table = read(); // Another running agdoom may have added to it.
    } catch (const NewerRecords&) {
        throw;
    } catch (const support::Failure& failure) {
        const char* kept = nullptr;
        if (const char* complaint = saves_.set_aside(host_, records_folder, records_slot, &kept)) {
            throw support::Failure{complaint};
        }
        host_->log(host_, AGD_LOG_NOTICE,
                   fmt::format("the records start afresh, and the old file is now {}: {}", kept,
                               failure.what())
                       .c_str());
    }

    const World& world = game.level().world();
    Best& best = table.try_emplace(key, Best{world.tick, world.skill}).first->second;
    if (world.tick < best.ticks) {
        best.ticks = world.tick;
        best.skill = world.skill;
    }
    const auto is_full = [](const Score& score) { return score.found >= score.total; };
    best.all_kills = best.all_kills || is_full(world.level_stats.kills);
    best.all_secrets = best.all_secrets || is_full(world.level_stats.secrets);

    nlohmann::json document{{"format", "agdoom.records"}};
    transfer_records({document, Node::Way::writing}, table);
    table_ = std::move(table);
    const std::string text = document.dump(1, ' ', true, nlohmann::json::error_handler_t::replace);
    if (const char* complaint = saves_.write(host_, records_folder, records_slot, text.c_str())) {
        throw support::Failure{complaint};
    }
}

} // namespace doom

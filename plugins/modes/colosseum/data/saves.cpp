#include "data/saves.hpp"

#include "data/json_object.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>

namespace colosseum {
namespace {

using Written = nlohmann::ordered_json;

/// Version 2 adds a run's mods. A save without them is written as version 1, which 1.0 can open.
constexpr int save_version = 2;

Written heading(std::string_view kind, int version = 1) {
    return {{"format", kind}, {"version", version}};
}

JsonObject open_save(const support::TextFile& file, std::string_view kind,
                     int newest = save_version) {
    JsonObject save{file};
    if (save.text("format", "") != kind) {
        save.fail(fmt::format("it is not a {}", kind));
    }
    if (const int version = save.integer("version", 1, largest_number); version > newest) {
        throw UnfitSave{fmt::format(
            "{}: the save is of a newer format, version {}, and this agdoom reads up to {}. It is "
            "left as it is, and nothing is saved in its place; upgrade agdoom, or move the file.",
            file.name, version, newest)};
    }
    return save;
}

Written write_items(const std::vector<Item>& items) {
    Written list = Written::array();
    for (const Item& item : items) {
        list.push_back({{"id", item.kind->id}});
        if (item.prefix != nullptr) {
            list.back()["prefix"] = item.prefix->id;
        }
    }
    return list;
}

template <class Kind>
const Kind* look_up(const JsonObject& entry, std::string_view key, const std::vector<Kind>& kinds) {
    const Kind* found = find_by_id(kinds, entry.text(key));
    if (found == nullptr) {
        entry.fail(fmt::format("the game has no {} '{}'", key, entry.text(key)));
    }
    return found;
}

std::vector<Item> read_items(const JsonObject& save, std::string_view key, int most,
                             const Content& content) {
    std::vector<Item> items;
    for (const JsonObject& entry : save.list(key)) {
        entry.allow_only("id prefix");
        items.push_back(
            {look_up(entry, "id", content.items),
             entry.has("prefix") ? look_up(entry, "prefix", content.prefixes) : nullptr});
    }
    if (!save.has(key) || std::ssize(items) > most) {
        save.fail(fmt::format("{} must be a list of {} items at most", key, most));
    }
    return items;
}

/// A fighter's stats and afflictions are not saved, since they are recomputed from the run.
Written write_fighter(const Fighter& fighter) {
    Written conditions = Written::array();
    for (const Status status : every<Status>) {
        if (fighter.has(status)) {
            conditions.push_back({{"status", name_of(status)},
                                  {"turns", fighter.conditions[status].turns},
                                  {"damage", fighter.conditions[status].damage}});
        }
    }
    return {{"health", fighter.health},
            {"armor", fighter.armor},
            {"fury", fighter.fury},
            {"conditions", conditions}};
}

Fighter read_fighter(const JsonObject& entry, int least_health) {
    entry.allow_only("health armor fury conditions");
    Fighter fighter;
    fighter.health = entry.integer("health", least_health, largest_number);
    fighter.armor = entry.integer("armor", 0, largest_number);
    fighter.fury = entry.integer("fury", 0, largest_number);
    for (const JsonObject& condition : entry.list("conditions")) {
        condition.allow_only("status turns damage");
        fighter.conditions[condition.choice<Status>("status")] = {
            condition.integer("turns", 1, largest_number),
            condition.integer("damage", 0, largest_number)};
    }
    return fighter;
}

Written write_fight(const BattleState& fight) {
    Written written{{"round", fight.round},
                    {"guard", fight.guard},
                    {"player", write_fighter(fight.player())},
                    {"enemy", write_fighter(fight.enemy())}};
    if (fight.intent) {
        written["intent"] = {{"deed", name_of(fight.intent->deed)},
                             {"risk", name_of(fight.intent->risk)}};
    }
    return written;
}

/// The enemy may be dead in a saved fight, but never the player: a defeat deletes the save.
BattleState read_fight(const JsonObject& entry) {
    entry.allow_only("round guard player enemy intent");
    BattleState fight;
    fight.round = entry.integer("round", 1, largest_number);
    fight.guard = entry.integer("guard", 0, largest_number);
    fight.fighters[Side::player] = read_fighter(entry.child("player"), 1);
    fight.fighters[Side::enemy] = read_fighter(entry.child("enemy"), 0);
    if (entry.has("intent")) {
        const JsonObject intent = entry.child("intent");
        fight.intent = {intent.choice<MoveType>("deed"), intent.choice<Risk>("risk")};
    }
    return fight;
}

std::uint64_t read_rng(const JsonObject& save) {
    const std::string digits = save.text("chance");
    std::uint64_t state = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), state, 16);
    if (error != std::errc{} || end != digits.data() + digits.size()) {
        save.fail("chance must be up to 16 hex digits");
    }
    return state;
}

} // namespace

std::string write_run(const Run& run, std::span<const support::Mod> mods) {
    std::vector<Item> worn;
    for (const std::optional<Item>& item : run.worn.values) {
        if (item) {
            worn.push_back(*item);
        }
    }
    Written modifiers = Written::array();
    for (const Modifier& modifier : run.modifiers) {
        modifiers.push_back({{"stat", name_of(modifier.stat)},
                             {"flat", modifier.flat},
                             {"percent", modifier.percent}});
    }
    Written save = heading("colosseum run", mods.empty() ? 1 : save_version);
    for (const support::Mod& mod : mods) {
        save["mods"].push_back({{"id", mod.id},
                                {"name", mod.name},
                                {"version", mod.version},
                                {"checksum", mod.checksum}});
    }
    save.update({{"player", run.hero->id},
                 {"ascension", run.ascension},
                 {"stage", run.stage},
                 {"phase", name_of(run.phase)},
                 {"health", run.health},
                 {"gold", run.gold},
                 {"fights_won", run.fights_won},
                 {"worn", write_items(worn)},
                 {"bag", write_items(run.bag)},
                 {"modifiers", modifiers},
                 {"enemy", run.enemy->id},
                 {"offers", write_items(run.offers)},
                 {"rerolls", run.rerolls},
                 {"chance", fmt::format("{:016x}", run.rng.state())}});
    if (run.fight) {
        save["fight"] = write_fight(*run.fight);
    }
    return save.dump(1) + '\n';
}

std::vector<support::Mod> read_mods_of_run(const support::TextFile& file) {
    std::vector<support::Mod> mods;
    for (const JsonObject& entry : open_save(file, "colosseum run").list("mods")) {
        mods.push_back(
            {entry.text("id"), entry.text("name"), entry.text("version"), entry.text("checksum")});
    }
    return mods;
}

Run read_run(const support::TextFile& file, const Content& content) {
    const JsonObject save = open_save(file, "colosseum run");
    save.allow_only(
        "format version player ascension stage phase health gold fights_won worn bag modifiers "
        "enemy offers rerolls chance fight mods");
    Run run;
    run.hero = look_up(save, "player", content.heroes);
    run.ascension = save.integer("ascension", 0, content.tuning.last_ascension());
    run.stage = save.integer("stage", 1, largest_number);
    run.phase = save.choice<Phase>("phase");
    run.health = save.integer("health", 1, largest_number);
    run.gold = save.integer("gold", 0, largest_number);
    run.fights_won = save.integer("fights_won", 0, largest_number);
    for (const Item& item : read_items(save, "worn", gear_slots, content)) {
        if (item.slot() == Slot::consumable || std::exchange(run.worn[item.slot()], item)) {
            save.fail(fmt::format("'{}' has no place to be worn", item.kind->id));
        }
    }
    run.bag = read_items(save, "bag", largest_bag, content);
    for (const JsonObject& entry : save.list("modifiers")) {
        run.modifiers.push_back({entry.choice<Stat>("stat"), entry.integer("flat", -1000, 1000),
                                 entry.integer("percent", -100, 1000)});
    }
    run.enemy = look_up(save, "enemy", content.enemies);
    const bool has_spoils = run.phase == Phase::spoils || run.phase == Phase::triumph;
    run.offers = read_items(save, "offers", has_spoils ? most_spoils : most_wares, content);
    if (has_spoils && run.offers.empty()) {
        save.fail("offers is empty, but a fight leaves spoils");
    }
    run.rerolls = save.integer("rerolls", 0, largest_number);
    run.rng = support::Rng{read_rng(save)};
    if (run.phase == Phase::battle && save.has("fight")) {
        run.fight = read_fight(save.child("fight"));
    }
    heal(content.tuning, run, 0);
    return run;
}

std::string write_career(const Career& career) {
    Written save = heading("colosseum career");
    save.update({{"runs", career.runs},
                 {"wins", career.wins},
                 {"best_stage", career.best_stage},
                 {"ascension", career.ascension}});
    return save.dump(1) + '\n';
}

Career read_career(const support::TextFile& file) {
    const JsonObject save = open_save(file, "colosseum career", 1);
    const auto count = [&](const char* key) { return save.integer(key, 0, largest_number); };
    return {count("runs"), count("wins"), count("best_stage"), count("ascension")};
}

} // namespace colosseum

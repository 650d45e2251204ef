#include "data/saves.hpp"

#include "data/save_parts.hpp"

#include <charconv>
#include <utility>

namespace colosseum {
namespace {

/// Version 2 has mods, seeds, routes, relics, skills, favour, the bestiary and the history.
constexpr int save_version = 2;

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

template <class Kind>
Written write_ids(const std::vector<const Kind*>& kinds) {
    Written ids = Written::array();
    for (const Kind* kind : kinds) {
        ids.push_back(kind->id);
    }
    return ids;
}

template <class Kind>
std::vector<const Kind*> read_ids(const JsonObject& save, std::string_view key, std::size_t most,
                                  const std::vector<Kind>& kinds) {
    std::vector<const Kind*> found;
    for (const std::string& id : save.words(key)) {
        found.push_back(look_up(save, key, id, kinds));
    }
    if (found.size() > most) {
        save.fail(fmt::format("{} may list {} at most", key, most));
    }
    return found;
}

/// The keys of version 2 that say where the run is, and what it is to choose from.
void write_choices(const Run& run, Written& save) {
    save["routes"] = Written::array();
    for (const Route& route : run.routes) {
        Written& written = save["routes"].emplace_back(Written{{"kind", name_of(route.kind)}});
        if (route.enemy != nullptr) {
            written["enemy"] = route.enemy->id;
        } else if (route.encounter != nullptr) {
            written["event"] = route.encounter->id;
        }
    }
    const bool are_skills = !run.talents.empty() && run.talents.front()->is_skill();
    save.update({{"kind", name_of(run.kind)},
                 {"events", write_ids(run.encounters)},
                 {are_skills ? "skills_offered" : "relics_offered", write_ids(run.talents)},
                 {"relics_due", run.relics_due},
                 {"skill_due", run.is_skill_due}});
}

void read_choices(const JsonObject& save, const Content& content, Run& run) {
    run.kind = save.has("kind") ? save.choice<StageKind>("kind")
                                : kind_of_stage(content.tuning, run.stage);
    for (const JsonObject& entry : save.list("routes")) {
        Route& route = run.routes.emplace_back(Route{entry.choice<StageKind>("kind")});
        if (route.kind == StageKind::event) {
            route.encounter = look_up(entry, "event", content.encounters);
        } else if (route.kind != StageKind::shop && route.kind != StageKind::rest) {
            route.enemy = look_up(entry, "enemy", content.enemies);
        }
    }
    run.encounters = read_ids(save, "events", content.encounters.size(), content.encounters);
    run.talents = save.has("skills_offered")
                      ? read_ids(save, "skills_offered", most_cards, content.skills)
                      : read_ids(save, "relics_offered", most_cards, content.relics);
    run.relics_due = save.integer("relics_due", 0, most_cards, 0);
    run.is_skill_due = save.flag("skill_due");
    const bool has_no_room = save.has("skills_offered") && run.skills.size() == most_skills;
    if ((run.phase == Phase::route && (run.routes.empty() || run.routes.size() > most_cards)) ||
        (run.phase == Phase::talent && (run.talents.empty() || has_no_room)) ||
        (run.phase == Phase::event && run.encounters.empty())) {
        save.fail(fmt::format("its phase is '{}', but it has no such choice to make",
                              name_of(run.phase)));
    }
}

} // namespace

Written heading(std::string_view kind) {
    return {{"format", kind}, {"version", save_version}};
}

JsonObject open_save(const support::TextFile& file, std::string_view kind) {
    JsonObject save{file};
    if (save.text("format", "") != kind) {
        save.fail(fmt::format("it is not a {}", kind));
    }
    if (const int version = save.integer("version", 1, largest_number); version > save_version) {
        throw UnfitSave{fmt::format(
            "{}: the save is of a newer format, version {}, and this agdoom reads up to {}. It is "
            "left as it is, and nothing is saved in its place; upgrade agdoom, or move the file.",
            file.name, version, save_version)};
    }
    return save;
}

std::uint64_t read_digits(const JsonObject& entry, std::string_view key, int base) {
    const std::string digits = entry.text(key);
    std::uint64_t number = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (error != std::errc{} || end != digits.data() + digits.size()) {
        entry.fail(fmt::format("{} must be a number of 64 bits, in base {}", key, base));
    }
    return number;
}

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
    Written save = heading("colosseum run");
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
                 {"chance", fmt::format("{:016x}", run.rng.state())},
                 {"number", run.number},
                 {"daily", run.is_daily},
                 {"favor", run.favor},
                 {"relics", write_ids(run.relics)},
                 {"skills", write_ids(run.skills)}});
    write_choices(run, save);
    if (run.seed) {
        save["seed"] = std::to_string(*run.seed);
    }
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
        "enemy offers rerolls chance fight mods seed number daily favor relics skills kind routes "
        "events "
        "relics_offered skills_offered relics_due skill_due");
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
    run.offers =
        read_items(save, "offers", run.phase == Phase::shop ? most_wares : most_spoils, content);
    if (has_spoils && run.offers.empty()) {
        save.fail("offers is empty, but a fight leaves spoils");
    }
    run.rerolls = save.integer("rerolls", 0, largest_number);
    run.rng = support::Rng{read_digits(save, "chance", 16)};
    if (save.has("seed")) {
        run.seed = read_digits(save, "seed", 10);
    }
    run.number = save.integer("number", 0, largest_number, 0);
    run.is_daily = save.flag("daily");
    run.favor = save.integer("favor", 0, largest_number, content.tuning.starting_favor);
    run.relics = read_ids(save, "relics", content.relics.size(), content.relics);
    run.skills = read_ids(save, "skills", most_skills, content.skills);
    if (!save.has("skills")) {
        catch_up(content, run);
    }
    read_choices(save, content, run);
    if (run.phase == Phase::battle && save.has("fight")) {
        run.fight = read_fight(save.child("fight"), content);
    }
    heal(content.tuning, run, 0);
    return run;
}

} // namespace colosseum

#include "data/saves.hpp"

#include "data/entry.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace colosseum {
namespace {

using Written = nlohmann::ordered_json;

constexpr int save_version = 1;
constexpr std::size_t most_saved_items = 12;
constexpr std::size_t most_saved_offers = 6;

Written heading(std::string_view kind) {
    return {{"format", kind}, {"version", save_version}};
}

Entry open_save(const support::TextFile& file, std::string_view kind) {
    Entry save{file};
    if (save.text("format", "") != kind) {
        save.fail(fmt::format("it is not a {}", kind));
    }
    if (save.integer("version", 1, largest_number) > save_version) {
        save.fail("it is from a later agdoom");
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
const Kind* look_up(const Entry& entry, std::string_view key, const std::vector<Kind>& kinds) {
    const Kind* found = find_by_id(kinds, entry.text(key));
    if (found == nullptr) {
        entry.fail(fmt::format("the game has no {} '{}'", key, entry.text(key)));
    }
    return found;
}

std::vector<Item> read_items(const Entry& save, std::string_view key, std::size_t most,
                             const Content& content) {
    std::vector<Item> items;
    for (const Entry& entry : save.list(key)) {
        entry.allow_only("id prefix");
        items.push_back(
            {look_up(entry, "id", content.items),
             entry.has("prefix") ? look_up(entry, "prefix", content.prefixes) : nullptr});
    }
    if (!save.has(key) || items.size() > most) {
        save.fail(fmt::format("{} must be a list of {} items at most", key, most));
    }
    return items;
}

std::uint64_t read_chance(const Entry& save) {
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

std::string write_run(const Run& run) {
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
    Written steps = Written::array();
    for (const Step& step : run.steps) {
        steps.push_back(step.item != nullptr ? Written{{"item", step.item->id}}
                                             : Written{{"deed", name_of(step.move.deed)},
                                                       {"risk", name_of(step.move.risk)}});
    }
    Written save = heading("colosseum run");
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
                 {"opening_health", run.opening_health},
                 {"steps", steps},
                 {"chance", fmt::format("{:016x}", run.chance.state())}});
    return save.dump(1) + '\n';
}

Run read_run(const support::TextFile& file, const Content& content) {
    const Entry save = open_save(file, "colosseum run");
    save.allow_only(
        "format version player ascension stage phase health gold fights_won worn bag modifiers "
        "enemy offers rerolls opening_health steps chance");
    Run run;
    run.hero = look_up(save, "player", content.heroes);
    run.ascension =
        save.integer("ascension", 0, static_cast<int>(content.tuning.ascensions.size()));
    run.stage = save.integer("stage", 1, largest_number);
    run.phase = save.choice<Phase>("phase");
    run.health = save.integer("health", 1, largest_number);
    run.gold = save.integer("gold", 0, largest_number);
    run.fights_won = save.integer("fights_won", 0, largest_number);
    for (const Item& item : read_items(save, "worn", most_saved_items, content)) {
        if (item.slot() == Slot::consumable || std::exchange(run.worn[item.slot()], item)) {
            save.fail(fmt::format("'{}' has no place to be worn", item.kind->id));
        }
    }
    run.bag = read_items(save, "bag", most_saved_items, content);
    for (const Entry& entry : save.list("modifiers")) {
        run.modifiers.push_back({entry.choice<Stat>("stat"), entry.integer("flat", -1000, 1000),
                                 entry.integer("percent", -100, 1000)});
    }
    run.enemy = look_up(save, "enemy", content.enemies);
    run.offers = read_items(save, "offers", most_saved_offers, content);
    run.rerolls = save.integer("rerolls", 0, largest_number);
    run.chance = support::Chance{read_chance(save)};
    for (const Entry& entry : save.list("steps")) {
        run.steps.push_back(entry.has("item")
                                ? Step{{}, look_up(entry, "item", content.items)}
                                : Step{{entry.choice<Deed>("deed"), entry.choice<Risk>("risk")}});
    }
    run.opening_health = save.integer("opening_health", run.steps.empty() ? 0 : 1, largest_number);
    if ((run.phase == Phase::spoils || run.phase == Phase::triumph) &&
        (run.offers.empty() || run.offers.size() > 3)) {
        save.fail("a fight leaves one to three spoils");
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
    const Entry save = open_save(file, "colosseum career");
    const auto count = [&](const char* key) { return save.integer(key, 0, largest_number); };
    return {count("runs"), count("wins"), count("best_stage"), count("ascension")};
}

} // namespace colosseum

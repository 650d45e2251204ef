// The part of a run's save that holds a fight in progress.

#include "data/save_parts.hpp"

namespace colosseum {
namespace {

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

} // namespace

Written write_fight(const BattleState& fight) {
    Written written{{"round", fight.round},
                    {"guard", fight.guard},
                    {"phase", fight.phase},
                    {"step", fight.step},
                    {"favor", fight.favor},
                    {"focus", fight.focus},
                    {"skills_used", fight.skills_used},
                    {"player", write_fighter(fight.player())},
                    {"enemy", write_fighter(fight.enemy())}};
    if (fight.intent != nullptr) {
        written["intent"] = {{"deed", name_of(fight.intent->move.deed)},
                             {"risk", name_of(fight.intent->move.risk)},
                             {"move", fight.intent->id}};
    }
    return written;
}

/// The enemy may be dead in a saved fight, but never the player: a defeat deletes the save.
BattleState read_fight(const JsonObject& entry, const Content& content) {
    entry.allow_only("round guard phase step favor focus skills_used player enemy intent");
    BattleState fight;
    fight.round = entry.integer("round", 1, largest_number);
    fight.guard = entry.integer("guard", 0, largest_number);
    fight.phase = entry.integer("phase", 0, largest_number, 0);
    fight.step = entry.integer("step", 0, largest_number, 0);
    fight.favor = entry.integer("favor", 0, largest_number, content.tuning.starting_favor);
    fight.focus = entry.integer("focus", 0, 100, 0);
    fight.skills_used = entry.integer("skills_used", 0, (1 << most_skills) - 1, 0);
    fight.fighters[Side::player] = read_fighter(entry.child("player"), 1);
    fight.fighters[Side::enemy] = read_fighter(entry.child("enemy"), 0);
    if (entry.has("intent")) {
        const JsonObject intent = entry.child("intent");
        const EnemyMove* plain =
            content.plain_moves[intent.choice<MoveType>("deed")][intent.choice<Risk>("risk")];
        const EnemyMove* named = find_by_id(content.moves, intent.text("move", ""));
        fight.intent = named != nullptr ? named : plain;
    }
    return fight;
}

} // namespace colosseum

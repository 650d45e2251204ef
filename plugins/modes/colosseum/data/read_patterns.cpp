// Reads patterns.json, and how an enemy says which way it fights.

#include "data/readers.hpp"

#include <algorithm>

namespace colosseum {
namespace {

constexpr std::size_t most_phases = 3;
constexpr std::size_t most_steps = 8;

/// The ids of the moves that weights stand for, by MoveType and Risk.
constexpr std::array plain_ids{listed("jab", "cut", "swing"), listed("cover", "guard", "brace")};

EnemyMove read_enemy_move(const JsonObject& entry) {
    entry.allow_only("id name hint deed risk trick success effect pierces heals fury effects");
    EnemyMove move;
    move.name = entry.name("name");
    move.hint = entry.has("hint") ? entry.name("hint") : Name{};
    move.move = {entry.meaning<MoveType>("deed", entry.text("deed", "attack")),
                 entry.meaning<Risk>("risk", entry.text("risk", "normal"))};
    move.trick = entry.meaning<Trick>("trick", entry.text("trick", "none"));
    if (move.guards() && move.trick != Trick::none) {
        entry.fail("a defence takes no trick");
    }
    if (entry.has("success")) {
        move.success = entry.integer("success", 0, 100);
    }
    if (entry.has("effect")) {
        move.effect = entry.integer("effect", 1, 1000);
    }
    move.pierces = entry.flag("pierces");
    move.heals = entry.integer("heals", 0, 100, 0);
    move.fury = entry.integer("fury", 0, 1000, 0);
    move.afflictions = read_afflictions(entry);
    return move;
}

Pattern::Phase read_phase(const JsonObject& entry, const Content& content, int earlier_below) {
    entry.allow_only("below fury moves");
    Pattern::Phase phase;
    phase.below = earlier_below > 100 ? 100 : entry.integer("below", 1, earlier_below);
    phase.fury = entry.integer("fury", 0, 1000, 0);
    for (const std::string& words : entry.words("moves")) {
        Pattern::Step& step = phase.steps.emplace_back();
        for (const std::string_view id : support::words_of(words, "| ")) {
            step.push_back({named_in(entry, "move", id, content.moves)});
        }
    }
    if (phase.steps.empty() || phase.steps.size() > most_steps ||
        std::ranges::any_of(phase.steps, &Pattern::Step::empty)) {
        entry.fail(fmt::format("moves must list from 1 to {} moves", most_steps));
    }
    return phase;
}

Pattern read_pattern(const JsonObject& entry, const Content& content) {
    entry.allow_only("id name phases");
    Pattern pattern{{}, entry.name("name"), {}};
    for (const JsonObject& phase : entry.list("phases")) {
        pattern.phases.push_back(read_phase(
            phase, content, pattern.phases.empty() ? INT32_MAX : pattern.phases.back().below));
    }
    if (pattern.phases.empty() || pattern.phases.size() > most_phases) {
        entry.fail(fmt::format("it must have from 1 to {} phases", most_phases));
    }
    return pattern;
}

} // namespace

void read_patterns(const MergedFile& file, Content& content) {
    content.moves = read_all(file, "moves", read_enemy_move);
    for (const MoveType deed : every<MoveType>) {
        for (const Risk risk : every<Risk>) {
            const std::string_view id =
                plain_ids.at(static_cast<std::size_t>(deed)).at(static_cast<std::size_t>(risk));
            content.plain_moves[deed][risk] = find_by_id(content.moves, id);
            if (content.plain_moves[deed][risk] == nullptr) {
                file.fail(fmt::format("the move '{}' cannot be removed", id));
            }
        }
    }
    content.patterns = read_all(
        file, "patterns", [&](const JsonObject& entry) { return read_pattern(entry, content); });
}

Pattern read_pattern_of(const JsonObject& enemy, const Content& content) {
    if (enemy.has("pattern") && !enemy.has("moves")) {
        return *named_in(enemy, "pattern", enemy.text("pattern"), content.patterns);
    }
    const JsonObject moves = enemy.child("moves");
    moves.allow_only("attack defend");
    Pattern::Step step;
    for (const MoveType deed : every<MoveType>) {
        const JsonObject weights = moves.child(name_of(deed));
        weights.allow_only("safe normal risky");
        for (const Risk risk : every<Risk>) {
            if (const int weight = weights.integer(name_of(risk), 0, 1000, 0); weight > 0) {
                step.push_back({content.plain_moves[deed][risk], weight});
            }
        }
        if (step.empty()) {
            moves.fail("at least one attack needs a weight, unless it has a pattern");
        }
    }
    return {support::lower_case(enemy.text("id")), {}, {{.steps = {step}}}};
}

} // namespace colosseum

#include "info/animation.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {
namespace {

/// Reads a word such as "AB:10*@Chase", but for its letters, which it leaves in `word`.
Animation::Step read_step(const support::Record& entry, std::string_view key,
                          std::string_view& word, const StateTable& table) {
    const std::string_view whole = word;
    const std::string_view marked = whole.substr(0, whole.find('@'));
    const std::string_view timed = marked.substr(0, marked.find_last_not_of("*!?") + 1);
    const auto has = [&](char mark) {
        return marked.find(mark, timed.size()) != std::string_view::npos;
    };
    const std::size_t colon = timed.find(':');
    const auto ticks = colon == std::string_view::npos
                           ? std::optional{0}
                           : support::to_integer(timed.substr(colon + 1));
    if (!ticks || *ticks < 0 || timed.empty() || colon == 0) {
        entry.fail(key, fmt::format("has '{}' where frames such as AB:10 belong", whole));
    }
    word = timed.substr(0, colon);

    Animation::Step step{
        .state = {.ticks = colon == std::string_view::npos ? State::for_ever : *ticks,
                  .bright = has('*')},
        .cue = has('!'),
        .names_action = has('?') || marked != whole};
    if (step.names_action) {
        const std::string_view name =
            marked != whole ? whole.substr(marked.size() + 1) : "CPosRefire";
        const StateAction* action = table.action_named(name);
        if (action == nullptr) {
            entry.fail(key,
                       fmt::format("has the action '{}', which is none of Doom's, MBF's or MBF21's",
                                   name));
        }
        step.state.action = *action;
    }
    return step;
}

int read_state_number(const support::Record& entry, std::string_view key, std::string_view word) {
    const int number = support::to_integer(word.substr(1)).value_or(-1);
    if (number < 0 || number >= StateTable::stock_count) {
        entry.fail(key, fmt::format("has '{}' where a state's number, below {}, belongs", word,
                                    StateTable::stock_count));
    }
    return number;
}

} // namespace

Animation read_animation(const support::Record& entry, std::string_view key, std::string sprite,
                         const StateTable& table) {
    const std::string text = entry.text(key, "");
    Animation animation;
    animation.names_actions = text.find('@') != std::string::npos;

    // Release 1.0, which had no numbers or actions, took a duration of 0 to be for ever.
    const bool has_instants = text.find_first_of("#@") != std::string::npos;
    std::string sound;
    int number = StateTable::stock_count;
    for (std::string_view word : support::words_of(text)) {
        if (word == "<") {
            animation.loop = animation.steps.size();
        } else if (word.front() == '#') {
            number = read_state_number(entry, key, word);
        } else if (word.front() == '>') {
            (animation.steps.empty() ? animation.start : animation.steps.back().then) =
                read_state_number(entry, key, word);
        } else if ((word.front() == '[' && word.back() == ']') ||
                   (word.front() == '(' && word.back() == ')')) {
            (word.front() == '[' ? sprite : sound) = word.substr(1, word.size() - 2);
        } else {
            const Animation::Step step = read_step(entry, key, word, table);
            for (const char letter : word) {
                State& state = animation.steps.emplace_back(step).state;
                state.frame = sprite + letter;
                state.ticks = state.ticks == 0 && !has_instants ? State::for_ever : state.ticks;
                state.number = number < StateTable::stock_count ? number++ : State::unnumbered;
                state.action.sound = sound.empty() ? state.action.sound : std::exchange(sound, {});
            }
        }
    }
    if (animation.loop == animation.steps.size()) {
        entry.fail(key, "must have frames after its <");
    }
    return animation;
}

} // namespace doom

#include "info/state_table.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

namespace doom {

StateTable::StateTable(const support::Record& numbers) {
    for (const std::string& name : numbers.words("sprites")) {
        sprite_numbers_.emplace(name, static_cast<int>(sprite_numbers_.size()));
    }
    // Those that Doom Retro and DEHEXTRA have added.
    sprite_numbers_.emplace("BLD2", static_cast<int>(sprite_numbers_.size()));
    for (int extra = 0; extra < 100; ++extra) {
        sprite_numbers_.emplace(fmt::format("SP{:02}", extra),
                                static_cast<int>(sprite_numbers_.size()));
    }

    at(0);
    defined_[0] = true;
    int pointer = 0;
    for (const std::string_view name : support::words_of(code_pointer_names)) {
        actions_[support::upper_case(name)] = {.pointer = static_cast<CodePointer>(pointer),
                                               .name = pointer > 0 ? std::string{name} : ""};
        ++pointer;
    }
    for (const std::string_view name : support::words_of(weapon_pointer_names)) {
        actions_[support::upper_case(name)] = {.name = std::string{name}};
    }
}

void StateTable::define_pointers(const support::Record& table,
                                 const std::function<const ThingInfo*(const std::string&)>& thing) {
    for (const support::Record& entry : table.children()) {
        entry.allow_only("does as volley sound loud");
        const StateAction* basis = action_named(entry.text("does", "NULL"));
        if (basis == nullptr) {
            entry.fail("does", fmt::format("must be one of: {}", code_pointer_names));
        }
        actions_[support::upper_case(entry.name())] = {
            .pointer = basis->pointer,
            .is_loud = entry.flag("loud"),
            .volley = entry.integer("volley", {0, 100}, 0) - 1,
            .model = thing(entry.text("as", "")),
            .sound = entry.text("sound", ""),
            .name = entry.name(),
        };
    }
}

const StateAction* StateTable::action_named(std::string_view name) const {
    const std::string upper = support::upper_case(name);
    const auto found =
        actions_.find(std::string_view{upper}.substr(upper.starts_with("A_") ? 2 : 0));
    return found != actions_.end() ? &found->second : nullptr;
}

const State* StateTable::find(int number) const {
    const auto found = by_number_.find(number);
    return found != by_number_.end() ? found->second : nullptr;
}

State& StateTable::at(int number) {
    State*& state = by_number_[number];
    if (state == nullptr) {
        state = &states_.emplace_back();
        state->number = number;
        state->next = state;
    }
    return *state;
}

bool StateTable::is_defined(int number) const {
    return number >= 0 && number < stock_count && defined_[number];
}

State& StateTable::define(State state) {
    state.sprite = sprite_number(std::string_view{state.frame}.substr(0, state.frame.size() - 1));
    state.letter = state.frame.empty() ? 'A' : state.frame.back();
    if (state.number == State::unnumbered) {
        return states_.emplace_back(std::move(state));
    }
    defined_.at(state.number) = true;
    State& place = at(state.number);
    return place = std::move(state);
}

int StateTable::sprite_number(std::string_view name) const {
    const auto found = sprite_numbers_.find(name);
    return found != sprite_numbers_.end() ? found->second : State::no_sprite;
}

void StateTable::name_frames() {
    std::map<int, std::string> names = renamed_sprites_;
    for (const auto& [name, number] : sprite_numbers_) {
        names.emplace(number, name);
    }
    for (State& state : states_) {
        if (state.sprite != State::no_sprite) {
            const auto found = names.find(state.sprite);
            state.frame =
                found == names.end() || found->second == "TNT1" ? "" : found->second + state.letter;
        }
    }
}

} // namespace doom

// The one table of states, which the things' animations are compiled into and patches then edit.
#pragma once

#include "info/state.hpp"
#include "support/text/record.hpp"

#include <deque>
#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

namespace doom {

class StateTable {
public:
    /// Doom's, Boom's and MBF's states have the numbers below this.
    static constexpr int stock_count = 1076;

    /// Takes the sprites' numbers from dehacked.toml.
    explicit StateTable(const support::Record& numbers);
    StateTable(const StateTable&) = delete;
    StateTable& operator=(const StateTable&) = delete;
    ~StateTable() = default;

    /// Reads the [pointers] of dehacked.toml. `thing` finds a type by its name, or gives null.
    void define_pointers(const support::Record& table,
                         const std::function<const ThingInfo*(const std::string&)>& thing);

    /// By its name in any letter case, with or without "A_". Null if there is none.
    [[nodiscard]] const StateAction* action_named(std::string_view name) const;

    /// Null if there is none.
    [[nodiscard]] const State* find(int number) const;

    /// State 0, which removes the thing that enters it.
    [[nodiscard]] const State* end() const { return &states_.front(); }

    /// The state of this number. One that is not there yet is made: it shows nothing, for ever.
    State& at(int number);

    /// Whether `define` has been given this number.
    [[nodiscard]] bool is_defined(int number) const;

    /// Adds a state, under its number if it has one.
    State& define(State state);

    [[nodiscard]] std::size_t size() const { return states_.size(); }
    [[nodiscard]] const std::deque<State>& all() const { return states_; }

    /// no_sprite if the name has no number.
    [[nodiscard]] int sprite_number(std::string_view name) const;
    void name_sprite(int number, const std::string& name) { renamed_sprites_[number] = name; }

    /// Brings each state's `frame` in line with its sprite's number and name.
    void name_frames();

private:
    std::deque<State> states_;
    std::unordered_map<int, State*> by_number_;
    std::vector<bool> defined_ = std::vector<bool>(stock_count);
    std::map<std::string, StateAction, std::less<>> actions_; ///< by name, in upper case
    std::map<std::string, int, std::less<>> sprite_numbers_;
    std::map<int, std::string> renamed_sprites_;
};

} // namespace doom

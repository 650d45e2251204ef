#include "info/patcher.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace doom {
namespace {

constexpr int longest_duration = 1'000'000'000;
constexpr int bright_bit = 0x8000;
constexpr int last_frame = 28;

/// Doom's executable had this many states. Pointers are numbered among those that have an action.
constexpr int doom_states = 967;

/// Sets a field of a state, and notes the edit unless it leaves all as it was.
template <class Value>
void change(State& state, Value& field, const Value& value, State::Edit edit = State::Edit::other) {
    if (field != value) {
        field = value;
        state.edit = std::max(state.edit, edit);
    }
}

/// Where a pointer keeps the number of a thing, or of a state.
struct Reference {
    const int* thing = nullptr;
    const int* state = nullptr;
};

Reference reference_in(const State& state) {
    using enum CodePointer;
    const CodePointer pointer = state.action.pointer;
    const std::string& name = state.action.name;
    if (pointer == spawn || pointer == random_jump) {
        return pointer == spawn ? Reference{state.misc.data()}
                                : Reference{nullptr, state.misc.data()};
    }
    if (pointer == spawn_object || pointer == monster_projectile || name == "WeaponProjectile") {
        return {state.args.data()};
    }
    const bool jumps = pointer == heal_chase ||
                       (pointer >= jump_if_health_below && pointer <= jump_if_flags_set) ||
                       name == "WeaponJump" || name == "CheckAmmo" || name == "RefireTo" ||
                       name == "GunFlashTo";
    return {nullptr, jumps ? state.args.data() : nullptr};
}

} // namespace

int Patcher::number_in(const PatchEdit& edit) {
    const auto number = patch_number(edit.value);
    if (!number) {
        throw BadLine{"its value is no whole number of 32 bits"};
    }
    return *number;
}

int Patcher::number_in(const PatchEdit& edit, int least, int most) {
    return std::clamp(number_in(edit), least, most);
}

Patcher::BadLine Patcher::unknown_key(const PatchEdit& edit) {
    return BadLine{fmt::format("'{}' is no key of that block in Doom, Boom, MBF or MBF21",
                               support::lower_case(edit.key))};
}

std::uint32_t Patcher::bits_in(const PatchEdit& edit, std::string_view names) {
    const Bits bits = read_bits(edit.value, names);
    if (!bits.unknown.empty()) {
        rules_.patch.reject(edit, fmt::format("only its {}, which is no flag", bits.unknown));
    }
    return static_cast<std::uint32_t>(bits.value);
}

State& Patcher::state_at(int number) {
    if (number < 0) {
        throw BadLine{"a frame's number must be 0 or more"};
    }
    if (rules_.states.size() >= most_states && rules_.states.find(number) == nullptr) {
        throw BadLine{fmt::format("there are more frames than the limit of {}", most_states)};
    }
    return rules_.states.at(number);
}

ThingInfo& Patcher::thing_at(int number) {
    if (number < 1) {
        throw BadLine{"a thing's number must be 1 or more"};
    }
    if (rules_.things.all().size() >= most_things && rules_.things.dehacked(number) == nullptr) {
        throw BadLine{fmt::format("there are more things than the limit of {}", most_things)};
    }
    return rules_.things.at(number);
}

void Patcher::apply(const support::Record& strings) {
    for (int number = 0; number < StateTable::stock_count && !rules_.patch.edits().empty();
         ++number) {
        stock_actions_.push_back(rules_.states.at(number).action);
    }
    std::set<std::size_t> files;
    bool is_game_of_its_own = false;
    for (const PatchEdit& edit : rules_.patch.edits()) {
        try {
            apply_edit(edit);
        } catch (const BadLine& bad) {
            rules_.patch.reject(edit, bad.what());
        }
        files.insert(edit.file);
        is_game_of_its_own =
            is_game_of_its_own || (edit.file == 0 && edit.block == PatchEdit::Block::thing);
    }
    check_arguments();
    settle_things();
    settle_weapons();
    rules_.states.name_frames();

    // Freedoom rewords every message. Ours are translated, so they stay for a game that is still
    // Doom.
    for (const support::Record& entry : strings.children()) {
        if (std::string text = rules_.patch.text(entry.name(), is_game_of_its_own ? 0 : 1);
            !text.empty() && entry.has("key")) {
            rules_.patched_texts[entry.text("key")] = std::move(text);
        }
    }
    files.erase(0);
    for (const std::size_t file : files) {
        const WadFile& source = wad_.source_of(file);
        rules_.patch_files +=
            (rules_.patch_files.empty() ? "" : " + ") + source.path.filename().string();
        if (source.is_patch) {
            rules_.patch_files += fmt::format(" (checksum {:08x})", wad_.checksum(file));
        }
    }
}

void Patcher::apply_edit(const PatchEdit& edit) {
    using enum PatchEdit::Block;
    switch (edit.block) {
    case thing:
        return edit_thing(edit);
    case frame:
        return edit_state(edit);
    case pointer:
    case code_pointers:
        return edit_pointer(edit);
    case weapon:
        return edit_weapon(edit);
    case ammo:
        return edit_ammo(edit);
    case misc:
        return edit_misc(edit);
    case cheat:
        return edit_cheat(edit);
    case sprites:
    case sounds:
    case music:
    case text:
        return edit_name(edit);
    case sound:
    case helper:
        return; // Priorities among sound channels, and a helper that only a flag of MBF's brings.
    case sprite:
        throw BadLine{"it names a sprite by a place in Doom's executable; use [SPRITES]"};
    default:
        throw BadLine{"it is in no block, such as Thing or Frame"};
    }
}

void Patcher::edit_state(const PatchEdit& edit) {
    State& state = state_at(edit.index);
    const std::string& key = edit.key;
    if (edit.index == 0) {
        return; // Whatever enters it is removed.
    }
    if (key == "SPRITE NUMBER") {
        change(state, state.sprite, number_in(edit, 0, INT32_MAX));
    } else if (key == "SPRITE SUBNUMBER") {
        const int number = number_in(edit);
        change(state, state.letter,
               static_cast<char>('A' + std::min(number & (bright_bit - 1), last_frame)),
               State::Edit::letter);
        change(state, state.bright, (number & bright_bit) != 0, State::Edit::letter);
    } else if (key == "DURATION") {
        change(state, state.ticks, number_in(edit, State::for_ever, longest_duration),
               State::Edit::duration);
    } else if (key == "NEXT FRAME") {
        change<const State*>(state, state.next, &state_at(number_in(edit)));
    } else if (key == "UNKNOWN 1" || key == "UNKNOWN 2") {
        change(state, state.misc.at(key.back() - '1'), number_in(edit));
    } else if (key.size() == 5 && key.starts_with("ARGS") && key.back() >= '1' &&
               key.back() <= '8') {
        const auto index = static_cast<unsigned>(key.back() - '1');
        change(state, state.args.at(index), number_in(edit));
        state.given_args = static_cast<std::uint8_t>(state.given_args | 1U << index);
    } else if (key == "MBF21 BITS") {
        change(state, state.is_fast, (bits_in(edit, "SKILL5FAST") & 1U) != 0,
               State::Edit::duration);
    } else {
        throw unknown_key(edit);
    }
}

void Patcher::set_action(State& state, const StateAction& action) {
    const bool is_same =
        state.action.pointer == action.pointer && state.action.model == action.model &&
        state.action.sound == action.sound &&
        (action.pointer != CodePointer::none || state.action.name == action.name) &&
        (action.volley == StateAction::next_volley || state.action.volley == action.volley);
    if (!is_same && state.number != 0) {
        state.action = action;
        state.edit = State::Edit::other;
    }
}

void Patcher::edit_pointer(const PatchEdit& edit) {
    int number = edit.index;
    const auto has_action = [](const StateAction& action) {
        return action.pointer != CodePointer::none || !action.name.empty();
    };
    for (int state = 0, left = -2 - edit.index; edit.index < -1 && state < doom_states; ++state) {
        number = has_action(stock_actions_[state]) && left-- == 0 ? state : number;
    }
    State& state = state_at(number);
    pointer_edits_[number] = &edit;
    if (edit.block == PatchEdit::Block::code_pointers) {
        const auto words = support::words_of(edit.value, " \t#/");
        const StateAction* action =
            rules_.states.action_named(words.empty() ? "NULL" : words.front());
        set_action(state, action != nullptr ? *action : StateAction{});
        if (action == nullptr) {
            rules_.lacks_pointers = true;
            throw BadLine{
                fmt::format("{} is no code pointer of Doom, MBF or MBF21", words.front())};
        }
    } else if (edit.key != "CODEP FRAME") {
        throw unknown_key(edit);
    } else if (const int source = number_in(edit);
               source >= 0 && source < StateTable::stock_count) {
        set_action(state, stock_actions_[source]);
    } else {
        throw BadLine{"only one of Doom's or MBF's own frames can lend its code pointer"};
    }
}

/// Makes the states that pointers jump to, and reports the things that they name in vain.
void Patcher::check_arguments() {
    for (const auto& [number, edit] : pointer_edits_) {
        const Reference reference = reference_in(rules_.states.at(number));
        try {
            if (reference.state != nullptr) {
                state_at(*reference.state);
            }
            if (reference.thing != nullptr && *reference.thing != 0 &&
                rules_.things.dehacked(*reference.thing) == nullptr) {
                throw BadLine{
                    fmt::format("there is no thing {} for its frame to spawn", *reference.thing)};
            }
        } catch (const BadLine& bad) {
            rules_.patch.reject(*edit, bad.what());
        }
    }
}

State::Edit Patcher::edit_from(const State* start) {
    // Without an edit on the way, a sequence is one of the tables' and soon ends or loops.
    constexpr int longest_sequence = 64;
    State::Edit edit = State::Edit::none;
    for (int step = 0; start != nullptr && start->number != 0 && step < longest_sequence; ++step) {
        edit = std::max(edit, start->edit);
        start = start->next;
    }
    return edit;
}

} // namespace doom

#include "ui/view.hpp"

#include <algorithm>

namespace colosseum {

std::optional<int> choice_of(Key key) {
    const int choice = static_cast<int>(key) - static_cast<int>(Key::choice1);
    return choice >= 0 && key <= Key::choice9 ? std::optional{choice} : std::nullopt;
}

std::string_view menu_key_for(Key key) {
    constexpr auto key_names = listed("up", "down", "left", "right", "enter", "escape");
    return key <= Key::cancel ? key_names.at(static_cast<std::size_t>(key)) : "";
}

int stepped(int place, int count, Key key, Key back, Key on) {
    return count > 0 ? (place + count + int{key == on} - int{key == back}) % count : 0;
}

int picked(int place, int count, Key key, Key back, Key on) {
    return std::min(choice_of(key).value_or(stepped(place, count, key, back, on)), count - 1);
}

} // namespace colosseum

#include "ui/view.hpp"

#include <algorithm>

namespace colosseum {

std::optional<int> choice_of(Key key) {
    const int choice = static_cast<int>(key) - static_cast<int>(Key::choice1);
    return choice >= 0 && key != Key::other ? std::optional{choice} : std::nullopt;
}

int stepped(int place, int count, Key key, Key back, Key on) {
    return count > 0 ? (place + count + int{key == on} - int{key == back}) % count : 0;
}

int picked(int place, int count, Key key, Key back, Key on) {
    return std::min(choice_of(key).value_or(stepped(place, count, key, back, on)), count - 1);
}

} // namespace colosseum

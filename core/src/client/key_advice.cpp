#include "client/key_advice.hpp"

#include "base/paths.hpp"
#include "common/locale.hpp"

#include <utility>

namespace agd {
namespace {

/// By the time that a player has moved for this long, a desktop would have confirmed a key.
constexpr int ticks_before_offering_window = 70;

bool could_open_window() {
    return (!local_display().empty() || !environment("WAYLAND_DISPLAY").empty()) &&
           environment("SSH_CONNECTION").empty() && environment(own_window_variable).empty();
}

} // namespace

void KeyAdvice::show(const std::string& english, const std::string& korean) {
    const bool in_korean = common::language(config_.text("ui.language")) == "ko";
    notices_.show(Notices::Topic::keys, in_korean ? korean : english);
}

void KeyAdvice::after_key(const KeyEvent& event) {
    if (is_hangul(event) && !std::exchange(has_told_of_hangul_, true)) {
        notices_.show(Notices::Topic::keys,
                      "한글 입력 중에는 키가 하나씩 늦게 들어옵니다. 한/영 키나 Shift+Space, "
                      "Super+Space로 끄세요. Hangul input delays each key. Switch it off with the "
                      "Hangul key, Shift+Space or Super+Space.");
    }
}

void KeyAdvice::after_tick(Controls& controls, Holds holds) {
    if (controls.has_used_ctrl() && actions_.on_key("ctrl") != 0 &&
        !std::exchange(has_warned_of_ctrl_, true)) {
        show("Take care with Ctrl: Ctrl+Shift+W closes many terminals, and Ctrl+C quits. The help "
             "shows keys that need neither Ctrl nor Shift.",
             "Ctrl 키를 조심하세요. Ctrl+Shift+W는 터미널을 닫고 Ctrl+C는 게임을 끝냅니다. "
             "Ctrl과 Shift가 필요 없는 키는 조작법 화면에 있습니다.");
    }
    const bool is_guessed = holds.held != 0 && !controls.keyboard().has_releases();
    if (!is_guessed || ticks_guessed_ == ticks_before_offering_window) {
        return;
    }
    ++ticks_guessed_;
    if (ticks_guessed_ == ticks_before_offering_window && could_open_window() &&
        config_.flag("input.desktop_keys")) {
        show("This terminal does not say when a key goes up. For exact keys, start the game with: "
             "agdoom --window",
             "이 터미널은 키를 뗀 것을 알려 주지 않습니다. 정확하게 조작하려면 이렇게 "
             "시작하세요: agdoom --window");
    }
}

} // namespace agd

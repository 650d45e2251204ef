#include "info/animation.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {

Animation read_animation(const support::Record& entry, std::string_view key, std::string sprite) {
    Animation animation;
    std::string sound;
    const std::string text = entry.text(key, "");
    for (const std::string_view word : support::words_of(text)) {
        if (word == "<") {
            animation.loop = animation.states.size();
            continue;
        }
        if ((word.front() == '[' && word.back() == ']') ||
            (word.front() == '(' && word.back() == ')')) {
            (word.front() == '[' ? sprite : sound) = word.substr(1, word.size() - 2);
            continue;
        }
        const std::string_view timed = word.substr(0, word.find_last_not_of("*!?") + 1);
        const auto marked = [&](char mark) {
            return word.find(mark, timed.size()) != std::string_view::npos;
        };
        const std::size_t colon = timed.find(':');
        const auto ticks = colon == std::string_view::npos
                               ? std::optional{0}
                               : support::to_integer(timed.substr(colon + 1));
        if (!ticks || *ticks < 0 || timed.empty() || colon == 0) {
            entry.fail(key, fmt::format("has '{}' where frames such as AB:10 belong", word));
        }
        for (const char letter : timed.substr(0, colon)) {
            animation.states.push_back({sprite + letter, *ticks, marked('*'), marked('!'),
                                        marked('?'), std::exchange(sound, {})});
        }
    }
    if (animation.loop == animation.states.size()) {
        entry.fail(key, "must have frames after its <");
    }
    return animation;
}

} // namespace doom

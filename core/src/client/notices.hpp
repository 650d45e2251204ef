// The core's own messages, shown over the game.
#pragma once

#include "input/key_event.hpp"
#include "screen/screen.hpp"

#include <map>
#include <optional>
#include <string>

namespace agd {

inline constexpr agd_color notice_ink = 0xFFE8A0;

/// While the game runs, a notice stays for as many ticks as it takes to read. While it is paused, a
/// notice stays until a key is pressed or, except for Topic::files, until that time has passed.
class Notices {
public:
    enum class Topic : std::uint8_t {
        files, ///< never expires in a pause, since the player may be in an editor
        sound,
        renderer,
        keys,
    };

    explicit Notices(unsigned tick_rate) : tick_rate_(tick_rate) {}

    /// Replaces the topic's last notice. Empty text only removes it.
    void show(Topic topic, std::string_view text);
    void clear() { notices_.clear(); }

    void tick();

    /// For a paused game: when the next notice expires. `expire` returns whether it removed any.
    [[nodiscard]] std::optional<Clock::time_point> deadline() const;
    bool expire(Clock::time_point now);

    void draw(Screen& screen) const;

private:
    struct Notice {
        std::u32string text;
        std::size_t ticks_left = 0;
        std::optional<Clock::time_point> deadline;
    };

    unsigned tick_rate_;
    std::map<Topic, Notice> notices_;
};

} // namespace agd

// One screen of the game: the keys that it gets, and the page that it draws on.
#pragma once

#include "ui/game_context.hpp"

namespace colosseum {

/// The mode's actions, in the order that it declares them, and then any other key.
enum class Key : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    cancel,
    next_tab,
    discard,
    help,
    choice1,
    choice2,
    choice3,
    choice4,
    choice5,
    choice6,
    other,
};

/// From 0, for the keys choice1 to choice6.
std::optional<int> choice_of(Key key);

/// A place among `count`, moved by the two keys and wrapping round.
int stepped(int place, int count, Key key, Key back, Key on);

/// Likewise, or the place that one of the choice keys names.
int picked(int place, int count, Key key, Key back, Key on);

/// The part of the screen that a view draws in.
struct Page {
    support::Canvas& canvas;
    support::Rect area;
    bool ascii;

    [[nodiscard]] Page part(const support::Rect& within) const { return {canvas, within, ascii}; }
};

class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    virtual void press(Key key) = 0;
    virtual void draw(const Page& page) const = 0;

    /// After the settings have changed.
    virtual void refresh() {}

    /// The keys, for the line at the foot.
    [[nodiscard]] virtual std::string hint() const = 0;

    /// While it does, it gets ticks.
    [[nodiscard]] virtual bool is_moving() const { return false; }
    virtual void tick() {}

    /// While it does, even the keys that change tabs go to it, and it stays though the run moves
    /// on.
    [[nodiscard]] virtual bool holds_the_keys() const { return false; }
};

} // namespace colosseum

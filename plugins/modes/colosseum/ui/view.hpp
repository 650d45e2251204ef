// One screen of the game, and what all the screens share.
#pragma once

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "data/store.hpp"
#include "ui/phrases.hpp"
#include "ui/sounds.hpp"

#include <agdoom/mode.h>

#include <algorithm>
#include <functional>
#include <utility>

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

/// The part of the screen that a view draws in.
struct Page {
    support::Canvas& canvas;
    support::Rect area;
    bool ascii;
};

enum class Destination : std::uint8_t { title, classes, run, ending, rules, exit };

class Desk {
public:
    /// Reads the assets. Throws Failure.
    Desk(const agd_host* its_host, const agd_launch& launch);

    [[nodiscard]] const Tuning& tuning() const { return content.tuning; }

    /// The run in play, for the views that exist only while there is one.
    Run& run();
    [[nodiscard]] bool has_run() const { return run_.has_value(); }

    void start_run(const Hero& hero, int ascension);

    /// False if there is no sound save.
    bool continue_run();

    void keep() { store.save(run()); }

    /// For when a stage has been entered or won.
    void keep_progress();

    /// Deletes the save. The run stays, for the ending to tell of.
    void end_run();

    /// Reads the strings again, if the setting has changed since they were read.
    void follow_language();

    /// Shows at the top until the next key.
    void toast(std::string text) { toasts.push_back(std::move(text)); }

    /// The last one is kept, since it is the same from frame to frame.
    const Pixmap& backdrop(Scene scene, int width, int height);

    const agd_host* host;
    Figures figures;
    Scenery scenery;
    Content content;
    Phrases say;
    Sounds sounds;
    Store store;
    Career career;
    bool replaying = false; ///< under --script or --record

    std::vector<std::string> toasts;
    std::optional<Destination> destination; ///< set by a view, to be left

private:
    std::uint64_t seed_;
    std::string language_; ///< the setting that `say` was made for
    std::optional<Run> run_;
    std::optional<std::pair<Scene, Pixmap>> backdrop_;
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

Scene arena_of(const Tuning& tuning, int stage);
Outfit outfit_of(const Appearance& appearance);

/// The class's own look, under what is worn.
Outfit outfit_of(const Run& run);

} // namespace colosseum

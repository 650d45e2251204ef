// The state that all the screens share: the assets, the current run, and access to the saves.
#pragma once

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "data/store.hpp"
#include "ui/localization.hpp"
#include "ui/sounds.hpp"

#include <agdoom/mode.h>

#include <utility>

namespace colosseum {

enum class Destination : std::uint8_t { title, classes, run, defeat, rules, exit };

template <>
inline constexpr auto names<Destination> =
    listed("title", "classes", "run", "defeat", "rules", "exit");

class GameContext {
public:
    /// Reads the assets. Throws Failure.
    GameContext(const agd_host* its_host, std::uint64_t seed);

    [[nodiscard]] const Tuning& tuning() const { return content.tuning; }

    [[nodiscard]] std::uint64_t seed() const { return seed_; }

    /// The current run. Throws if there is none, so only the views of a run may call it.
    Run& run();

    void start_run(const Hero& hero, int ascension);

    /// Loads the saved run. Returns false if there is no valid save.
    bool continue_run();

    /// Call before handling each key. No file is written until the first call.
    void allow_saving();

    void save_run();

    /// Saves the run and updates the career. Call when a stage has been entered or won.
    void save_progress();

    /// Deletes the save file. The run stays in memory, for the ending screen.
    void delete_run();

    /// Tells the player that another window has taken over the run, and makes this window return to
    /// the title.
    void yield_to_other_window();

    /// Whether `yield_to_other_window` has been called since the last check.
    bool take_yield() { return std::exchange(yielded_, false); }

    /// Reads the strings again, if the setting has changed since they were read.
    void follow_language();

    /// Shows a message at the top of the screen until the next key.
    void toast(std::string text) { toasts.push_back(std::move(text)); }

    /// The last backdrop is cached, since it is the same from frame to frame.
    const Pixmap& backdrop(Scene scene, int width, int height);

    const agd_host* host;
    Figures figures;
    Scenery scenery;
    Content content;
    Localization say;
    Sounds sounds;
    std::vector<Complaint> complaints; ///< each is shown until it is dismissed
    SaveStore store;
    Career career;
    bool replaying = false; ///< under --script or --record

    std::vector<std::string> toasts;
    std::optional<Destination> destination; ///< set by a view, to ask the Session to change screens

private:
    /// Checks that no other window has changed the save. If one has, yields to it.
    bool still_owns_run();

    std::uint64_t seed_;
    std::optional<Run> run_;
    bool progress_unsaved_ = false; ///< progress made before the first key allowed saving
    bool yielded_ = false;
    std::optional<std::pair<Scene, Pixmap>> backdrop_;
};

} // namespace colosseum

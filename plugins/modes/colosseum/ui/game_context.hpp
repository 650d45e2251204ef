// What all the screens share: the assets, the run in play, and the way to the saves.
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
    GameContext(const agd_host* its_host, const agd_launch& launch);

    [[nodiscard]] const Tuning& tuning() const { return content.tuning; }

    /// The run in play, for the views that exist only while there is one.
    Run& run();

    void start_run(const Hero& hero, int ascension);

    /// False if there is no sound save.
    bool continue_run();

    /// Call at each key, before it is acted on. No file is changed before the first.
    void allow_saving();

    void save_run();

    /// For when a stage has been entered or won.
    void save_progress();

    /// Deletes the save. The run stays, for the ending to tell of.
    void delete_run();

    /// Tells the player that another window has taken over the run. This one goes back to the
    /// title.
    void yield_to_other_window();

    /// Whether that has happened since this was last asked.
    bool take_yield() { return std::exchange(yielded_, false); }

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
    Localization say;
    Sounds sounds;
    std::vector<Complaint> complaints; ///< each is shown until it is dismissed
    Store store;
    Career career;
    bool replaying = false; ///< under --script or --record

    std::vector<std::string> toasts;
    std::optional<Destination> destination; ///< set by a view, to be left

private:
    /// If not, it yields.
    bool still_owns_run();

    std::uint64_t seed_;
    std::optional<Run> run_;
    bool progress_unsaved_ = false; ///< made before the first key
    bool yielded_ = false;
    std::optional<std::pair<Scene, Pixmap>> backdrop_;
};

} // namespace colosseum

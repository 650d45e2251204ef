// The state that all the screens share: the assets, the current run, and access to the saves.
#pragma once

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "data/store.hpp"
#include "ui/localization.hpp"
#include "ui/sounds.hpp"

#include <agdoom/mode.h>

#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace colosseum {

enum class Destination : std::uint8_t { title, classes, run, defeat, rules, bestiary, exit };

template <>
inline constexpr auto names<Destination> =
    listed("title", "classes", "run", "defeat", "rules", "bestiary", "exit");

class GameContext {
public:
    /// Reads the assets. Throws Failure.
    GameContext(const agd_host* its_host, std::uint64_t seed);

    [[nodiscard]] const Tuning& tuning() const { return content.tuning; }

    /// That of the next run. The first is the launch's own, and each after it is drawn from that.
    [[nodiscard]] std::uint64_t seed() const { return chosen_seed_.value_or(seed_); }
    [[nodiscard]] bool is_daily() const { return is_daily_; }

    /// Gives the next run this seed, or with none its own again.
    void choose_seed(std::optional<std::uint64_t> seed);

    /// The date in UTC, as 20260131, so that it is the same for everyone.
    void choose_daily_seed();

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

    /// Puts the run in the history, and deletes its save. It stays in memory, for the ending
    /// screen.
    void end_run(PastRun::Outcome outcome);

    /// Notes in the bestiary that the player has seen this round's intent through.
    void learn(const BattleState& round);

    /// Takes in what any other window has added to the career.
    void read_career();

    /// Tells the player that another window has taken over the run, and makes this window return to
    /// the title.
    void yield_to_other_window();

    /// Whether `yield_to_other_window` has been called since the last check.
    bool take_yield() { return std::exchange(yielded_, false); }

    /// Reads the strings again, if the setting has changed since they were read.
    void follow_language();

    /// Shows a message at the top of the screen until the next key.
    void toast(std::string text) { toasts.push_back(std::move(text)); }

    /// The last few are cached, since they are the same from frame to frame. The result lasts until
    /// the next call.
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

    /// Saves the career if `change` makes a difference to it.
    void change_career(const std::function<Career(Career)>& change);

    /// "" in a replay, which must not depend on the day.
    [[nodiscard]] std::string today() const;

    std::uint64_t seed_;
    support::Rng seeds_;
    std::optional<std::uint64_t> chosen_seed_;
    bool is_daily_ = false;
    std::optional<Run> run_;
    bool progress_unsaved_ = false; ///< progress made before the first key allowed saving
    bool yielded_ = false;
    std::map<std::tuple<Scene, int, int>, Pixmap> backdrops_;
};

} // namespace colosseum

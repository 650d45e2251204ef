#include "ui/game_context.hpp"

#include "data/catalog.hpp"
#include "support/abi/plugin.hpp"

namespace colosseum {

GameContext::GameContext(const agd_host* its_host, std::uint64_t seed)
    : host(its_host),
      figures(host),
      scenery(host),
      content(read_content(host, [this](auto part, auto name) { return figures.has(part, name); })),
      say(host),
      sounds(host),
      store(host, content, complaints),
      seed_(seed) {}

Run& GameContext::run() {
    if (!run_) {
        throw std::logic_error{"there is no run"};
    }
    return *run_;
}

void GameContext::start_run(const Hero& hero, int ascension) {
    if (!still_owns_run()) {
        return;
    }
    career = merged(career, store.load_career());
    // Mix in the run count, so that each run differs even with the same launch seed.
    const std::uint64_t seed = support::Rng{seed_}.bits() + career.runs;
    run_ = colosseum::start_run(content, hero, ascension, support::Rng{seed}.bits());
    career = after_start(career);
    store.save(career);
    save_progress();
}

bool GameContext::continue_run() {
    career = store.load_career();
    run_ = store.load_run();
    return run_.has_value();
}

void GameContext::allow_saving() {
    store.allow_writes();
    if (std::exchange(progress_unsaved_, false)) {
        save_progress();
    }
}

void GameContext::yield_to_other_window() {
    if (!std::exchange(yielded_, true)) {
        complaints.push_back({.cause = say(store.has_run() ? "notice.moved_on" : "notice.ended"),
                              .title = say("notice.other_window")});
    }
}

bool GameContext::still_owns_run() {
    if (store.is_stale()) {
        yield_to_other_window();
    }
    return !yielded_;
}

void GameContext::save_run() {
    if (still_owns_run()) {
        store.save(run());
    }
}

void GameContext::save_progress() {
    progress_unsaved_ = store.is_read_only();
    if (progress_unsaved_ || !still_owns_run()) {
        return;
    }
    career = merged(career, store.load_career()); // Another window may have added to it.
    const Career before = std::exchange(career, after_progress(tuning(), career, run()));
    if (career != before) {
        store.save(career);
    }
    store.save(run());
}

void GameContext::delete_run() {
    if (still_owns_run()) {
        store.delete_run();
    }
}

void GameContext::follow_language() {
    try {
        say.follow_setting();
    } catch (const support::Failure& failure) {
        complaints.push_back({failure.what()});
    }
}

const Pixmap& GameContext::backdrop(Scene scene, int width, int height) {
    if (!backdrop_ || backdrop_->first != scene || backdrop_->second.width() != width ||
        backdrop_->second.height() != height) {
        backdrop_.emplace(scene, scenery.paint(scene, width, height));
    }
    return backdrop_->second;
}

} // namespace colosseum

#include "ui/game_context.hpp"

#include "data/catalog.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <chrono>

namespace colosseum {
namespace {

constexpr std::uint32_t fresh_seeds = 1'000'000'000; // few enough digits to read out

std::chrono::year_month_day date_in_utc() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

} // namespace

GameContext::GameContext(const agd_host* its_host, std::uint64_t seed)
    : host(its_host),
      figures(host),
      scenery(host),
      content(read_content(host, [this](auto part, auto name) { return figures.has(part, name); })),
      say(host),
      sounds(host),
      store(host, content, complaints),
      seed_(seed),
      seeds_(seed) {}

void GameContext::choose_seed(std::optional<std::uint64_t> seed) {
    chosen_seed_ = seed;
    is_daily_ = false;
}

void GameContext::choose_daily_seed() {
    std::string digits = today();
    std::erase(digits, '-');
    choose_seed(support::to_integer(digits).value_or(0));
    is_daily_ = true;
}

std::string GameContext::today() const {
    const std::chrono::year_month_day date = date_in_utc();
    return replaying ? ""
                     : fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()),
                                   static_cast<unsigned>(date.day()));
}

void GameContext::read_career() {
    career = merged(std::move(career), store.load_career());
}

void GameContext::change_career(const std::function<Career(Career)>& change) {
    read_career();
    if (const Career before = std::exchange(career, change(career)); career != before) {
        store.save(career);
    }
}

void GameContext::learn(const BattleState& round) {
    if (!career.knows(*round.pattern, round.phase, *round.intent)) {
        change_career([&](Career known) {
            known.learn(*round.pattern, round.phase, *round.intent);
            return known;
        });
    }
}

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
    change_career(after_start);
    run_ = colosseum::start_run(content, hero, ascension, seed());
    run_->is_daily = is_daily_;
    run_->number = career.runs;
    seed_ = chosen_seed_ ? seed_ : seeds_.below(fresh_seeds);
    choose_seed({});
    save_progress();
}

bool GameContext::continue_run() {
    read_career();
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
    change_career([&](Career before) {
        Career after = after_progress(tuning(), std::move(before), run());
        return run().phase == Phase::triumph
                   ? after_end(std::move(after), run(), PastRun::Outcome::won, today())
                   : after;
    });
    store.save(run());
}

void GameContext::end_run(PastRun::Outcome outcome) {
    if (still_owns_run()) {
        change_career(
            [&](Career before) { return after_end(std::move(before), run(), outcome, today()); });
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
    constexpr std::size_t most_cached = 8;
    const std::tuple key{scene, width, height};
    if (const auto found = backdrops_.find(key); found != backdrops_.end()) {
        return found->second;
    }
    if (backdrops_.size() == most_cached) {
        backdrops_.clear();
    }
    return backdrops_.emplace(key, scenery.paint(scene, width, height)).first->second;
}

} // namespace colosseum

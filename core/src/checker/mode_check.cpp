// Checks a mode: plays random actions, draws at awkward sizes, and tests that it is deterministic.

#include "checker/guarded_memory.hpp"
#include "checker/plugin_check.hpp"
#include "engine/engine.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <random>

namespace agd {
namespace {

constexpr int ticks_played = 300;
constexpr int ticks_between_frames = 25;

/// A mock agd_frame for one draw call, with its buffers between guard pages.
class MockFrame {
public:
    MockFrame(PluginCheck& check, Size size, unsigned variety)
        : check_(check), variety_(static_cast<int>(variety)), cells_(size.area(), agd_cell{}) {
        frame_.size = sizeof frame_;
        frame_.glyphs = AGD_GLYPHS_ALL - variety % AGD_GLYPHS_ALL;
        frame_.colorless = variety % 4 == 3;
        frame_.context = this;
        frame_.overlay = {cells_.all.data(), size.columns, size.rows};
        frame_.begin_view = [](const agd_frame* frame, int column, int row, int columns, int rows) {
            return static_cast<MockFrame*>(frame->context)
                ->begin_view(column, row, {columns, rows});
        };
    }

    /// Returns the bytes of the overlay and the colour plane, to compare between games.
    std::string draw(const Instance& instance) {
        check_.require(instance.call(check_.plugin().functions<agd_mode>().draw, &frame_));
        check_.expect(!cells_.was_written_before_start(), "it writes before the first cell");
        std::string drawn{static_cast<const char*>(cells_.start()), cells_.all.size_bytes()};
        if (picture_) {
            check_.expect(!picture_->was_written_before_start(), "it writes before a plane");
            check_.expect(std::ranges::none_of(picture_->depth.all,
                                               [](float depth) { return std::isnan(depth); }),
                          "it leaves a sample's depth unfilled");
            check_.expect(std::ranges::count(picture_->color.all, never_written) == 0,
                          "it leaves a sample's colour unfilled");
            drawn.append(static_cast<const char*>(picture_->color.start()),
                         picture_->color.all.size_bytes());
        }
        return drawn;
    }

private:
    agd_planes* begin_view(int column, int row, Size size) {
        check_.expect(!picture_, "it calls begin_view twice in a frame");
        const bool fits =
            lies_within(column, row, size, {frame_.overlay.columns, frame_.overlay.rows});
        check_.expect(fits || size.area() == 0,
                      "it asks for a view that is not wholly on the screen");
        if (picture_ || !fits) {
            return nullptr;
        }
        picture_ = std::make_unique<GuardedPlanes>(size, 1 + variety_ % AGD_MAX_SAMPLES,
                                                   1 + variety_ * 3 % AGD_MAX_SAMPLES);
        return &picture_->planes;
    }

    PluginCheck& check_;
    int variety_;
    Guarded<agd_cell> cells_;
    std::unique_ptr<GuardedPlanes> picture_;
    agd_frame frame_{};
};

/// One run of the mode, starting with no saved games.
class ModeRun {
public:
    ModeRun(PluginCheck& check, const char* argument)
        : check_(check), functions_(check.plugin().functions<agd_mode>()) {
        std::filesystem::remove_all(check.setup().paths().data);
        const std::array arguments{agd_argument{argument, ""}, agd_argument{"unknown", "1"}};
        const agd_launch launch{sizeof(agd_launch), arguments.size(), arguments.data(), 1};
        check.step("being created");
        instance_ = check.create(functions_, &launch);
        status_ = functions_.tick_rate == 0 ? AGD_MODE_WAITING : AGD_MODE_RUNNING;
    }

    ~ModeRun() { check_.step("being destroyed"); }
    ModeRun(const ModeRun&) = delete;
    ModeRun& operator=(const ModeRun&) = delete;

    [[nodiscard]] const Instance& instance() const { return instance_; }
    [[nodiscard]] bool has_quit() const { return status_ == AGD_MODE_QUIT; }

    void send(std::uint32_t type, int action = AGD_NO_ACTION, const char* key = "") {
        const agd_event event{sizeof(agd_event), type, action, key, ""};
        if (!has_quit()) {
            accept(instance_.call(functions_.event, &event));
        }
    }

    /// Plays random actions, as a script would, but no COMMAND: those may change the config.
    void play(int ticks) {
        check_.step("playing random actions");
        const std::vector<agd_action>& actions = check_.plugin().actions;
        for (int i = 0; i < ticks && !has_quit(); ++i) {
            const std::size_t index = chance_() % (actions.size() + 1);
            const bool acts = index < actions.size() && actions[index].style != AGD_ACTION_COMMAND;
            if (status_ == AGD_MODE_RUNNING) {
                const ActionSet held = acts && functions_.tick_rate > 0 ? action_bit(index) : 0;
                const agd_tick tick{sizeof(agd_tick), held, 0};
                accept(instance_.call(functions_.tick, &tick));
            } else {
                send(AGD_EVENT_KEY, acts ? static_cast<int>(index) : AGD_NO_ACTION, "f12");
            }
        }
    }

    /// Draws on a screen that exceeds the mode's smallest size by `more`.
    std::string draw(Size more, unsigned variety = 0) {
        const Size least = least_screen(functions_);
        const Size size{least.columns + more.columns, least.rows + more.rows};
        check_.step(fmt::format("drawing {}x{} cells", size.columns, size.rows));
        return MockFrame{check_, size, variety}.draw(instance_);
    }

    /// The game's state: its trace line or, if the mode has no trace, a drawn frame.
    std::string state() {
        const auto trace = check_.plugin().extension<agd_mode_trace>(AGD_MODE_TRACE);
        if (!trace || trace->describe == nullptr) {
            return draw({});
        }
        check_.step("describing its state for --trace");
        const char* line = instance_.call(trace->describe);
        check_.require(line != nullptr);
        check_.expect(nlohmann::json::parse(line, nullptr, false).is_object() &&
                          std::strchr(line, '\n') == nullptr,
                      "its trace is not a JSON object on one line");
        return line;
    }

private:
    void accept(std::uint32_t status) {
        check_.expect(status >= AGD_MODE_RUNNING && status <= AGD_MODE_FAILED,
                      "it returns a status that is none of AGD_MODE_*");
        check_.require(status != AGD_MODE_FAILED);
        status_ = status;
    }

    PluginCheck& check_;
    const agd_mode& functions_;
    Instance instance_;
    std::uint32_t status_;
    std::minstd_rand chance_{1}; // NOLINT(bugprone-random-generator-seed): each game is the same
};

std::string outcome_of_game(PluginCheck& check, bool with_frames) {
    constexpr std::array<Size, 4> margins{{{0, 0}, {1, 1}, {181, 47}, {40, 3}}};
    ModeRun game{check, "replay"};
    for (unsigned i = 0; i < ticks_played / ticks_between_frames; ++i) {
        if (with_frames) {
            game.draw(margins[i % margins.size()], i + i / 4);
        }
        game.play(ticks_between_frames);
    }
    return game.state();
}

void try_events(PluginCheck& check) {
    constexpr std::uint32_t event_of_a_later_release = 1000;
    auto game = std::make_unique<ModeRun>(check, "unknown");
    check.step("taking events that are no keys");
    for (const std::uint32_t type :
         {event_of_a_later_release, {AGD_EVENT_SETTINGS}, {AGD_EVENT_FOCUS_LOST}}) {
        game->send(type);
    }
    game->draw({});
    int index = 0;
    for (const agd_action& action : check.plugin().actions) {
        if (game->has_quit()) {
            game.reset();
            game = std::make_unique<ModeRun>(check, "unknown");
        }
        check.step(fmt::format("taking the key for {}", action.name));
        game->send(AGD_EVENT_KEY, index++, "ж");
        game->play(2);
        game->draw({index, index / 2}, index);
    }
}

void try_report(PluginCheck& check) {
    const auto extension = check.plugin().extension<agd_mode_check>(AGD_MODE_CHECK);
    if (extension && extension->report != nullptr) {
        const ModeRun game{check, "check"};
        check.step("reporting for --check --json");
        const char* report = game.instance().call(extension->report, true);
        check.require(report != nullptr);
        check.expect(nlohmann::json::parse(report, nullptr, false).is_object(),
                     "its report is not a JSON object");
    }
}

} // namespace

void check_mode(PluginCheck& check) {
    const std::string outcome = outcome_of_game(check, false);
    const bool repeats = outcome_of_game(check, false) == outcome;
    const bool ignores_frames = outcome_of_game(check, true) == outcome;
    check.step("having its games compared");
    if (!(repeats && ignores_frames) && !check.plugin().extension<agd_mode_trace>(AGD_MODE_TRACE)) {
        check.note("the same seed and actions give another picture. That is harmless if it only "
                   "shows a clock; offer " AGD_MODE_TRACE " to have the games themselves compared");
    } else {
        check.expect(
            repeats,
            "the same seed and actions give another game; does it read a clock, or keep a global?");
        check.expect(!repeats || ignores_frames, "drawing changes the game");
    }
    try_report(check);
    try_events(check);
}

} // namespace agd

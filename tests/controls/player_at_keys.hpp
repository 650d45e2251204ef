// A player at a keyboard, on a clock that the test moves. The terminal's bytes go through the real
// decoder and the real engine into the game, which answers in units and degrees.
#pragma once

#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "client/client.hpp"
#include "harness/playground.hpp"
#include "screen/encoder.hpp"
#include "terminal/input_decoder.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace harness {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::milliseconds;

struct KeyRepeat {
    Milliseconds delay = 660ms;
    Milliseconds period = 40ms;
};

/// What happened in each tick of a stretch of time.
struct Stretch {
    std::vector<double> speeds; ///< over the ground, in units a second
    std::vector<double> turns;  ///< in degrees, to the left
    double distance = 0;
    double turned = 0;
};

/// Starts facing east, by default in the middle of a hall whose walls are out of reach.
class PlayerAtKeys {
public:
    explicit PlayerAtKeys(KeyRepeat repeat = {}, const std::string& flags = "",
                          const std::string& grid = hall(side), const std::string& tiles = "")
        : repeat_(repeat),
          options_(agd::parse_command_line(
              agd::split("--set ui.language=en --warp " +
                         folder_.write("hall.toml", "next = 'hall'\n" + text_map(grid, tiles)) +
                         " " + flags))) {
        wait(500ms); // for the pistol to come up
    }

    void send(std::string_view bytes) { in_transit_ += bytes; }

    /// As on any keyboard, only the last key to go down repeats.
    void hold(const std::string& bytes) {
        send(bytes);
        repeating_ = bytes;
        next_repeat_ = now_ + repeat_.delay;
    }

    void let_go() { repeating_.clear(); }

    void tap(const std::string& bytes) {
        send(bytes);
        let_go();
    }

    /// From now on, the link delivers what it has only this often.
    void bunch_up(Milliseconds interval) { link_interval_ = interval; }

    Stretch wait(Milliseconds time) {
        Stretch stretch;
        for (const auto end = now_ + time; now_ < end; now_ += 1ms) {
            if (!repeating_.empty() && now_ >= next_repeat_) {
                send(repeating_);
                next_repeat_ += repeat_.period;
            }
            if (!in_transit_.empty() && now_.time_since_epoch() % link_interval_ == 0ms) {
                for (const agd::KeyEvent& key : decoder_.feed(in_transit_, now_)) {
                    client_.handle(key, now_);
                }
                in_transit_.clear();
            }
            if (now_ >= next_tick_) {
                next_tick_ += agd::Clock::duration{1s} / engine_.tick_rate();
                tick(stretch);
            }
        }
        return stretch;
    }

    [[nodiscard]] const nlohmann::json& state() const { return state_; }
    [[nodiscard]] double number(const char* field) const { return state_.at(field); }
    [[nodiscard]] bool is_paused() const { return !engine_.wants_ticks(); }

    /// The actions of the latest tick, as a script would have them.
    [[nodiscard]] std::string holds() const { return engine_.actions().spell(holds_); }

    std::string screen(agd::Size size = agd::reference_screen) {
        return agd::Encoder{agd::ColorDepth::truecolor}.to_lines(client_.draw(size, 2), false);
    }

private:
    static constexpr int side = 81;

    [[nodiscard]] agd::Paths paths() const {
        agd::Paths result = build_paths();
        result.config = result.data = folder_.path();
        return result;
    }

    void tick(Stretch& stretch) {
        if (is_paused()) {
            return;
        }
        holds_ = client_.sample(now_);
        client_.tick(holds_);
        const auto before = std::exchange(state_, nlohmann::json::parse(engine_.describe()));
        const auto change = [&](const char* field) {
            return number(field) - before.at(field).get<double>();
        };
        stretch.speeds.push_back(std::hypot(number("vx"), number("vy")));
        stretch.turns.push_back(std::remainder(change("angle"), 360));
        stretch.distance += std::hypot(change("x"), change("y"));
        stretch.turned += stretch.turns.back();
    }

    KeyRepeat repeat_;
    Scratch folder_;
    ScopedVariables no_wads_ = only_wads_in(folder_.path());
    agd::Options options_;
    agd::Setup setup_{options_, paths()};
    agd::Engine engine_{setup_, options_};
    agd::Client client_{engine_, setup_, options_};
    agd::InputDecoder decoder_{"xterm"};
    nlohmann::json state_ = nlohmann::json::parse(engine_.describe());
    agd::Holds holds_;

    agd::Clock::time_point now_{1h};
    agd::Clock::time_point next_tick_ = now_;
    agd::Clock::time_point next_repeat_;
    std::string repeating_;
    std::string in_transit_;
    Milliseconds link_interval_ = 1ms;
};

} // namespace harness

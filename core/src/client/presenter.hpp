// Gets the game's frames onto the terminal, as well as the terminal and the link allow.
#pragma once

#include "client/client.hpp"
#include "screen/pacer.hpp"
#include "terminal/terminal.hpp"

namespace agd {

/// What the config asks for, and where it says "auto", what was detected.
ColorDepth chosen_depth(const Config& config, ColorDepth detected);

class Presenter {
public:
    Presenter(Client& client, Terminal& terminal, const Config& config);

    /// Takes note of receipts, and of whatever has spoiled the screen.
    void follow(const Terminal::Events& events);

    /// The game has changed since the last frame.
    void expire() { stale_ = true; }

    /// Sends a frame if one is owed and the link has room for it.
    void present(Size size, bool moving);

    /// Sends the game as it is, exactly and whatever the link is like.
    void present_last(Size size);

    /// When to call `present` again if nothing else happens. Never, once the screen is exact.
    [[nodiscard]] std::optional<Clock::time_point> next_call() const;

    [[nodiscard]] ColorDepth depth() const { return encoder_.depth(); }

private:
    void follow_terminal();
    void ping(Clock::time_point now);
    void send(Size size, Fidelity fidelity);

    Client& client_;
    Terminal& terminal_;
    const Config& config_;
    Clock::duration frame_time_;
    ColorDepth detected_depth_;
    Encoder encoder_;
    Pacer pacer_;
    Clock::time_point last_try_;
    bool has_receipts_ = false;
    bool narrow_blocks_ = true;
    bool stale_ = true;
    bool spoiled_ = false;
};

} // namespace agd

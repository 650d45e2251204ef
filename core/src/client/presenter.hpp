// Sends frames to the terminal: draws and encodes each, at the pace that the Pacer allows.
#pragma once

#include "client/client.hpp"
#include "client/image_sender.hpp"
#include "screen/pacer.hpp"

namespace agd {

/// The colour depth that video.colors asks for or, if that is "auto", the detected one.
ColorDepth chosen_depth(const Config& config, ColorDepth detected);

class Presenter {
public:
    Presenter(Client& client, Terminal& terminal, const Config& config);

    /// Takes any image off the screen.
    ~Presenter();
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// Handles acks, late query replies, and events that call for a full redraw.
    void follow(const Terminal::Events& events);

    /// Marks the last frame as out of date.
    void invalidate();

    /// Sends a frame if one is needed and the link has room for it.
    void present(Size size, bool moving);

    /// Sends the final frame exactly, bypassing the Pacer.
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
    ImageSender images_;
    std::string frame_; ///< with an image: the cells, and then the image
    Clock::time_point last_try_;
    bool has_acks_ = false;
    bool narrow_blocks_ = true;
    bool stale_ = true;
    bool needs_redraw_ = false;
};

} // namespace agd

// Sends bitmaps by the best protocol that the terminal has, and gives up on a link too slow for
// them.
#pragma once

#include "screen/quantizer.hpp"
#include "terminal/terminal.hpp"

namespace agd {

class ImageSender {
public:
    explicit ImageSender(Terminal& terminal) : terminal_(terminal) {}

    /// Why no image can be shown on a screen of this size, or "" if one can.
    [[nodiscard]] std::string obstacle(Size size) const;

    /// Whether images go by shared memory.
    [[nodiscard]] bool is_local() const { return terminal_.replies().kitty_shared_memory; }

    [[nodiscard]] bool is_showing() const { return !shown_.pixels.empty(); }

    /// Whether the screen must be cleared before this bitmap, or none, takes the place of the last.
    [[nodiscard]] bool would_leave_remains(const Bitmap* next) const {
        return is_showing() && (next == nullptr || next->cells != shown_.cells);
    }

    /// Appends the bytes that show the bitmap, unless it is on the screen already. With no bitmap,
    /// they delete the last.
    void append(std::string& frame, const Bitmap* bitmap, bool screen_was_cleared);

    /// Notes whether the link had room for the last frame that was due.
    void note_frame(bool was_sent, Clock::time_point now);

private:
    void append_image(std::string& frame, const Bitmap& bitmap);

    Terminal& terminal_;
    Quantizer quantizer_;
    Bitmap shown_;
    std::vector<std::uint32_t> rgba_;
    bool has_asked_to_share_ = false;

    Clock::time_point counting_since_;
    int frames_due_ = 0;
    int frames_sent_ = 0;
    bool is_too_slow_ = false;
};

} // namespace agd

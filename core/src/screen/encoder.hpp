// Turns screens into the bytes that take a terminal from the last one to the next.
#pragma once

#include "screen/escape_writer.hpp"
#include "screen/pen_choice.hpp"

#include <string>

namespace agd {

/// How closely a frame must be shown. The default is exactly.
struct Fidelity {
    /// About the error in a colour channel, of 255, that a changing picture may have.
    float tolerance = 0;

    /// About how much may be spent on making exact the cells that have come to rest.
    std::size_t settling_bytes = 0;
};

class Encoder {
public:
    explicit Encoder(ColorDepth depth) : palette_(depth), writer_(depth) {}

    /// Valid until the next call. Empty when nothing needs to be sent.
    std::string_view encode(const Screen& screen, Fidelity fidelity = {});

    /// Whether the terminal shows the last screen exactly.
    [[nodiscard]] bool is_settled() const { return settled_; }

    /// The terminal's contents are unknown, so the next screen is sent whole.
    void forget() { size_ = {}; }

    /// The screen as lines of text, for a file.
    std::string to_lines(const Screen& screen, bool with_colors);

    [[nodiscard]] ColorDepth depth() const { return palette_.depth(); }

private:
    void start_over(Size size);
    void read_band(const Screen& screen, int first_row);

    Palette palette_;
    EscapeWriter writer_;
    CellRuns runs_;
    Size size_;

    // Band by band.
    std::vector<Stack> shown_;
    std::vector<Lanes> history_; ///< a digest of what was wanted, above the frames until it rests

    // Of the band in hand.
    std::vector<Stack> wanted_;
    std::vector<Lanes> exact_;
    std::vector<Marks> marks_;

    int cells_moving_ = 0;
    bool settled_ = false;
};

} // namespace agd

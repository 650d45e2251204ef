// Diffs each screen against what the terminal shows, and encodes the changes as escape sequences.
#pragma once

#include "screen/escape_writer.hpp"
#include "screen/pen_choice.hpp"

#include <string>

namespace agd {

/// How closely a frame must be shown. The default is exactly.
struct Fidelity {
    /// Roughly the error allowed in a colour channel (0 to 255) while the picture changes.
    float tolerance = 0;

    /// Roughly how many bytes may go to redrawing exactly the cells that have stopped changing.
    std::size_t settling_bytes = 0;
};

class Encoder {
public:
    explicit Encoder(ColorDepth depth) : palette_(depth), writer_(depth) {}

    /// The bytes to send, valid until the next call. Empty when nothing has to be sent.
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

    // For the whole screen, band by band. A band is lane_count rows.
    std::vector<Stack> shown_;
    std::vector<Lanes> history_; ///< each cell's hash, with frames until at rest in the low bits

    // For the band being encoded.
    std::vector<Stack> wanted_;
    std::vector<Lanes> exact_;
    std::vector<Marks> marks_;

    int cells_moving_ = 0;
    bool settled_ = false;
};

} // namespace agd

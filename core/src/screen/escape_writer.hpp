// Writes cell runs as ANSI escape sequences: SGR for colours, and CUP, CUF and CUB for cursor
// moves. Tracks the terminal's cursor and pen (its current colours) to keep the sequences short.
#pragma once

#include "screen/cell_runs.hpp"

#include <memory>
#include <string_view>

namespace agd {

class EscapeWriter {
public:
    explicit EscapeWriter(ColorDepth depth) : depth_(depth) {}

    void forget_pen() { ink_ = paper_ = unknown; }

    /// The bytes for a frame, which make no assumption on where the cursor is. They are valid until
    /// the next call.
    std::string_view write(CellRuns& runs, Size size);

    /// The SGR sequence that sets these colours, or "" if they are set already.
    std::string pen_change(Ink ink, Ink paper);

private:
    static constexpr Ink unknown = ~0U;

    char* write_sgr(char* out, Ink ink, Ink paper);
    char* write_color(char* out, Ink color, bool is_paper) const;

    ColorDepth depth_;
    std::vector<char> bytes_;
    Ink ink_ = unknown;
    Ink paper_ = unknown;
};

} // namespace agd

// Turns screens into the bytes that take a terminal from the last one to the next.
#pragma once

#include "screen/palette.hpp"
#include "screen/screen.hpp"

#include <string>

namespace agd {

class Encoder {
public:
    enum class Fidelity : std::uint8_t {
        exact,
        /// A cell that is still changing may be left a little off in colour, which saves most of
        /// the bytes. One that has come to rest is made exact within a few frames.
        moving,
    };

    explicit Encoder(ColorDepth depth) : palette_(depth) {}

    /// Valid until the next call. Empty when nothing needs to be sent.
    std::string_view encode(const Screen& screen, Fidelity fidelity);

    /// The terminal's contents are unknown, so the next screen is sent whole.
    void forget() { size_ = {}; }

    /// The screen as lines of text, for a file.
    std::string to_lines(const Screen& screen, bool with_colors);

    [[nodiscard]] ColorDepth depth() const { return palette_.depth(); }

private:
    struct Slot {
        agd_cell wanted{};
        agd_cell shown{~0U, 0, 0};
        std::uint32_t frames_at_rest = 0;
    };

    void start_over(Size size);
    agd_cell reduce(const agd_cell& cell, bool ascii);
    char* move_cursor(char* out, int column, int row);
    char* write_cell(char* out, agd_cell& cell, int tolerance);
    char* write_ink(char* out, Ink ink, bool background) const;

    Palette palette_;
    Size size_;
    std::vector<Slot> slots_;
    std::vector<char> bytes_;
    int cursor_column_ = 0;
    int cursor_row_ = 0;
    bool pen_known_ = false;
    Ink foreground_ = 0;
    Ink background_ = 0;
};

} // namespace agd

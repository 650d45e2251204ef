// Coloured text art with named frames, for weapons and faces. agdoom-files(5) describes the format.
#pragma once

#include "support/text/files.hpp"
#include "support/ui/canvas.hpp"

#include <map>

namespace support {

class Art {
public:
    struct Frame {
        struct Mark {
            int x;
            int y;
            char32_t glyph;
            Pen pen;

            /// The colour of one quadrant of the cell; 0, 0 is top left. May be AGD_COLOR_CLEAR.
            [[nodiscard]] agd_color quarter(int right, int down) const;
        };

        std::vector<Mark> marks; ///< one for each cell that is not transparent
        int width = 0;           ///< from the origin to the right and lower edges
        int height = 0;

        /// Colours are scaled by `light`, in 256ths. The canvas's cells in `spared` are left alone.
        void draw(Canvas& canvas, int x, int y, int light = 256, const Rect& spared = {}) const;
    };

    /// `usual` names the default frame. Throws Failure for a syntax error, with the file and the
    /// line, or if the default frame is missing.
    Art(const TextFile& file, std::string usual);

    /// A copy in which `from` cells have become `to` cells, across and down. Both must be positive.
    /// Blocks are resampled by quadrants, and other characters are repeated or left out.
    [[nodiscard]] Art scaled(int to, int from) const;

    [[nodiscard]] bool has(std::string_view name) const { return frames_.contains(name); }

    /// Returns the default frame if none has that name.
    [[nodiscard]] const Frame& frame(std::string_view name) const;

private:
    std::map<std::string, Frame, std::less<>> frames_;
    std::string usual_;
};

} // namespace support

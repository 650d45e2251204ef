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

            /// The colour of a quarter of the cell, from the top left; it may be AGD_COLOR_CLEAR.
            [[nodiscard]] agd_color quarter(int right, int down) const;
        };

        std::vector<Mark> marks; ///< blanks have none
        int width = 0;           ///< from the origin to the right and lower edges
        int height = 0;

        /// Colours are scaled by `light`, in 256ths.
        void draw(Canvas& canvas, int x, int y, int light = 256) const;

        /// At twice the size each way.
        [[nodiscard]] Frame doubled() const;
    };

    /// Throws Failure with the file and the line, also if the frame `usual` is missing.
    Art(const TextFile& file, std::string usual);

    [[nodiscard]] Art doubled() const;

    /// The usual frame stands in for one that is missing.
    [[nodiscard]] const Frame& frame(std::string_view name) const;

private:
    std::map<std::string, Frame, std::less<>> frames_;
    std::string usual_;
};

} // namespace support

#include "screen/sixel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace agd {
namespace {

constexpr int band_height = 6;
constexpr char no_dots = '?'; // plus a bit for each of the six lines, from the top

/// One colour's pass over a band of six lines, which is built up from left to right.
class ColorPass {
public:
    /// Sets these dots in the screen's columns from `left` up to `right`.
    void add(int left, int right, char dots) {
        if (left != end_ || dots != dots_) {
            flush();
            append_run(left - end_, 0);
            start_ = left;
            dots_ = dots;
        }
        end_ = right;
    }

    [[nodiscard]] bool is_used() const { return end_ > 0; }

    /// Appends the pass, and empties it.
    void finish(std::string& out) {
        flush();
        out += text_;
        text_.clear();
        start_ = end_ = 0;
    }

private:
    void flush() { append_run(end_ - start_, dots_); }

    void append_run(int count, char dots) {
        constexpr int shortest_counted_run = 4;
        if (count >= shortest_counted_run) {
            std::array<char, 12> digits{'!'};
            text_.append(digits.data(), std::to_chars(&digits[1], digits.end(), count).ptr);
            count = 1;
        }
        for (; count > 0; --count) {
            text_.push_back(static_cast<char>(no_dots + dots));
        }
    }

    std::string text_;
    int start_ = 0; ///< of the run that is not in `text_` yet
    int end_ = 0;
    char dots_ = 0;
};

/// A line of the image, and which of a band's six lines show it.
struct SourceLine {
    const std::uint8_t* pixels;
    char dots;
};

void append_palette(std::string& out, const IndexedImage& image) {
    const auto percent = [](agd_color channel) { return ((channel & 0xFFU) * 100 + 127) / 255; };
    for (std::size_t i = 1; i < image.palette.size(); ++i) {
        const agd_color color = image.palette[i];
        fmt::format_to(std::back_inserter(out), "#{};2;{};{};{}", i, percent(color >> 16U),
                       percent(color >> 8U), percent(color));
    }
}

void add_column(std::span<ColorPass> passes, std::span<const SourceLine> lines, int x, int left,
                int right) {
    int done = 0;
    for (const SourceLine& line : lines) {
        const std::uint8_t color = line.pixels[x];
        int dots = 0;
        for (const SourceLine& other : lines) {
            dots |= other.pixels[x] == color ? other.dots : 0;
        }
        if ((dots & done) == 0 && color != IndexedImage::hole) {
            passes[color].add(left, right, static_cast<char>(dots));
        }
        done |= dots;
    }
}

} // namespace

void append_sixel(std::string& out, const IndexedImage& image, Size size, int last_line) {
    // The second parameter keeps what is under a dot that is not set.
    fmt::format_to(std::back_inserter(out), "\x1bP0;1q\"1;1;{};{}", size.columns, last_line);
    append_palette(out, image);
    std::vector<ColorPass> passes(image.palette.size());
    std::vector<int> edges(image.width + 1);
    for (int x = 0; x <= image.width; ++x) {
        edges[x] = x * size.columns / image.width;
    }
    std::vector<SourceLine> lines;
    for (int top = 0; top < last_line; top += band_height) {
        lines.clear();
        for (int y = top; y < std::min(top + band_height, last_line); ++y) {
            const std::size_t source = (2 * y + 1) * image.height / (2 * size.rows);
            const std::uint8_t* pixels = &image.pixels[source * image.width];
            if (lines.empty() || lines.back().pixels != pixels) {
                lines.push_back({pixels, 0});
            }
            lines.back().dots = static_cast<char>(lines.back().dots | 1 << (y - top));
        }
        for (int x = 0; x < image.width; ++x) {
            if (edges[x] < edges[x + 1]) {
                add_column(passes, lines, x, edges[x], edges[x + 1]);
            }
        }
        out += top > 0 ? "-" : "";
        for (std::size_t color = 1; color < passes.size(); ++color) {
            if (passes[color].is_used()) {
                out.append("#").append(std::to_string(color));
                passes[color].finish(out);
                out += '$';
            }
        }
    }
    out += "\x1b\\";
}

} // namespace agd

#include "support/ui/art.hpp"

#include "support/abi/plugin.hpp"
#include "support/math/color.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>

namespace support {
namespace {

using Frames = std::map<std::string, Art::Frame, std::less<>>;

/// A glyph's index here is a bit mask of its foreground quadrants, with bit 0 for the top left.
constexpr std::u32string_view quadrants = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

class Reader {
public:
    explicit Reader(const TextFile& file) : file_(file) {}

    Frames read() {
        for (const std::string_view line : lines_of(without_byte_order_mark(file_.text))) {
            ++line_number_;
            const auto words = words_of(line, " \t\r");
            if (line.starts_with('|')) {
                read_row(glyphs_of(line.substr(0, line.rfind('|'))));
            } else if (words.empty() || words[0].starts_with('#')) {
                continue;
            } else if (words[0] == "ink" && (words.size() == 3 || words.size() == 4)) {
                inks_[letter(words[1])] = {color(words[2]),
                                           words.size() == 4 ? color(words[3]) : AGD_COLOR_CLEAR};
            } else if (words[0] == "frame" && (words.size() == 2 || words.size() == 4)) {
                start_frame(words);
            } else if (words[0] == "copy" && words.size() == 2) {
                copy_frame(words[1]);
            } else {
                fail("expected 'ink LETTER COLOUR [BACKGROUND]', 'frame NAME [X Y]', 'copy NAME' "
                     "or '|text|inks|'");
            }
        }
        return std::move(frames_);
    }

private:
    [[noreturn]] void fail(std::string_view complaint) const {
        throw Failure{fmt::format("{}:{}: {}", file_.name, line_number_, complaint)};
    }

    [[nodiscard]] char32_t letter(std::string_view word) const {
        const std::u32string glyphs = glyphs_of(word);
        if (glyphs.size() != 1) {
            fail(fmt::format("'{}' is not a single character", word));
        }
        return glyphs[0];
    }

    [[nodiscard]] agd_color color(std::string_view digits) const {
        const auto value = to_color(digits);
        if (!value) {
            fail(fmt::format("'{}' is not a colour of six hex digits", digits));
        }
        return *value;
    }

    [[nodiscard]] int offset(std::string_view digits) const {
        const auto value = to_integer(digits);
        if (!value || *value < -farthest || *value > farthest) {
            fail(fmt::format("'{}' is not a whole number from {} to {}", digits, -farthest,
                             farthest));
        }
        return *value;
    }

    void start_frame(std::span<const std::string_view> words) {
        frame_ = &frames_[std::string{words[1]}];
        left_ = words.size() == 4 ? offset(words[2]) : 0;
        row_ = words.size() == 4 ? offset(words[3]) : 0;
    }

    void copy_frame(std::string_view name) {
        const auto source = frames_.find(name);
        if (frame_ == nullptr || source == frames_.end() || &source->second == frame_) {
            fail(fmt::format("there is no earlier frame '{}' to copy", name));
        }
        for (const Art::Frame::Mark& mark : source->second.marks) {
            add({mark.x + left_, mark.y + row_, mark.glyph, mark.pen});
        }
    }

    /// Parses "|text|inks". The halves have equal length, so that the text itself may contain '|'.
    void read_row(const std::u32string& row) {
        const std::size_t half = row.size() / 2;
        if (frame_ == nullptr || row.empty() || row.size() % 2 != 0 || row[half] != '|') {
            fail("a row belongs to a frame, and is |text|inks| with both parts the same length");
        }
        for (std::size_t i = 1; i < half; ++i) {
            if (row[i] == ' ' && row[half + i] == ' ') {
                continue;
            }
            const auto ink = inks_.find(row[half + i]);
            if (ink == inks_.end()) {
                fail(fmt::format("column {} has no ink, or one that is not defined above", i));
            }
            add({left_ + static_cast<int>(i) - 1, row_, row[i], ink->second});
        }
        ++row_;
    }

    void add(const Art::Frame::Mark& mark) {
        if (frame_->marks.size() >= most_marks) {
            fail("this frame has over 20,000 characters");
        }
        frame_->marks.push_back(mark);
        frame_->width = std::max(frame_->width, mark.x + 1);
        frame_->height = std::max(frame_->height, mark.y + 1);
    }

    static constexpr int farthest = 500; ///< cells from a frame's origin
    static constexpr std::size_t most_marks = 20'000;

    const TextFile& file_;
    int line_number_ = 0;
    std::map<char32_t, Pen> inks_;
    Frames frames_;
    Art::Frame* frame_ = nullptr;
    int left_ = 0;
    int row_ = 0;
};

using ArtMark = Art::Frame::Mark;

/// A weighted average of colours.
struct Blend {
    void add(agd_color color, double share) {
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += share * (color >> (8 * i) & 0xFFU);
        }
        weight += share;
    }

    [[nodiscard]] agd_color color() const {
        if (weight == 0) {
            return AGD_COLOR_CLEAR;
        }
        agd_color mean = 0;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            mean |= static_cast<agd_color>(std::lround(sums[i] / weight)) << (8 * i);
        }
        return mean;
    }

    std::array<double, 3> sums{};
    double weight = 0;
};

int color_distance(agd_color a, agd_color b) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        sum +=
            std::abs(static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU));
    }
    return sum;
}

/// One cell of a scaled frame, which gathers the parts of the original that fall in it.
struct ScaledCell {
    std::array<Blend, 4> quarters; ///< each one's weight is the share of it that is covered
    const ArtMark* main = nullptr; ///< the original cell that covers most of this one
    double main_share = 0;

    /// Returns a mark with no glyph if the cell is transparent.
    [[nodiscard]] ArtMark mark(int x, int y) const {
        constexpr double half_covered = 0.45;
        constexpr int faint_edge = 48; // a color_distance
        unsigned covered = 0;
        std::array<agd_color, 4> colors{};
        for (unsigned i = 0; i < 4; ++i) {
            covered |= quarters[i].weight >= half_covered ? 1U << i : 0;
            colors[i] = quarters[i].color();
        }
        const bool is_letter = quadrants.find(main->glyph) == std::u32string_view::npos;
        if (covered != 0 && is_letter && main->pen.background == AGD_COLOR_CLEAR) {
            return {x, y, main->glyph, main->pen};
        }
        if (covered != 0b1111) {
            return {x, y, covered != 0 ? quadrants[covered] : 0, {mean(covered)}};
        }
        // A cell has two colours. Each quarter joins the nearer of the two that differ most.
        std::pair far{colors[0], colors[0]};
        for (const agd_color a : colors) {
            for (const agd_color b : colors) {
                far = color_distance(a, b) > color_distance(far.first, far.second) ? std::pair{a, b}
                                                                                   : far;
            }
        }
        if (is_letter && color_distance(far.first, far.second) <= faint_edge) {
            return {x, y, main->glyph, main->pen};
        }
        unsigned inked = 0;
        for (unsigned i = 0; i < 4; ++i) {
            inked |= color_distance(colors[i], far.first) <= color_distance(colors[i], far.second)
                         ? 1U << i
                         : 0;
        }
        return {x, y, quadrants[inked], {mean(inked), mean(inked == covered ? inked : ~inked)}};
    }

    /// The average colour of the quarters in a bit mask.
    [[nodiscard]] agd_color mean(unsigned mask) const {
        Blend all;
        for (unsigned i = 0; i < 4; ++i) {
            if ((mask >> i & 1U) != 0) {
                all.add(quarters[i].color(), 1);
            }
        }
        return all.color();
    }
};

/// By row and column.
using ScaledCells = std::map<std::pair<int, int>, ScaledCell>;

/// Adds one quarter of a mark to each quarter that it overlaps once it is scaled.
void spread_quarter(ScaledCells& cells, const ArtMark& mark, int right, int down, double scale) {
    const agd_color color = mark.quarter(right, down);
    if (color == AGD_COLOR_CLEAR) {
        return;
    }
    const double left = (2 * mark.x + right) * scale;
    const double top = (2 * mark.y + down) * scale;
    const auto overlap = [&](double from, int at) {
        return std::min<double>(from + scale, at + 1) - std::max<double>(from, at);
    };
    for (auto y = static_cast<int>(std::floor(top)); y < top + scale; ++y) {
        for (auto x = static_cast<int>(std::floor(left)); x < left + scale; ++x) {
            const double share = overlap(left, x) * overlap(top, y);
            ScaledCell& cell = cells[{y >> 1, x >> 1}];
            cell.quarters[2 * (y & 1) + (x & 1)].add(color, share);
            if (cell.main == nullptr || share > cell.main_share) {
                cell.main = &mark;
                cell.main_share = share;
            }
        }
    }
}

Art::Frame scaled_frame(const Art::Frame& frame, int to, int from) {
    std::map<std::pair<int, int>, const ArtMark*> topmost;
    for (const ArtMark& mark : frame.marks) {
        topmost[{mark.y, mark.x}] = &mark;
    }
    ScaledCells cells;
    for (const auto& [place, mark] : topmost) {
        for (int i = 0; i < 4; ++i) {
            spread_quarter(cells, *mark, i % 2, i / 2, 1.0 * to / from);
        }
    }
    const auto extent = [&](int length) {
        return static_cast<int>((std::int64_t{length} * to + from - 1) / from);
    };
    Art::Frame scaled{{}, extent(frame.width), extent(frame.height)};
    for (const auto& [place, cell] : cells) {
        if (const ArtMark mark = cell.mark(place.second, place.first); mark.glyph != 0) {
            scaled.marks.push_back(mark);
        }
    }
    return scaled;
}

} // namespace

Art::Art(const TextFile& file, std::string usual)
    : frames_(Reader{file}.read()), usual_(std::move(usual)) {
    if (!frames_.contains(usual_)) {
        throw Failure{fmt::format("{}: it has no frame named {}", file.name, usual_)};
    }
}

const Art::Frame& Art::frame(std::string_view name) const {
    const auto found = frames_.find(name);
    return found != frames_.end() ? found->second : frames_.at(usual_);
}

Art Art::scaled(int to, int from) const {
    Art copy = *this;
    if (to != from) {
        for (auto& [name, frame] : copy.frames_) {
            frame = scaled_frame(frame, to, from);
        }
    }
    return copy;
}

agd_color Art::Frame::Mark::quarter(int right, int down) const {
    const std::size_t inked = quadrants.find(glyph);
    if (inked == std::u32string_view::npos) {
        return pen.background == AGD_COLOR_CLEAR ? pen.foreground : pen.background;
    }
    return (inked >> (2 * down + right) & 1U) != 0 ? pen.foreground : pen.background;
}

void Art::Frame::draw(Canvas& canvas, int x, int y, int light, const Rect& spared) const {
    for (const Mark& mark : marks) {
        const int across = x + mark.x - spared.x;
        const int down = y + mark.y - spared.y;
        if (across >= 0 && across < spared.width && down >= 0 && down < spared.height) {
            continue;
        }
        const bool clear = mark.pen.background == AGD_COLOR_CLEAR;
        canvas.put(x + mark.x, y + mark.y, mark.glyph,
                   {brighten(mark.pen.foreground, light),
                    clear ? AGD_COLOR_CLEAR : brighten(mark.pen.background, light)});
    }
}

} // namespace support

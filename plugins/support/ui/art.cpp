#include "support/ui/art.hpp"

#include "support/abi/plugin.hpp"
#include "support/math/color.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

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

Art Art::doubled() const {
    Art larger = *this;
    for (auto& [name, frame] : larger.frames_) {
        frame = frame.doubled();
    }
    return larger;
}

agd_color Art::Frame::Mark::quarter(int right, int down) const {
    const std::size_t inked = quadrants.find(glyph);
    if (inked == std::u32string_view::npos) {
        return pen.background == AGD_COLOR_CLEAR ? pen.foreground : pen.background;
    }
    return (inked >> (2 * down + right) & 1U) != 0 ? pen.foreground : pen.background;
}

Art::Frame Art::Frame::doubled() const {
    Frame larger{{}, 2 * width, 2 * height};
    for (const Mark& mark : marks) {
        const bool is_block = quadrants.find(mark.glyph) != std::u32string_view::npos;
        for (int i = 0; i < 4; ++i) {
            const agd_color color = mark.quarter(i % 2, i / 2);
            if (color != AGD_COLOR_CLEAR) {
                larger.marks.push_back({2 * mark.x + i % 2, 2 * mark.y + i / 2,
                                        is_block ? U'█' : mark.glyph,
                                        is_block ? Pen{color, color} : mark.pen});
            }
        }
    }
    return larger;
}

void Art::Frame::draw(Canvas& canvas, int x, int y, int light) const {
    for (const Mark& mark : marks) {
        const bool clear = mark.pen.background == AGD_COLOR_CLEAR;
        canvas.put(x + mark.x, y + mark.y, mark.glyph,
                   {brighten(mark.pen.foreground, light),
                    clear ? AGD_COLOR_CLEAR : brighten(mark.pen.background, light)});
    }
}

} // namespace support

#include "client/notices.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace agd {
namespace {

constexpr agd_color notice_paper = 0x202020;
constexpr std::size_t least_notice_seconds = 3;
constexpr std::size_t glyphs_read_a_second = 15;
constexpr std::size_t longest_notice = 400;

struct NoticeLine {
    std::string text;
    int columns = 0;
};

/// Breaks at spaces, and within a word that is longer than a line, as a path may be.
std::vector<NoticeLine> wrap_notice(std::u32string_view text, int columns) {
    const auto width_of = [](char32_t glyph) {
        return static_cast<int>(std::max(glyph_width(glyph), 1U));
    };
    std::vector<NoticeLine> lines;
    while (!text.empty()) {
        std::size_t end = 0;
        for (int used = 0; end < text.size() && used + width_of(text[end]) <= columns; ++end) {
            used += width_of(text[end]);
        }
        if (const std::size_t space = text.rfind(' ', end); end < text.size() && space < end) {
            end = space;
        }
        NoticeLine& line = lines.emplace_back();
        for (const char32_t glyph : text.substr(0, end)) {
            line.text += to_utf8(glyph);
            line.columns += width_of(glyph);
        }
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

} // namespace

void Notices::show(Topic topic, std::string_view text) {
    if (text.empty()) {
        notices_.erase(topic);
        return;
    }
    std::u32string glyphs = to_glyphs(printable(text));
    if (glyphs.size() > longest_notice) { // Cut the middle: keep the location and the remedy.
        glyphs.replace(longest_notice / 2, glyphs.size() - longest_notice, U"...");
    }
    const std::size_t seconds =
        std::max(least_notice_seconds, glyphs.size() / glyphs_read_a_second);
    const Clock::time_point end = Clock::now() + std::chrono::seconds{seconds};
    notices_[topic] = {std::move(glyphs), seconds * tick_rate_,
                       topic != Topic::files ? std::optional{end} : std::nullopt};
}

void Notices::tick() {
    for (auto& [topic, notice] : notices_) {
        --notice.ticks_left;
    }
    std::erase_if(notices_, [](const auto& entry) { return entry.second.ticks_left == 0; });
}

std::optional<Clock::time_point> Notices::deadline() const {
    std::optional<Clock::time_point> first;
    for (const auto& [topic, notice] : notices_) {
        if (notice.deadline && (!first || notice.deadline < first)) {
            first = notice.deadline;
        }
    }
    return first;
}

bool Notices::expire(Clock::time_point now) {
    return std::erase_if(notices_, [&](const auto& entry) {
               return entry.second.deadline && entry.second.deadline <= now;
           }) > 0;
}

void Notices::draw(Screen& screen) const {
    constexpr int margins = 2;
    const Size size = screen.size();
    int row = 1;
    for (const auto& [topic, notice] : notices_) {
        const std::vector<NoticeLine> lines = wrap_notice(notice.text, size.columns - margins);
        const int widest = std::ranges::max(lines, {}, &NoticeLine::columns).columns;
        for (std::size_t i = 0; i < lines.size() && row < size.rows; ++i) {
            screen.print(size.columns - widest - margins, row++,
                         ' ' + lines[i].text + std::string(widest - lines[i].columns + 1, ' '),
                         notice_ink, notice_paper);
        }
    }
}

} // namespace agd

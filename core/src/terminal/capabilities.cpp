#include "terminal/capabilities.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <unistd.h>

namespace agd {
namespace {

/// The first versions that draw these blocks, as 10000 * major + 100 * minor, which is VTE's form.
struct BlockSupport {
    std::string_view terminal;
    std::uint64_t sextants;
    std::uint64_t octants;
};

constexpr auto block_support = std::to_array<BlockSupport>({
    {"vte", 6000, 7800},
    {"kitty", 1900, 4000},
    {"foot", 10900, 12000},
    {"ghostty", 0, 10200},
    {"wezterm", 0, UINT64_MAX},
});

constexpr int fewest_sixel_colors = 64;

} // namespace

std::uint32_t detected_block_rows(const QueryReplies& replies) {
    // Before 0.76, VTE names itself only in the environment, which tmux and screen may have
    // inherited.
    const bool is_nested = !environment("TMUX").empty() || !environment("STY").empty();
    const std::string name =
        replies.name.empty() && !is_nested ? "VTE " + environment("VTE_VERSION") : replies.name;
    const std::vector<std::string> words = split(lower_case(name), " ().-");
    const auto* known =
        std::ranges::find(block_support, words.empty() ? "" : words[0], &BlockSupport::terminal);
    if (known == block_support.end() || words.size() < 2) {
        return 2;
    }
    const auto number = [&](std::size_t index) { return parse_count(words[index]).value_or(0); };
    const std::uint64_t version =
        words.size() > 2 ? 10000 * number(1) + 100 * number(2) : number(1);
    return 2 + (version >= known->sextants ? 1 : 0) + (version >= known->octants ? 1 : 0);
}

std::string obstacle_to_images(const QueryReplies& replies, Size cells, Size cell_pixels) {
    if (replies.kitty_images) {
        return "";
    }
    if (!replies.sixel || replies.name.starts_with("tmux")) {
        return "this terminal has neither kitty graphics nor sixel";
    }
    if (cell_pixels.area() == 0) {
        return "this terminal does not say how large its cells are";
    }
    if (replies.sixel_colors < fewest_sixel_colors) {
        return fmt::format("this terminal's sixel has only {} colours", replies.sixel_colors);
    }
    const Size largest =
        replies.largest_sixel.area() > 0 ? replies.largest_sixel : Size{8192, 8192};
    // Some terminals give their window's size as the limit, so allow for its last, partial cell.
    if (largest.columns / cell_pixels.columns + 1 < cells.columns ||
        largest.rows / cell_pixels.rows + 1 < cells.rows) {
        return fmt::format("this terminal's sixel is limited to {}x{} pixels", largest.columns,
                           largest.rows);
    }
    return "";
}

std::optional<Obstacle> obstacle_to_play() {
    if (isatty(STDOUT_FILENO) == 0) {
        return Obstacle{"standard output is not a terminal", "play in one"};
    }
    if (isatty(STDIN_FILENO) == 0) {
        return Obstacle{"standard input is not a terminal", "play in one"};
    }
    if (environment("TERM") == "dumb") {
        return Obstacle{"this terminal (TERM=dumb) cannot move its cursor", "play in another"};
    }
    return std::nullopt;
}

std::uint32_t trusted_glyphs(bool headless) {
    if (!locale_allows_utf8()) {
        return AGD_GLYPHS_ASCII;
    }
    // The Linux console's fonts have no braille.
    return !headless && environment("TERM").starts_with("linux") ? AGD_GLYPHS_BLOCKS
                                                                 : AGD_GLYPHS_ALL;
}

ColorDepth detected_depth(const QueryReplies& replies) {
    const std::string type = environment("TERM");
    const auto is_any_of = [&](std::initializer_list<std::string_view> families) {
        return std::ranges::any_of(families, [&](auto name) { return type.starts_with(name); });
    };
    if (!environment("NO_COLOR").empty()) {
        return ColorDepth::mono;
    }
    // GNU screen inherits COLORTERM from the outer terminal, but does not pass truecolor through.
    const std::string claim =
        environment("STY").empty() ? lower_case(environment("COLORTERM")) : "";
    // ssh does not forward COLORTERM, so also recognize truecolor terminals by TERM.
    if (claim == "truecolor" || claim == "24bit" || replies.truecolor || replies.kitty_keys ||
        type.ends_with("-direct") ||
        is_any_of({"xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm", "vte"})) {
        return ColorDepth::truecolor;
    }
    if (type.ends_with("-m") || type.ends_with("-mono") || is_any_of({"vt1", "vt2"})) {
        return replies.complete && !replies.name.empty() ? ColorDepth::ansi256 : ColorDepth::mono;
    }
    const bool few = type.ends_with("-16color") || type.ends_with("-8color") ||
                     is_any_of({"linux", "ansi", "cons25"});
    return few ? ColorDepth::ansi16 : ColorDepth::ansi256;
}

} // namespace agd

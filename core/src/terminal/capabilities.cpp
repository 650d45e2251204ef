#include "terminal/capabilities.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"

#include <algorithm>

#include <unistd.h>

namespace agd {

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

#include "cli/doctor.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "client/presenter.hpp"
#include "terminal/capabilities.hpp"
#include "terminal/desktop_keys.hpp"

#include <fmt/format.h>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr auto doctors_timeout = 1s;
constexpr auto noticeable_round_trip = 80ms;
constexpr std::size_t label_width = 12;
constexpr std::size_t report_width = 79;

struct Examination {
    QueryReplies replies;
    Size size;
    Size cell_pixels;
    std::chrono::milliseconds round_trip{};
};

struct Finding {
    std::string label;
    std::string fact;
    std::string advice = {};
};

Examination examine() {
    Terminal terminal;
    terminal.await_replies(doctors_timeout);
    const Clock::time_point asked = Clock::now();
    terminal.show_frame({}, false);
    terminal.await_replies(terminal.gives_acks() ? doctors_timeout : 0s);
    return {terminal.replies(), terminal.size(), terminal.cell_pixels(),
            std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - asked)};
}

bool is_in_tmux() {
    return !environment("TMUX").empty() || environment("TERM").starts_with("tmux");
}

Finding on_terminal(const QueryReplies& replies) {
    const std::string type = "TERM=" + environment("TERM");
    return {"Terminal", replies.name.empty() ? type : fmt::format("{} ({})", replies.name, type)};
}

Finding on_size(Size size) {
    Finding finding{"Size", fmt::format("{}x{}", size.columns, size.rows)};
    if (size.columns < reference_screen.columns || size.rows < reference_screen.rows) {
        finding.advice = fmt::format(
            "Enlarge the window or shrink the font. The game needs {}x{}, and is made for {}x{}.",
            smallest_screen.columns, smallest_screen.rows, reference_screen.columns,
            reference_screen.rows);
    }
    return finding;
}

Finding on_colors(const Config& config, const QueryReplies& replies) {
    constexpr std::array names{"truecolor", "256", "16", "none"};
    const ColorDepth detected = detected_depth(replies);
    const ColorDepth used = chosen_depth(config, detected);
    Finding finding{"Colours", names.at(static_cast<std::size_t>(used))};
    if (used != detected) {
        finding.fact += fmt::format(", as video.colors says; detected: {}",
                                    names.at(static_cast<std::size_t>(detected)));
    } else if (used == ColorDepth::mono && !environment("NO_COLOR").empty()) {
        finding.advice = "NO_COLOR is set. Set video.colors to have colour in this game alone. "
                         "Without colour, --renderer ascii is the clearest.";
    } else if (used != ColorDepth::truecolor) {
        finding.advice = "Many terminals have truecolor and do not say so. Try: "
                         "agdoom --set video.colors=truecolor";
        finding.advice +=
            is_in_tmux() ? " (tmux also needs: set -as terminal-features ',*:RGB')" : "";
    }
    return finding;
}

Finding on_glyphs(const Config& config, const QueryReplies& replies) {
    if (const std::string& chosen = config.text("video.glyphs"); chosen != "auto") {
        return {"Characters", chosen + ", as video.glyphs says"};
    }
    if (!locale_allows_utf8()) {
        return {"Characters", "ASCII, since the locale is not UTF-8",
                "For blocks and lines, set LANG=C.UTF-8 and unset LC_ALL and LC_CTYPE."};
    }
    if (replies.narrow_blocks == false) {
        return {"Characters", "ASCII, since blocks are not one column wide",
                "In the terminal's settings, choose UTF-8 and make ambiguous-width characters "
                "narrow."};
    }
    return {"Characters", replies.narrow_blocks ? "UTF-8, with blocks one column wide" : "UTF-8"};
}

Finding on_keys(const Config& config, const QueryReplies& replies) {
    if (replies.kitty_keys || replies.win32_keys) {
        return {"Keys",
                fmt::format("exact: releases come by {}",
                            replies.kitty_keys ? "the kitty protocol" : "win32-input-mode")};
    }
    if (!local_display().empty() && config.flag("input.desktop_keys")) {
        return {"Keys",
                fmt::format("exact if the X server {} sees them, and otherwise inferred",
                            local_display()),
                "In the game, F1 says which. X sees no keys of a Wayland terminal; there, try: "
                "agdoom --window"};
    }
    return {"Keys", "no releases, so holds are inferred from repeats",
            fmt::format("For exact keys, play {}in kitty, foot, Alacritty or Windows Terminal. "
                        "Here, a short repeat delay helps; under X11: xset r rate 250 30",
                        is_in_tmux() ? "outside tmux, " : "")};
}

Finding on_link(const Examination& found) {
    if (!found.replies.ack) {
        return {"Link", "the terminal does not reply to queries",
                "Over a slow link, keys may lag. With ssh, -C helps greatly."};
    }
    return {"Link", fmt::format("{} ms round trip", found.round_trip.count()),
            found.round_trip > noticeable_round_trip
                ? "Every key will be that late. Play on a nearer machine if you can."
                : ""};
}

Finding on_pixels(const Examination& found) {
    constexpr std::array blocks{"quadrants", "sextants", "octants"};
    const std::string obstacle = obstacle_to_images(found.replies, found.size, found.cell_pixels);
    if (obstacle.empty()) {
        return {"Pixels", found.replies.kitty_images ? "by kitty graphics" : "by sixel",
                "For true pixels, press F5 in the game, or try: agdoom --renderer bitmap"};
    }
    return {"Pixels", "none, since " + obstacle,
            fmt::format("The sharpest picture here is in {}: agdoom --renderer pixel",
                        blocks.at(detected_block_rows(found.replies) - 2))};
}

Finding on_frames(const QueryReplies& replies) {
    return {"Frames", replies.synchronized_output ? "synchronized, so that each is shown whole"
                                                  : "not synchronized, so a quick turn may tear"};
}

std::vector<Finding> findings_of(const Config& config) {
    if (const std::optional<Obstacle> obstacle = obstacle_to_play()) {
        return {on_terminal({}),
                on_colors(config, {}),
                on_glyphs(config, {}),
                {"The rest", "unknown",
                 fmt::format("The terminal was not asked, as {}.", obstacle->cause)}};
    }
    const Examination found = examine();
    return {on_terminal(found.replies),       on_size(found.size), on_colors(config, found.replies),
            on_glyphs(config, found.replies), on_pixels(found),    on_keys(config, found.replies),
            on_frames(found.replies),         on_link(found)};
}

/// Formats a finding, with its advice word-wrapped beneath it.
std::string laid_out(const Finding& finding) {
    std::string text =
        fmt::format("{:{}}{}\n", finding.label, label_width, printable(finding.fact));
    std::string line = std::string(label_width, ' ') + '>';
    for (const std::string& word : split(finding.advice)) {
        if (line.size() + 1 + word.size() > report_width) {
            text += std::exchange(line, std::string(label_width + 1, ' ')) + '\n';
        }
        line += ' ' + word;
    }
    return finding.advice.empty() ? text : text + line + '\n';
}

} // namespace

std::string doctor(const Config& config) {
    std::string report;
    for (const Finding& finding : findings_of(config)) {
        report += laid_out(finding);
    }
    return report + "\nFor the config, the plugins and the WADs, run: agdoom --check\n";
}

} // namespace agd

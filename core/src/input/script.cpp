#include "input/script.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace agd {
namespace {

/// Cuts off the first line, which may end with LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace

Script::Script(std::string_view text, const std::string& file_name, const Actions& actions,
               bool with_commands) {
    const ActionSet allowed = ~(with_commands ? 0 : actions.with_style(AGD_ACTION_COMMAND));
    const ActionSet gradual = actions.with_style(AGD_ACTION_AIM) |
                              actions.with_style(AGD_ACTION_TRAVEL) |
                              actions.with_flag(AGD_ACTION_SUSTAINED);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const auto words = split(lower_case(line.substr(0, line.find('#'))), " \t,;");
        if (words.empty()) {
            continue;
        }
        const auto ticks = parse_count(words.front());
        if (!ticks) {
            throw Error{fmt::format("{}:{}: a line starts with a count of ticks, not with '{}'",
                                    file_name, number, words.front())};
        }
        Holds holds;
        for (const std::string& word : std::span{words}.subspan(1)) {
            const bool unsure = word.ends_with('?');
            const ActionSet action = unsure
                                         ? actions.named(word.substr(0, word.size() - 1)) & gradual
                                         : actions.named(word) & allowed;
            if (action == 0) {
                throw Error{fmt::format("{}:{}: there is no action '{}'; the actions are: {}",
                                        file_name, number, word,
                                        fmt::join(actions.names(allowed), " "))};
            }
            holds.held |= action;
            holds.unsure |= unsure ? action : 0;
        }
        if (*ticks > 0) {
            steps_.push_back({*ticks, holds});
        }
    }
}

Holds Script::next() {
    Step& step = steps_.at(next_);
    if (--step.ticks == 0) {
        ++next_;
    }
    return step.holds;
}

Recorder::Recorder(const std::filesystem::path& path, const Actions& actions,
                   std::string_view heading)
    : file_(path), actions_(actions) {
    file_.write(fmt::format("# {}\n", printable(heading)));
}

Recorder::~Recorder() {
    try {
        flush();
    } catch (...) { // NOLINT(bugprone-empty-catch): the first error is the one to tell
    }
}

void Recorder::add(Holds holds) {
    if (holds != holds_) {
        flush();
        holds_ = holds;
    }
    ++ticks_;
}

void Recorder::flush() {
    if (ticks_ > 0) {
        file_.write(
            fmt::format("{}{}{}\n", ticks_, holds_.held != 0 ? " " : "", actions_.spell(holds_)));
        ticks_ = 0;
    }
}

} // namespace agd

// Turns the bytes from a terminal into key events, and notes its answers to our queries.
//
// libtickit names ordinary keys, but knows nothing of releases and misreads them. So the stream is
// cut into whole sequences here, and libtickit sees only those that it understands.
#pragma once

#include "input/key_event.hpp"
#include "terminal/paste_guard.hpp"
#include "terminal/query_replies.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

struct TickitTerm;

namespace agd {

class InputDecoder {
public:
    /// Throws Error if the system has no description of the terminal type.
    explicit InputDecoder(const std::string& terminal_type);

    /// The keys in the bytes of one read. Pasted text gives none.
    std::vector<KeyEvent> feed(std::string_view bytes, Clock::time_point now = Clock::now());

    /// Part of a sequence has come. If no more comes soon, call `time_out`.
    [[nodiscard]] bool is_waiting() const { return !pending_.empty(); }

    /// A lone ESC was the Escape key after all. Any other fragment is dropped.
    std::vector<KeyEvent> time_out();

    [[nodiscard]] const QueryReplies& answers() const { return answers_; }

private:
    std::optional<KeyEvent> read(std::string_view sequence);
    std::optional<KeyEvent> read_control_sequence(std::string_view parameters, char final);
    std::optional<KeyEvent> mark_win32_repeat(std::optional<KeyEvent> event);
    std::optional<KeyEvent> ask_tickit(std::string_view sequence);

    std::unique_ptr<TickitTerm, void (*)(TickitTerm*)> tickit_;
    std::unique_ptr<std::optional<KeyEvent>> tickit_answer_;
    std::string pending_;
    PasteGuard paste_;
    bool kitty_ = false;
    std::optional<KeyEvent> last_win32_;
    QueryReplies answers_;
};

} // namespace agd

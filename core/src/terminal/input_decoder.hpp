// Parses terminal input (CSI, SS3, DCS and UTF-8) into key events, and records query replies.
//
// libtickit names ordinary keys, but misreads key release sequences. So the stream is split into
// whole sequences here, and libtickit sees only those that it understands.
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
    /// Throws Error if the system has no terminfo entry for the terminal type.
    explicit InputDecoder(const std::string& terminal_type);

    /// The keys in the bytes of one read. Pasted text gives none.
    std::vector<KeyEvent> feed(std::string_view bytes, Clock::time_point now = Clock::now());

    /// Whether an incomplete sequence is buffered. If the rest does not come soon, call `time_out`.
    [[nodiscard]] bool is_waiting() const {
        return !plain_.pending.empty() || !wrapped_.pending.empty();
    }

    /// Gives up on the incomplete sequence: a lone ESC is the Escape key, and the rest is dropped.
    std::vector<KeyEvent> time_out();

    [[nodiscard]] const QueryReplies& replies() const { return replies_; }

private:
    struct Stream {
        std::string pending; ///< the start of a sequence
        PasteGuard paste;
    };

    void decode(Stream& stream, std::string_view bytes, Clock::time_point now,
                std::vector<KeyEvent>& events);
    bool unwrap(std::string_view sequence, Clock::time_point now, std::vector<KeyEvent>& events);
    static void flush(Stream& stream, std::vector<KeyEvent>& events);
    std::optional<KeyEvent> read(std::string_view sequence);
    std::optional<KeyEvent> read_control_sequence(std::string_view parameters, char final);
    std::optional<KeyEvent> mark_win32_repeat(std::optional<KeyEvent> event);
    std::optional<KeyEvent> ask_tickit(std::string_view sequence);

    std::unique_ptr<TickitTerm, void (*)(TickitTerm*)> tickit_;
    std::unique_ptr<std::optional<KeyEvent>> tickit_answer_;
    Stream plain_;
    Stream wrapped_; ///< the bytes inside win32-input-mode's records; see read_win32_text
    bool kitty_ = false;
    std::optional<KeyEvent> last_win32_;
    QueryReplies replies_;
};

} // namespace agd

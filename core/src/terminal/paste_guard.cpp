#include "terminal/paste_guard.hpp"

#include <algorithm>
#include <set>

namespace agd {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view paste_closing = "\x1b[201~";

/// A paste ends after this much silence, so that a lost closing sequence cannot block the keyboard.
constexpr auto longest_pause_in_paste = 2s;

/// Keys are dropped for this long after a burst, since its last chunk may be too short to detect.
constexpr auto burst_tail = 100ms;

// Thresholds for a paste. A stalled link also delivers keys in one read, but those are few distinct
// keys, mostly key repeats.
constexpr std::size_t most_bunched_letters = 100;
constexpr std::size_t most_different_letters = 5;
constexpr std::size_t most_different_repeating_letters = 10;

bool is_letter(const KeyEvent& key) {
    const bool character =
        key.key.size() == 1 || (!key.key.empty() && static_cast<unsigned char>(key.key[0]) >= 0x80);
    return key.kind == KeyEvent::Kind::typed && !key.ctrl && (character || key.key == "space");
}

bool reads_as_text(const std::vector<KeyEvent>& keys) {
    std::set<std::string_view> different;
    std::string_view last;
    std::size_t letters = 0;
    std::size_t repeats = 0;
    for (const KeyEvent& key : keys) {
        if (is_letter(key)) {
            different.insert(key.key);
            ++letters;
            repeats += key.key == last ? 1 : 0;
            last = key.key;
        }
    }
    return letters > most_bunched_letters ||
           different.size() >
               (3 * repeats >= letters ? most_different_repeating_letters : most_different_letters);
}

} // namespace

void PasteGuard::open(Clock::time_point now) {
    open_ = true;
    closing_seen_ = 0;
    last_pasted_ = now;
}

bool PasteGuard::is_open(Clock::time_point now) const {
    return open_ && now - last_pasted_ < longest_pause_in_paste;
}

std::string_view PasteGuard::skip(std::string_view bytes, Clock::time_point now) {
    open_ = is_open(now);
    for (; open_ && !bytes.empty(); bytes.remove_prefix(1)) {
        if (bytes.front() != paste_closing[closing_seen_]) {
            closing_seen_ = 0;
        }
        closing_seen_ += bytes.front() == paste_closing[closing_seen_] ? 1 : 0;
        open_ = closing_seen_ < paste_closing.size();
        last_pasted_ = now;
    }
    return bytes;
}

void PasteGuard::drop_burst(std::vector<KeyEvent>& keys, Clock::time_point now) {
    if (reads_as_text(keys)) {
        burst_until_ = now + burst_tail;
    }
    if (now < burst_until_) {
        std::erase_if(keys, [](const KeyEvent& key) { return key.kind == KeyEvent::Kind::typed; });
    }
}

} // namespace agd

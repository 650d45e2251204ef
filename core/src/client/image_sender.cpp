#include "client/image_sender.hpp"

#include "screen/kitty_graphics.hpp"
#include "screen/sixel.hpp"
#include "terminal/capabilities.hpp"
#include "terminal/shared_frames.hpp"

#include <fmt/format.h>

#include <utility>

namespace agd {
namespace {

/// A link is too slow if it carries under a third of the frames that are due in this time.
constexpr std::chrono::seconds trial_time{3};
constexpr int fewest_frames_in_trial = 60;

constexpr std::size_t most_image_colors = 256;

/// The first two bytes end an image that a crash has cut short.
constexpr const char* leave_images = "\x1b\\\x1b_Ga=d,d=I,i=666,q=2\x1b\\";
static_assert(std::string_view{leave_images}.ends_with(kitty_image_removal));

} // namespace

std::string ImageSender::obstacle(Size size) const {
    return is_too_slow_ ? "the link to this terminal is too slow for images"
                        : obstacle_to_images(terminal_.replies(), size, terminal_.cell_pixels());
}

void ImageSender::note_frame(bool was_sent, Clock::time_point now) {
    ++frames_due_;
    frames_sent_ += was_sent ? 1 : 0;
    if (now - counting_since_ > trial_time || !is_showing() || is_local()) {
        // A terminal that takes no frame at all has stalled, and says nothing of its link.
        is_too_slow_ = is_too_slow_ || (frames_due_ >= fewest_frames_in_trial && frames_sent_ > 2 &&
                                        3 * frames_sent_ < frames_due_);
        counting_since_ = now;
        frames_due_ = frames_sent_ = 0;
    }
}

void ImageSender::append(std::string& frame, const Bitmap* bitmap, bool screen_was_cleared) {
    if (bitmap == nullptr) {
        frame += is_showing() && terminal_.replies().kitty_images ? kitty_image_removal : "";
        shown_ = {};
    } else if (screen_was_cleared || *bitmap != shown_) {
        shown_ = *bitmap;
        frame += fmt::format("\x1b[{};{}H", bitmap->row + 1, bitmap->column + 1);
        append_image(frame, *bitmap);
    }
}

void ImageSender::append_image(std::string& frame, const Bitmap& bitmap) {
    const QueryReplies& replies = terminal_.replies();
    terminal_.also_leave_with(replies.kitty_images ? leave_images : "\x1b\\");
    if (!replies.kitty_images) {
        // A sixel that reaches the last row would scroll the screen.
        const Size cell = terminal_.cell_pixels();
        const int rows = std::min(bitmap.cells.rows, terminal_.size().rows - 1 - bitmap.row);
        const std::size_t colors = std::min<std::size_t>(replies.sixel_colors, most_image_colors);
        append_sixel(frame, quantizer_.reduce(bitmap, colors),
                     {bitmap.cells.columns * cell.columns, bitmap.cells.rows * cell.rows},
                     rows * cell.rows);
        return;
    }
    if (!std::exchange(has_asked_to_share_, true)) { // Over ssh, the terminal will not find it.
        const auto name = share_frame(std::array{0U});
        frame += name ? kitty_shared_memory_query(*name) : "";
    }
    if (is_local()) {
        to_rgba(bitmap, rgba_);
    }
    if (const auto name = is_local() ? share_frame(rgba_) : std::nullopt) {
        append_kitty_shared(frame, bitmap, *name);
    } else {
        append_kitty_png(frame, quantizer_.reduce(bitmap, most_image_colors), bitmap.cells);
    }
}

} // namespace agd

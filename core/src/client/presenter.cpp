#include "client/presenter.hpp"

#include "terminal/capabilities.hpp"

#include <utility>

namespace agd {

ColorDepth chosen_depth(const Config& config, ColorDepth detected) {
    const std::string& chosen = config.text("video.colors");
    if (chosen == "truecolor") {
        return ColorDepth::truecolor;
    }
    if (chosen == "256") {
        return ColorDepth::ansi256;
    }
    if (chosen == "16") {
        return ColorDepth::ansi16;
    }
    return chosen == "mono" ? ColorDepth::mono : detected;
}

Presenter::Presenter(Client& client, Terminal& terminal, const Config& config)
    : client_(client),
      terminal_(terminal),
      config_(config),
      frame_time_(Clock::duration{std::chrono::seconds{1}} / client.engine().tick_rate()),
      detected_depth_(detected_depth(terminal.replies())),
      encoder_(chosen_depth(config, detected_depth_)),
      pacer_(frame_time_),
      images_(terminal) {
    follow_terminal();
}

Presenter::~Presenter() {
    if (images_.is_showing()) {
        frame_.clear();
        images_.append(frame_, nullptr, true);
        terminal_.show_frame(frame_, true);
    }
}

void Presenter::invalidate() {
    const bool was_held_up = std::exchange(stale_, true) && pacer_.bytes_a_second();
    images_.note_frame(!was_held_up, Clock::now());
}

void Presenter::follow(const Terminal::Events& events) {
    if (events.ack) {
        pacer_.received(*events.ack, Clock::now());
    }
    if (events.disturbed) {
        pacer_.forget_frames();
    }
    needs_redraw_ = needs_redraw_ || events.disturbed || events.wants_redraw;
    if (events.late_reply) {
        follow_terminal();
    }
}

/// Applies the query replies, which over a slow link arrive after the first frames have been sent.
void Presenter::follow_terminal() {
    stale_ = true;
    detected_depth_ = detected_depth(terminal_.replies());
    client_.engine().hosts().block_rows = detected_block_rows(terminal_.replies());
    if (has_acks_ != terminal_.gives_acks()) {
        has_acks_ = terminal_.gives_acks();
        pacer_ = Pacer{frame_time_};
    }
    if (narrow_blocks_ && terminal_.replies().narrow_blocks == false) {
        narrow_blocks_ = false;
        needs_redraw_ = true;
        client_.distrust_blocks();
    }
}

void Presenter::present(Size size, bool moving) {
    const Clock::time_point now = Clock::now();
    const bool settling = !moving && !encoder_.is_settled() && now >= last_try_ + frame_time_;
    if (!stale_ && !needs_redraw_ && !settling) {
        return;
    }
    last_try_ = now;
    if (terminal_.is_blocked()) {
        return;
    }
    if (pacer_.may_send(now)) {
        send(size, pacer_.plan(depth(), size, moving));
    } else {
        ping(now);
    }
}

void Presenter::ping(Clock::time_point now) {
    if (pacer_.wants_ping(now)) {
        pacer_.sent(terminal_.show_frame({}, false), 0, now);
    }
}

void Presenter::present_last(Size size) {
    send(size, {});
}

void Presenter::send(Size size, Fidelity fidelity) {
    if (const ColorDepth wanted = chosen_depth(config_, detected_depth_); wanted != depth()) {
        encoder_ = Encoder{wanted};
        needs_redraw_ = true;
    }
    const std::string obstacle = images_.obstacle(size);
    const ImageRoute route = images_.is_local() ? ImageRoute::local : ImageRoute::remote;
    client_.allow_images(obstacle.empty() ? route : ImageRoute::none,
                         terminal_.replies().complete ? obstacle : "");
    const Screen& screen = client_.draw(size, terminal_.cell_shape(), depth());
    const Bitmap* bitmap = client_.bitmap();
    if (images_.would_leave_remains(bitmap)) {
        needs_redraw_ = true;
        pacer_ = Pacer{frame_time_}; // What it has learnt from images would make cells too coarse.
        fidelity = pacer_.plan(depth(), size, true);
    }
    if (needs_redraw_) {
        encoder_.forget();
    }
    // Under an image the cells are exact, since on sixel a cell that settled later would erase it.
    std::string_view frame = encoder_.encode(screen, bitmap != nullptr ? Fidelity{} : fidelity);
    if (bitmap != nullptr || images_.is_showing()) {
        frame_ = frame;
        images_.append(frame_, bitmap, needs_redraw_);
        frame = frame_;
    }
    const Clock::time_point now = Clock::now();
    if (!frame.empty()) {
        ping(now);
        pacer_.sent(terminal_.show_frame(frame, needs_redraw_), frame.size(), now);
    }
    stale_ = needs_redraw_ = false;
}

std::optional<Clock::time_point> Presenter::next_call() const {
    const bool owed = stale_ || needs_redraw_ || !encoder_.is_settled();
    return owed ? std::optional{last_try_ + frame_time_} : std::nullopt;
}

} // namespace agd

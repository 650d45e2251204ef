#include "harness/colosseum_game.hpp"

#include "base/text.hpp"
#include "data/catalog.hpp"
#include "screen/encoder.hpp"

namespace harness {

const colosseum::Content& colosseum_content() {
    static const colosseum::Content content =
        colosseum::read_content(PluginHost{}.host("colosseum"), [](auto, auto) { return true; });
    return content;
}

ColosseumGame::ColosseumGame(std::vector<std::string> settings)
    : plugin_host_(std::move(settings), "colosseum") {
    restart();
}

void ColosseumGame::restart(std::initializer_list<agd_argument> arguments) {
    const agd_launch launch{sizeof(agd_launch), static_cast<std::uint32_t>(arguments.size()),
                            arguments.begin(), 1};
    session_ = std::make_unique<colosseum::Session>(plugin_host_.host("colosseum"), &launch);
}

void ColosseumGame::switch_window() {
    session_.swap(other_window_);
    if (!session_) {
        restart();
    }
}

void ColosseumGame::resume(const colosseum::Run& run) {
    plugin_host_.folder().write(run_file, colosseum::write_run(run));
    restart();
    press("confirm");
}

void ColosseumGame::press(std::string_view actions) {
    for (const std::string& name : agd::split(actions)) {
        const agd::ActionSet action = plugin_host_.actions().named(name);
        if (action == 0 && name != "unbound") {
            throw std::invalid_argument{"there is no action " + name};
        }
        status_ = session_->event({sizeof(agd_event), AGD_EVENT_KEY,
                                   action != 0 ? std::countr_zero(action) : AGD_NO_ACTION, "", ""});
    }
}

int ColosseumGame::settle() {
    constexpr int longest_animation = 1000;
    int ticks = 0;
    for (; status_ == AGD_MODE_RUNNING && ticks < longest_animation; ++ticks) {
        tick();
    }
    return ticks;
}

const std::vector<agd_cell>& ColosseumGame::cells(agd::Size size, std::uint32_t glyphs) {
    cells_.assign(size.area(), {});
    session_->draw({sizeof(agd_frame),
                    glyphs,
                    false,
                    nullptr,
                    {cells_.data(), size.columns, size.rows},
                    nullptr});
    return cells_;
}

std::string ColosseumGame::text(agd::Size size) {
    cells(size);
    agd::Screen screen{size};
    screen.overlay({cells_.data(), size.columns, size.rows});
    return agd::Encoder{agd::ColorDepth::truecolor}.to_lines(screen, false);
}

} // namespace harness

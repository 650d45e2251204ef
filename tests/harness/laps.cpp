#include "harness/laps.hpp"

#include "base/text.hpp"
#include "harness/freedoom.hpp"

namespace harness {

std::string freedoom_for(const std::string& map) {
    return freedoom(map.starts_with("MAP") ? 2 : 1);
}

Laps::Laps(const std::string& map, const std::string& renderer, agd::ColorDepth depth)
    : game_(Arguments{
          {"iwad", freedoom_for(map)}, {"warp", map}, {"set", "video.renderer=" + renderer}}),
      compositor_(game_.plugin_host().setup(), game_.plugin_host().hosts()),
      encoder_(depth),
      pacer_(agd::Pacer::Seconds{1.0 / 35}) {
    for (const std::string& line : agd::split(lap, "\n")) {
        steps_.insert(steps_.end(), std::stoul(line), '1' + line.substr(line.find(' ')));
    }
}

std::string_view Laps::run() {
    game_.play(steps_[ticks_++ % steps_.size()]);
    return frame();
}

std::string_view Laps::stand() {
    game_.tick(0);
    return frame();
}

std::string_view Laps::frame() {
    screen_ = &compositor_.compose(agd::reference_screen, 2,
                                   [&](const agd_frame& target) { game_.session().draw(target); });
    const std::string_view bytes =
        encoder_.encode(*screen_, pacer_.plan(encoder_.depth(), agd::reference_screen, true));
    pacer_.sent(0, bytes.size(), {});
    pacer_.forget_frames();
    return bytes;
}

} // namespace harness

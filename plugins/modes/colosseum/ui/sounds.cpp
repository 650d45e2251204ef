#include "ui/sounds.hpp"

#include "support/abi/plugin.hpp"
#include "ui/playback.hpp"

namespace colosseum {
namespace {

constexpr float middle_gain = 0.55F;
constexpr float fighters_pan = 0.5F;

/// In the order of Event::Kind.
constexpr std::array event_sounds{"hit",        "miss",    "dodge", "parry",   "guard",
                                  "stumble",    "wind_up", "miss",  "tick",    "roar",
                                  "affliction", "wound",   "hit",   "stumble", "stumble",
                                  "roar",       "item",    "item",  "victory", "fall"};
static_assert(event_sounds.size() == every<Event::Kind>.size());

} // namespace

Sounds::Sounds(const agd_host* host)
    : host_(host),
      audio_(&support::extension<agd_host_audio>(host, AGD_HOST_AUDIO)),
      synth_(support::Record{host, "colosseum/sounds.toml", 1}) {}

void Sounds::play(const Event& event) {
    const bool heavy = event.kind == Event::Kind::hit && event.risk == Risk::risky;
    // The player stands on the left, and a blow is heard where it lands.
    const bool on_the_left = (event.side == Side::player) != is_blow(event);
    play(heavy ? "heavy_hit" : event_sounds.at(static_cast<std::size_t>(event.kind)),
         on_the_left ? -fighters_pan : fighters_pan);
}

void Sounds::play(const std::string& name, float pan) {
    const auto [entry, is_new] = clips_.try_emplace(name);
    std::uint32_t& clip = entry->second;
    if (is_new) {
        const auto [samples, rate] = synth_.make(name);
        clip = audio_->add_clip(host_, samples.data(), static_cast<std::uint32_t>(samples.size()),
                                rate);
    }
    audio_->play(host_, clip, clip, middle_gain * (1 - pan), middle_gain * (1 + pan));
}

} // namespace colosseum

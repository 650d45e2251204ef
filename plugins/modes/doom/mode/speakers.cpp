#include "mode/speakers.hpp"

#include "support/abi.hpp"
#include "wad/sound.hpp"

namespace doom {
namespace {

constexpr double full_volume_distance = 200;
constexpr double silent_distance = 1200;
constexpr double separation = 0.75; // 1 would leave the far ear with nothing
constexpr double center_gain = 0.55;

} // namespace

Stereo stereo_for(Vec3 offset, double angle) {
    const double distance = length(offset);
    const double volume = std::clamp(
        (silent_distance - distance) / (silent_distance - full_volume_distance), 0.0, 1.0);
    // A sound at the listener's own place has no direction.
    const double rightward =
        separation * dot(offset.xy(), direction(angle).right()) / std::max(distance, 32.0);
    return {static_cast<float>(volume * center_gain * (1 - rightward)),
            static_cast<float>(volume * center_gain * (1 + rightward))};
}

Speakers::Speakers(const agd_host* host, const Wad& wad)
    : host_(host), audio_(support::extension<agd_host_audio>(host, AGD_HOST_AUDIO)), wad_(wad) {}

void Speakers::follow(const Game& game, bool at_title) {
    if (at_title) {
        return;
    }
    const World& world = game.level().world();
    const Vec3 listener = world.center_of(world.player);
    const double angle = world.entities.get<Transform>(world.player).angle;
    for (const SoundEvent& sound : world.sounds) {
        if (const auto [left, right] = stereo_for(sound.position - listener, angle);
            left + right > 0) {
            audio_.play(host_, clip(sound.name), sound.source, left, right);
        }
    }
}

std::uint32_t Speakers::clip(const std::string& name) {
    const auto [entry, is_new] = clips_.emplace(name, 0);
    if (is_new) {
        const Sound sound = decode_sound(Fields{wad_.read("DS" + name)});
        entry->second =
            audio_.add_clip(host_, sound.samples.data(),
                            static_cast<std::uint32_t>(sound.samples.size()), sound.rate);
    }
    return entry->second;
}

} // namespace doom

#include "client/sound/sound_player.hpp"

#include "support/abi/plugin.hpp"
#include "wad/sound.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {
namespace {

constexpr double full_volume_distance = 200;
constexpr double silent_distance = 1200;
constexpr double separation = 0.75; // 1 would leave the far ear with nothing
constexpr double center_gain = 0.55;
constexpr double full_pan_distance = 32;

/// More than the mixer has channels, since the mixer does not report which sounds it has dropped.
constexpr std::size_t most_voices = 64;

/// Whether a thing makes this sound, so that it is a real one even if these WADs lack it.
bool is_made_by_a_thing(const ThingCatalog& things, const std::string& name) {
    return std::ranges::any_of(things.all(), [&](const ThingInfo& info) {
        const auto has_it = [&](const std::vector<std::string>& names) {
            return std::ranges::count(names, name) > 0;
        };
        const auto cues_it = [&](const std::vector<const State*>& states) {
            return std::ranges::any_of(
                states, [&](const State* state) { return state->action.sound == name; });
        };
        return std::ranges::any_of(info.sounds, has_it) ||
               std::ranges::any_of(info.states, cues_it) ||
               (info.melee && info.melee->sound == name) ||
               (info.ranged && info.ranged->sound == name);
    });
}

Stereo heard_from(const Viewer& viewer, Vec3 position) {
    const World& world = viewer.world;
    return stereo_for(position - world.center_of(viewer.entity), viewer.get<Transform>().angle);
}

} // namespace

Stereo stereo_for(Vec3 offset, double angle) {
    const double distance = length(offset);
    const double volume = std::clamp(
        (silent_distance - distance) / (silent_distance - full_volume_distance), 0.0, 1.0);
    // A sound at the listener's own place has no direction.
    const double rightward = separation * dot(offset.xy(), direction(angle).right()) /
                             std::max(distance, full_pan_distance);
    return {static_cast<float>(volume * center_gain * (1 - rightward)),
            static_cast<float>(volume * center_gain * (1 + rightward))};
}

SoundPlayer::SoundPlayer(const agd_host* host, const Wad& wad)
    : host_(host),
      audio_(support::extension<agd_host_audio>(host, AGD_HOST_AUDIO)),
      wad_(wad),
      stand_ins_(support::Record{host, "doom/sounds.toml", 1}),
      music_(host, wad) {}

void SoundPlayer::follow(const Game& game, const Viewer& viewer, bool at_title) {
    music_.follow(game, viewer, at_title);
    const World& world = viewer.world;
    // After a new level or a load, the voices' positions and entities are stale.
    if (std::exchange(tick_, world.tick) + 1 != world.tick || at_title) {
        voices_.clear();
    }
    if (at_title) {
        return;
    }
    move_voices(viewer);
    for (const SoundEvent& sound : world.sounds) {
        start(viewer, sound);
    }
    listener_ = world.center_of(viewer.entity);
}

void SoundPlayer::start(const Viewer& viewer, const SoundEvent& sound) {
    const World& world = viewer.world;
    const Vec3 ears = world.center_of(viewer.entity);
    const Vec3 position =
        sound.area ? Vec3{std::clamp(ears.x, sound.area->low.x, sound.area->high.x),
                          std::clamp(ears.y, sound.area->low.y, sound.area->high.y), ears.z}
                   : sound.position;
    // The player may have moved between the sound and the end of the tick.
    const bool at_player = sound.source == weapon_source(viewer.entity) ||
                           sound.source == viewer.entity.handle() || position == ears ||
                           position == listener_;
    const Stereo gains = at_player ? stereo_for({}, 0) : heard_from(viewer, position);
    if (gains.left + gains.right <= 0) {
        return;
    }
    const Clip& its_clip = clip(world.rules.sounds.lump_of(sound.name));
    if (its_clip.is_missing && sound.plugin != nullptr && world.rules.patch_files.empty() &&
        !is_made_by_a_thing(world.rules.things, sound.name)) {
        sound.plugin->warn(fmt::format("plays '{}', which is no sound", sound.name));
    }
    const auto handle = audio_.play(host_, its_clip.handle, sound.source, gains.left, gains.right);
    if (handle != 0 && !at_player) {
        if (voices_.size() == most_voices) {
            voices_.erase(voices_.begin());
        }
        voices_.push_back({handle, sound.source, position, its_clip.ticks, gains});
    }
}

void SoundPlayer::move_voices(const Viewer& viewer) {
    const World& world = viewer.world;
    std::erase_if(voices_, [](const Voice& voice) { return voice.ticks_left <= 0; });
    for (Voice& voice : voices_) {
        --voice.ticks_left;
        if (const Entity maker = Entity::from_handle(voice.source);
            maker && world.entities.alive(maker)) {
            voice.position = world.center_of(maker);
        }
        if (const Stereo gains = heard_from(viewer, voice.position); gains != voice.gains) {
            voice.gains = gains;
            audio_.move(host_, voice.handle, gains.left, gains.right);
        }
    }
}

const SoundPlayer::Clip& SoundPlayer::clip(const std::string& name) {
    const auto [entry, is_new] = clips_.try_emplace(name);
    if (is_new) {
        std::optional<Sound> sound = find_sound(wad_, "DS" + name);
        bool is_missing = false;
        if (!sound) {
            auto [samples, rate] = stand_ins_.make(name);
            is_missing = samples.empty();
            sound = Sound{std::move(samples), rate};
        }
        const auto count = static_cast<std::uint32_t>(sound->samples.size());
        entry->second = {audio_.add_clip(host_, sound->samples.data(), count, sound->rate),
                         static_cast<int>(count * ticks_a_second / std::max(sound->rate, 1U)) + 1,
                         is_missing};
    }
    return entry->second;
}

} // namespace doom

#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace agd {
namespace {

constexpr float full_scale = 32767;

/// Enough silence to push the end of a sound through any device's buffer.
constexpr std::size_t samples_to_flush = 2 * Mixer::rate / 8;
constexpr std::size_t samples_to_preview = 2 * Mixer::rate * 3 / 2;

/// A gain that jumped would click. At this rate, a ramp from 0 to 1 takes 20 ms.
constexpr float glide_a_frame = 1 / (0.02F * Mixer::rate);

constexpr float limiter_ceiling = 0.8F * full_scale;
constexpr float limiter_attack_a_frame = 1 / (0.001F * Mixer::rate);
constexpr float limiter_release_a_frame = 1 / (0.4F * Mixer::rate);

/// A soft clipper, for the peaks that get past the limiter's attack. Quiet samples are unchanged.
float soft_limit(float sample) {
    constexpr float knee = 0.7F * full_scale;
    constexpr float room = full_scale - knee;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * excess / (room + excess), sample);
}

float valid_gain(float gain) {
    return gain > 0 ? std::min(gain, 1.0F) : 0;
}

float glide(float gain, float goal) {
    return std::clamp(goal, gain - glide_a_frame, gain + glide_a_frame);
}

} // namespace

void Mixer::set_music_volume(float volume) {
    const std::scoped_lock lock{mutex_};
    if (volume != music_volume_ && paused_) {
        preview_samples_ = samples_to_preview;
        work_.notify_one();
    }
    music_volume_ = volume;
}

std::uint32_t Mixer::add_clip(std::span<const std::int16_t> samples, std::uint32_t clip_rate) {
    if (samples.empty() || clip_rate == 0) {
        return 0;
    }
    Clip clip{{samples.begin(), samples.end()}, static_cast<double>(clip_rate) / rate};
    clip.samples.push_back(0); // for the last sample to interpolate toward
    const std::scoped_lock lock{mutex_};
    clips_.push_back(std::move(clip));
    return static_cast<std::uint32_t>(clips_.size());
}

Mixer::Voice* Mixer::place_for(const Voice& voice) {
    for (Voice& other : voices_) {
        if (voice.source != 0 && other.source == voice.source && other.clip != nullptr) {
            return &other;
        }
    }
    const bool is_crowded = std::cmp_greater_equal(
        std::ranges::count(voices_, voice.clip, &Voice::clip), voices_a_clip);
    Voice& weakest = *std::ranges::min_element(voices_, {}, [&](const Voice& other) {
        return std::tuple{is_crowded && other.clip != voice.clip, other.loudness(), other.handle};
    });
    return weakest.loudness() <= voice.loudness() ? &weakest : nullptr;
}

std::uint32_t Mixer::play(std::uint32_t clip, std::uint64_t source, float left, float right) {
    const std::scoped_lock lock{mutex_};
    if (clip == 0 || clip > clips_.size()) {
        return 0;
    }
    const Gains gains{valid_gain(left), valid_gain(right)};
    const Voice voice{&clips_[clip - 1], last_handle_ % UINT32_MAX + 1, source, 0, gains, gains};
    Voice* place = place_for(voice);
    if (place == nullptr) {
        return 0;
    }
    *place = voice;
    silent_samples_ = 0;
    work_.notify_one();
    return last_handle_ = voice.handle;
}

void Mixer::move(std::uint32_t voice, float left, float right) {
    const std::scoped_lock lock{mutex_};
    auto* const found = std::ranges::find(voices_, voice, &Voice::handle);
    if (found != voices_.end()) {
        found->goal = {valid_gain(left), valid_gain(right)};
    }
}

void Mixer::stop_voices() {
    const std::scoped_lock lock{mutex_};
    voices_ = {};
}

void Mixer::set_paused(bool resting) {
    const std::scoped_lock lock{mutex_};
    paused_ = resting;
    work_.notify_one();
}

void Mixer::await_work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    work_.wait(lock, stop,
               [&] { return !paused_ || music_plays() || silent_samples_ < samples_to_flush; });
}

bool Mixer::music_plays() const {
    return music_volume_ > 0 && (!paused_ || preview_samples_ > 0) && !music_.song()->file.empty();
}

bool Mixer::music_is_audible() const {
    const std::scoped_lock lock{mutex_};
    return music_plays();
}

void Mixer::Voice::add_to(std::span<float> sum, float volume) {
    for (std::size_t i = 0; i + 1 < sum.size() && clip != nullptr; i += 2) {
        const auto index = static_cast<std::size_t>(position);
        if (index + 1 >= clip->samples.size()) {
            clip = nullptr;
            break;
        }
        const auto between = static_cast<float>(position - static_cast<double>(index));
        const float before = clip->samples[index];
        const float after = clip->samples[index + 1];
        const float sample = (before + (after - before) * between) * volume;
        gains = {glide(gains.left, goal.left), glide(gains.right, goal.right)};
        sum[i] += sample * gains.left;
        sum[i + 1] += sample * gains.right;
        position += clip->step;
    }
}

void Mixer::mix(std::span<std::int16_t> out) {
    sum_.assign(out.size(), 0);
    {
        const std::scoped_lock lock{mutex_};
        silent_samples_ += out.size();
        for (Voice& voice : voices_) {
            silent_samples_ = voice.clip != nullptr ? 0 : silent_samples_;
            voice.add_to(sum_, volume_);
        }
        if (music_plays()) {
            silent_samples_ = 0;
            music_.add_to(sum_, music_volume_ * full_scale);
        }
        preview_samples_ -= std::min(preview_samples_, out.size());
    }
    limit(out);
}

/// A limiter with a fast attack and a slow release. Both channels get the same gain, so that the
/// stereo image does not shift.
void Mixer::limit(std::span<std::int16_t> out) {
    for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
        const float peak = std::max({std::abs(sum_[i]), std::abs(sum_[i + 1]), limiter_ceiling});
        const float change = limiter_ceiling / peak - limiter_gain_;
        limiter_gain_ += change * (change < 0 ? limiter_attack_a_frame : limiter_release_a_frame);
        out[i] = static_cast<std::int16_t>(soft_limit(sum_[i] * limiter_gain_));
        out[i + 1] = static_cast<std::int16_t>(soft_limit(sum_[i + 1] * limiter_gain_));
    }
}

} // namespace agd

#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace agd {
namespace {

constexpr float full_scale = 32767;

/// Enough silence to push the end of a sound through any device's buffer.
constexpr std::size_t samples_to_flush = 2 * Mixer::rate / 8;

/// Leaves quiet sound alone and bends the peaks of a loud sum, which would otherwise crackle.
float soft_limit(float sample) {
    constexpr float knee = 0.7F * full_scale;
    constexpr float room = full_scale - knee;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * excess / (room + excess), sample);
}

float valid_gain(float gain) {
    return gain > 0 ? std::min(gain, 1.0F) : 0;
}

} // namespace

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

void Mixer::play(std::uint32_t clip, std::uint64_t source, float left, float right) {
    const std::scoped_lock lock{mutex_};
    if (clip == 0 || clip > clips_.size()) {
        return;
    }
    silent_samples_ = 0;
    work_.notify_one();
    const Voice voice{&clips_[clip - 1], source, 0, valid_gain(left), valid_gain(right)};
    auto* const same_source = std::ranges::find(voices_, source, &Voice::source);
    if (source != 0 && same_source != voices_.end()) {
        *same_source = voice;
        return;
    }
    Voice& quietest = *std::ranges::min_element(voices_, {}, &Voice::loudness);
    if (quietest.loudness() <= voice.loudness()) {
        quietest = voice;
    }
}

void Mixer::set_resting(bool resting) {
    const std::scoped_lock lock{mutex_};
    resting_ = resting;
    work_.notify_one();
}

void Mixer::await_work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    work_.wait(lock, stop, [&] { return !resting_ || silent_samples_ < samples_to_flush; });
}

void Mixer::Voice::add_to(std::span<float> sum) {
    for (std::size_t i = 0; i + 1 < sum.size() && clip != nullptr; i += 2) {
        const auto index = static_cast<std::size_t>(position);
        if (index + 1 >= clip->samples.size()) {
            clip = nullptr;
            break;
        }
        const auto between = static_cast<float>(position - static_cast<double>(index));
        const float before = clip->samples[index];
        const float after = clip->samples[index + 1];
        const float sample = before + (after - before) * between;
        sum[i] += sample * left;
        sum[i + 1] += sample * right;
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
            voice.add_to(sum_);
        }
    }
    std::ranges::transform(sum_, out.begin(), [volume = volume_.load()](float sample) {
        return static_cast<std::int16_t>(soft_limit(sample * volume));
    });
}

} // namespace agd

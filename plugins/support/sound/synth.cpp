#include "support/sound/synth.hpp"

#include "support/math/rng.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace support {
namespace {

constexpr double rate = 22050;
constexpr double turn = 2 * std::numbers::pi;
constexpr Record::Range audible{10, 10'000}; // hertz
constexpr double longest_layer = 4;          // seconds
constexpr std::size_t most_layers = 16;

/// The shortest fade in or out. A layer that started or stopped instantly would click.
constexpr double shortest_ramp = 0.002; // seconds

/// A state-variable filter of two poles, in the form that is stable at any frequency.
class LowPass {
public:
    explicit LowPass(double resonance) : damping_(1 / resonance) {}

    double pass(double sample, double hertz) {
        const double step = std::tan(turn / 2 * hertz / rate);
        const double band = (band_ + step * (sample - low_)) / (1 + step * (step + damping_));
        const double low = low_ + step * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return low;
    }

private:
    double damping_;
    double band_ = 0;
    double low_ = 0;
};

} // namespace

double Synth::Sweep::at(double progress) const {
    return from * std::pow(to / from, progress);
}

Synth::Layer::Layer(const Record& entry)
    : wave(entry.choice<Wave>("wave", "sine square saw noise")),
      pitch{entry.number("pitch", audible, audible.most), 0},
      filter{entry.number("filter", audible, audible.most), 0},
      resonance(entry.number("resonance", {0.5, 20}, 0.7)),
      delay(entry.number("delay", {0, longest_layer}, 0)),
      length(entry.number("length", {0.01, longest_layer})),
      attack(std::max(entry.number("attack", {0, length}, 0), shortest_ramp)),
      decay(entry.number("decay", {0, 10}, 2)),
      flutter(entry.number("flutter", {0, 1000}, 0)),
      gain(entry.number("gain", {0, 10}, 1)) {
    entry.allow_only("wave pitch pitch_to filter filter_to resonance delay length attack decay "
                     "flutter gain");
    pitch.to = entry.number("pitch_to", audible, pitch.from);
    filter.to = entry.number("filter_to", audible, filter.from);
}

void Synth::Layer::add_to(std::vector<double>& sum, std::uint64_t seed) const {
    const auto start = static_cast<std::size_t>(delay * rate);
    const auto count = static_cast<std::size_t>(length * rate);
    sum.resize(std::max(sum.size(), start + count));
    Rng rng{seed};
    LowPass low_pass{resonance};
    double phase = 0;
    double value = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double time = static_cast<double>(i) / rate;
        const double progress = time / length;
        phase += pitch.at(progress) / rate;
        const bool wrapped = phase >= 1;
        phase -= wrapped ? 1 : 0;
        if (wave == Wave::sine) {
            value = std::sin(turn * phase);
        } else if (wave == Wave::square) {
            value = phase < 0.5 ? 1 : -1;
        } else if (wave == Wave::saw) {
            value = 2 * phase - 1;
        } else if (wrapped) { // Sample-and-hold noise: a low pitch rumbles.
            value = rng.between(-1000, 1000) / 1000.0;
        }
        const double ramps = std::min({time / attack, (length - time) / shortest_ramp, 1.0});
        const double beat = (1 + std::cos(turn * flutter * time)) / 2;
        sum[start + i] += low_pass.pass(value, filter.at(progress)) * gain * ramps * beat *
                          std::pow(1 - progress, decay);
    }
}

Synth::Synth(const Record& table) {
    for (const std::string& name : table.keys()) {
        const Record entry = table.inheriting_child(name);
        entry.allow_only("like peak speed layers");
        Recipe recipe{{}, entry.number("peak", {0, 1}), entry.number("speed", {0.25, 4}, 1)};
        for (const Record& layer : entry.child("layers").children()) {
            recipe.layers.emplace_back(layer);
        }
        if (recipe.layers.empty() || recipe.layers.size() > most_layers) {
            entry.fail("layers", "must have from 1 to " + std::to_string(most_layers) + " entries");
        }
        recipes_.emplace(name, std::move(recipe));
    }
}

std::vector<std::string> Synth::names() const {
    std::vector<std::string> found;
    found.reserve(recipes_.size());
    for (const auto& [name, recipe] : recipes_) {
        found.push_back(name);
    }
    return found;
}

Synth::Clip Synth::make(std::string_view name) const {
    const auto found = recipes_.find(name);
    if (found == recipes_.end()) {
        return {};
    }
    const Recipe& recipe = found->second;
    std::vector<double> sum;
    for (std::uint64_t seed = 0; const Layer& layer : recipe.layers) {
        layer.add_to(sum, ++seed);
    }
    const auto [lowest, highest] = std::ranges::minmax(sum);
    const double scale = recipe.peak * 32767 / std::max({-lowest, highest, 1e-6});
    Clip clip{std::vector<std::int16_t>(sum.size()),
              static_cast<std::uint32_t>(rate * recipe.speed)};
    std::ranges::transform(sum, clip.samples.begin(),
                           [&](double value) { return static_cast<std::int16_t>(value * scale); });
    return clip;
}

} // namespace support

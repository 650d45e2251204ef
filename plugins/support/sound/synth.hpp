// Synthesizes sound effects from a TOML table of tones and noise, for a game with no recordings.
#pragma once

#include "support/text/record.hpp"

#include <cstdint>
#include <map>

namespace support {

class Synth {
public:
    struct Clip {
        std::vector<std::int16_t> samples;
        std::uint32_t rate = 0;
    };

    /// Validates the whole table, but synthesizes nothing yet. Throws Failure with file and line.
    explicit Synth(const Record& table);

    [[nodiscard]] std::vector<std::string> names() const;

    /// Synthesizes a sound, deterministically. The clip is empty if the table lacks the name.
    [[nodiscard]] Clip make(std::string_view name) const;

private:
    enum class Wave : std::uint8_t { sine, square, saw, noise };

    /// A frequency that glides from the start of a layer to its end, in hertz.
    struct Sweep {
        double from;
        double to;

        [[nodiscard]] double at(double progress) const;
    };

    struct Layer {
        Wave wave;
        Sweep pitch;
        Sweep filter; ///< low-pass
        double resonance;
        double delay; ///< in seconds, like the next two
        double length;
        double attack;
        double decay;   ///< fade-out exponent: 1 is linear, more fades sooner, less sustains
        double flutter; ///< tremolo rate, in hertz
        double gain;

        explicit Layer(const Record& entry);
        void add_to(std::vector<double>& sum, std::uint64_t seed) const;
    };

    struct Recipe {
        std::vector<Layer> layers;
        double peak;
        double speed;
    };

    std::map<std::string, Recipe, std::less<>> recipes_;
};

} // namespace support

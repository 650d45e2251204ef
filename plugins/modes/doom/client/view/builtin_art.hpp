// The built-in textures, flats and sprites, drawn as character grids under assets/doom/sketches.
// The training level uses them, and they substitute for any that a WAD lacks.
#pragma once

#include "support/text/record.hpp"
#include "wad/image.hpp"

#include <array>
#include <map>
#include <optional>

namespace doom {

class BuiltinArt {
public:
    /// Throws Failure with the file and the line.
    explicit BuiltinArt(const agd_host* host);

    // An unknown name gives the picture called UNKNOWN.
    [[nodiscard]] Image wall(std::string_view name) const { return draw(walls_, name); }
    [[nodiscard]] Image flat(std::string_view name) const { return draw(flats_, name); }
    [[nodiscard]] Image sprite(std::string_view frame) const { return draw(sprites_, frame); }

    [[nodiscard]] bool has_wall(std::string_view name) const { return walls_.contains(name); }
    [[nodiscard]] bool has_flat(std::string_view name) const { return flats_.contains(name); }
    [[nodiscard]] bool has_sprite(std::string_view frame) const { return sprites_.contains(frame); }

private:
    struct CharImage {
        Image image; ///< one texel a character
        int scale;
    };

    using ImageTable = std::map<std::string, CharImage, std::less<>>;

    static Image draw(const ImageTable& table, std::string_view name);
    [[nodiscard]] CharImage read(const support::Record& entry) const;
    void read_sprite(const support::Record& entry);

    std::array<std::optional<Texel>, 256> palette_; ///< by byte
    ImageTable walls_;
    ImageTable flats_;
    ImageTable sprites_;
};

} // namespace doom

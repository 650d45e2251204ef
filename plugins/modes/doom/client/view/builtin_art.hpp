// The game's own pictures, drawn in characters under assets/doom/sketches. They dress the
// training level, and stand in for whatever a WAD lacks.
#pragma once

#include "support/text/record.hpp"
#include "wad/image.hpp"

#include <map>

namespace doom {

class BuiltinArt {
public:
    /// Throws Failure with the file and the line.
    explicit BuiltinArt(const agd_host* host);

    // A name that has no sketch gives the one called UNKNOWN.
    [[nodiscard]] Image wall(std::string_view name) const { return draw(walls_, name); }
    [[nodiscard]] Image flat(std::string_view name) const { return draw(flats_, name); }
    [[nodiscard]] Image sprite(std::string_view frame) const { return draw(sprites_, frame); }

private:
    struct Sketch {
        Image image; ///< one texel a character
        int scale;
    };

    using Book = std::map<std::string, Sketch, std::less<>>;

    static Image draw(const Book& book, std::string_view name);
    [[nodiscard]] Sketch read(const support::Record& entry) const;
    void read_sprite(const support::Record& entry);

    std::map<char, Texel> palette_;
    Book walls_;
    Book flats_;
    Book sprites_;
};

} // namespace doom

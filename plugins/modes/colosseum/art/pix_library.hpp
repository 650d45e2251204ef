// Loads pixel art from .pix files: inks (palette entries), pictures and poses.
// agdoom-colosseum-data(5) describes the format.
#pragma once

#include "support/text/files.hpp"

#include <agdoom/cells.h>

#include <cstdint>
#include <map>
#include <span>

namespace colosseum {

struct Ink {
    enum class Source : std::uint8_t { fixed, cloth, skin };

    Source source = Source::fixed;
    std::vector<agd_color> colors; ///< if fixed, at least one
    int percent = 100;             ///< the brightness of cloth or skin

    /// The colour at a pixel. A hash of the position picks among the fixed colours, so that one ink
    /// can paint a crowd or sand.
    [[nodiscard]] agd_color at(int x, int y, agd_color cloth = 0, agd_color skin = 0) const;
};

/// Coordinates are relative to the picture's anchor, with x to the right and y down.
struct Picture {
    struct Dot {
        int x;
        int y;
        int ink; ///< an index for PixLibrary::ink
    };

    struct Glow {
        int x;
        int y;
        int radius;
        agd_color color;
    };

    std::vector<Dot> dots; ///< in drawing order
    std::vector<Glow> glows;

    /// The dots, rotated anticlockwise about the anchor.
    [[nodiscard]] std::vector<Dot> turned(int degrees) const;
};

/// One picture of a pose, with its offset and rotation.
struct Layer {
    std::string picture; ///< a picture's name, or an outfit part such as "helmet"
    int x;
    int y;
    int degrees;
    bool casts_shadow; ///< on the layers before it
};

class PixLibrary {
public:
    /// A file may use what those before it define. Throws Failure with the file and the line.
    explicit PixLibrary(std::span<const support::TextFile> files);

    /// Loads the asset colosseum/art/NAME.pix for each name.
    PixLibrary(const agd_host* host, std::initializer_list<std::string_view> names);

    [[nodiscard]] const Ink& ink(int index) const { return inks_[index]; }

    /// Null if there is none.
    [[nodiscard]] const Picture* find(std::string_view name) const;

    // These throw Failure, naming the last file loaded, if the name is not defined.
    [[nodiscard]] const Picture& picture(std::string_view name) const;
    [[nodiscard]] const std::vector<Layer>& pose(std::string_view name) const;
    [[nodiscard]] const std::vector<agd_color>& colors(std::string_view ink_name) const;

private:
    class Reader;

    template <class Value>
    using Named = std::map<std::string, Value, std::less<>>;

    [[noreturn]] void lack(std::string_view kind, std::string_view name) const;

    std::string last_file_;
    std::vector<Ink> inks_;
    Named<int> ink_names_;
    Named<Picture> pictures_;
    Named<std::vector<Layer>> poses_;
};

} // namespace colosseum

// Stacks of small WADs, and what is in them as text.
#pragma once

#include "harness/scratch.hpp"
#include "harness/wad_builder.hpp"
#include "wad/graphics.hpp"

namespace doom {

using namespace harness;

inline Wad stack_of(const std::vector<Lumps>& files) {
    const Scratch scratch;
    Wad wad;
    wad.add(scratch.write("palette.wad", wad_of({{"PLAYPAL", palette_lump()}}, "IWAD")));
    for (std::size_t i = 0; i < files.size(); ++i) {
        wad.add(scratch.write(std::to_string(i), wad_of(files[i])));
    }
    return wad;
}

inline std::string contents(const Wad& wad, std::string_view name,
                            Lump::Namespace space = Lump::Namespace::global) {
    const Lump* lump = wad.find(name, space);
    const Bytes bytes = lump != nullptr ? wad.read(*lump) : Bytes{'?'};
    return {bytes.begin(), bytes.end()};
}

/// The picture as `patch_lump` takes it; no rows if there is none.
inline std::vector<std::string> rows_of(const std::optional<Image>& image) {
    std::vector<std::string> rows;
    for (int y = 0; image && y < image->height; ++y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < image->width; ++x) {
            const Texel texel = image->column(x)[y];
            const int index = static_cast<int>((texel >> 16U) & 0xFFU);
            const char known =
                texel == (opaque | harness::color_of(index)) ? static_cast<char>(index) : '?';
            row += texel == 0 ? ' ' : known;
        }
    }
    return rows;
}

} // namespace doom

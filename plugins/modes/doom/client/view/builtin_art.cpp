#include "client/view/builtin_art.hpp"

#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace doom {
namespace {

using support::Record;

constexpr std::string_view stand_in = "UNKNOWN";
constexpr int flat_side = 64;
constexpr int largest_sketch = 128; // characters a side

Image mirrored(const Image& image) {
    Image result = image;
    for (int x = 0; x < image.width; ++x) {
        std::copy_n(image.column(image.width - 1 - x), image.height, result.column(x));
    }
    return result;
}

} // namespace

BuiltinArt::BuiltinArt(const agd_host* host) {
    palette_[' '] = palette_['.'] = 0;
    const auto open = [&](std::string_view name) {
        return Record{host, fmt::format("doom/sketches/{}.toml", name), 1};
    };
    const auto entries_of = [&](std::string_view name) {
        const Record table = open(name);
        if (!table.has(stand_in)) {
            table.fail(stand_in, "is missing");
        }
        // Of two entries that draw one frame the first is used, so a mod's go before the game's.
        std::vector<Record> entries = table.children();
        std::ranges::stable_sort(entries, std::greater{}, [&](const Record& entry) {
            return table.source(entry.name()).rank;
        });
        return entries;
    };
    const Record palette = open("palette");
    for (const std::string& letter : palette.keys()) {
        palette_[static_cast<unsigned char>(letter[0])] = opaque | palette.color(letter);
    }
    for (const Record& entry : entries_of("walls")) {
        walls_.emplace(entry.name(), read(entry));
    }
    for (const Record& entry : entries_of("flats")) {
        const auto& [image, scale] = flats_.emplace(entry.name(), read(entry)).first->second;
        if (image.width * scale != flat_side || image.height != image.width) {
            entry.fail("rows", "must come to 64 by 64, with the scale");
        }
    }
    for (const Record& entry : entries_of("sprites")) {
        read_sprite(entry);
    }
}

BuiltinArt::CharImage BuiltinArt::read(const Record& entry) const {
    entry.allow_only("scale rows frames mirrored centered");
    const std::string text = entry.text("rows");
    const auto rows = support::lines_of(text);
    if (rows.empty() || rows.size() > largest_sketch || rows[0].empty() ||
        rows[0].size() > largest_sketch) {
        entry.fail("rows", fmt::format("must be from 1 to {} characters a side", largest_sketch));
    }
    Image image{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (int y = 0; y < image.height; ++y) {
        const auto known = [&](unsigned char letter) { return palette_[letter].has_value(); };
        if (rows[y].size() != rows[0].size() || !std::ranges::all_of(rows[y], known)) {
            entry.fail("rows", fmt::format("has a letter that is not in the palette, or another "
                                           "length than the first, in its row {}",
                                           y + 1));
        }
        for (int x = 0; x < image.width; ++x) {
            image.column(x)[y] = palette_[static_cast<unsigned char>(rows[y][x])].value_or(0);
        }
    }
    const int scale = entry.integer("scale", {1, 16});
    image.origin_x = image.width * scale / 2;
    image.origin_y = image.height * scale / (entry.flag("centered") ? 2 : 1);
    return {std::move(image), scale};
}

/// "POSS:AC SPOS:A" names the frames POSSA, POSSC and SPOSA.
void BuiltinArt::read_sprite(const Record& entry) {
    const CharImage char_image = read(entry);
    const auto add = [&](const std::string& frames, const CharImage& drawn) {
        for (const std::string_view word : support::words_of(frames)) {
            const std::string sprite{word.substr(0, word.find(':'))};
            for (const char letter : word.substr(std::min(sprite.size() + 1, word.size()))) {
                sprites_.emplace(sprite + letter, drawn);
            }
        }
    };
    sprites_.emplace(entry.name(), char_image);
    add(entry.text("frames", ""), char_image);
    add(entry.text("mirrored", ""), {mirrored(char_image.image), char_image.scale});
}

Image BuiltinArt::draw(const ImageTable& table, std::string_view name) {
    const auto& [small, scale] = table.find(table.contains(name) ? name : stand_in)->second;
    Image image{small.width * scale, small.height * scale};
    image.origin_x = small.origin_x;
    image.origin_y = small.origin_y;
    for (int x = 0; x < image.width; ++x) {
        for (int y = 0; y < image.height; ++y) {
            image.column(x)[y] = small.column(x / scale)[y / scale];
        }
    }
    return image;
}

} // namespace doom

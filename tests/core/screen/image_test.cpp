// True pixels: the palette, and each protocol read back by a decoder of the test's own.

#include "common/blocks.hpp"
#include "harness/plugin_host.hpp"
#include "screen/kitty_graphics.hpp"
#include "screen/sixel.hpp"
#include "support/math/color.hpp"
#include "terminal/capabilities.hpp"
#include "terminal/input_decoder.hpp"

#include <gmock/gmock.h>

#include <set>
#include <utility>

#include <zlib.h>

namespace agd {
namespace {

using testing::HasSubstr;

/// Smooth colours with noise, and a hole in the second cell.
Bitmap sample_bitmap(Size cells = {40, 12}) {
    Bitmap bitmap{0, 0, cells, {4, 5}, {}};
    for (int y = 0; y < bitmap.height(); ++y) {
        for (int x = 0; x < bitmap.width(); ++x) {
            const int noise = static_cast<int>(support::scatter(x, y) >> 27U);
            const agd_color color = support::rgb(x + noise, x / 2 + y + noise, y + noise);
            bitmap.pixels.push_back(color | (x / 4 == 1 && y < 5 ? Bitmap::hole : 0));
        }
    }
    return bitmap;
}

TEST(Quantizer, KeepsColoursCloseAndHolesAndDoesNotShimmer) {
    Quantizer quantizer;
    Bitmap bitmap = sample_bitmap();
    const IndexedImage image = quantizer.reduce(bitmap, 256);
    for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) {
        const bool is_hole = (bitmap.pixels[i] & Bitmap::hole) != 0;
        ASSERT_EQ(image.pixels[i] == IndexedImage::hole, is_hole) << i;
        ASSERT_TRUE(is_hole ||
                    support::contrast(image.palette[image.pixels[i]], bitmap.pixels[i]) < 56)
            << i;
    }
    bitmap.pixels.front() = 0x00FF00;
    EXPECT_EQ(quantizer.reduce(bitmap, 256).pixels.back(), image.pixels.back());
}

TEST(Quantizer, SpreadsASmallPaletteOverTheWholePictureWithinAFewFrames) {
    Quantizer quantizer;
    const Bitmap bitmap = sample_bitmap();
    for (int frame = 0; frame < 12; ++frame) {
        ASSERT_LE(quantizer.reduce(bitmap, 16).palette.size(), 16U);
    }
    const IndexedImage& image = quantizer.reduce(bitmap, 16);
    EXPECT_LT(support::contrast(image.palette[image.pixels.back()], bitmap.pixels.back()), 130);
}

/// The palette index of each pixel, or 0 where none is set.
std::vector<int> read_sixel(std::string_view text, Size size) {
    std::vector<int> pixels(size.area());
    std::size_t at = text.find('#');
    const auto number = [&] {
        const int value = std::stoi(std::string{text.substr(at, 8)});
        at = text.find_first_not_of("0123456789;", at);
        return value;
    };
    for (int x = 0, top = 0, color = 0, count = 1; text[at] != '\x1b';) {
        const char letter = text[at++];
        if (letter == '#' || letter == '!') {
            (letter == '#' ? color : count) = number();
        } else if (letter == '$' || letter == '-') {
            x = 0;
            top += letter == '-' ? 6 : 0;
        } else {
            for (int dot = 0; dot < 6 * count; ++dot) {
                if (((letter - '?') >> dot % 6 & 1) != 0) {
                    pixels.at((top + dot % 6) * size.columns + x + dot / 6) = color;
                }
            }
            x += std::exchange(count, 1);
        }
    }
    return pixels;
}

TEST(Sixel, IsTheImageStretchedToItsCellsAndCutAtTheLastLine) {
    const IndexedImage image = Quantizer{}.reduce(sample_bitmap(), 256);
    const Size size{3 * image.width, 2 * image.height};
    const int last_line = size.rows - 10;
    std::string text;
    append_sixel(text, image, size, last_line);
    EXPECT_THAT(text, testing::StartsWith("\x1bP0;1q"));
    const std::vector<int> pixels = read_sixel(text, size);
    for (int y = 0; y < size.rows; ++y) {
        for (int x = 0; x < size.columns; ++x) {
            ASSERT_EQ(pixels[y * size.columns + x],
                      y < last_line ? image.pixels[y / 2 * image.width + x / 3] : 0)
                << x << ' ' << y;
        }
    }
}

/// Joins and decodes the base64 of each command.
std::string kitty_payload(std::string_view text) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    for (std::size_t at = text.find(';'); at != std::string_view::npos;
         at = text.find(';', at + 1)) {
        const std::string_view chunk =
            text.substr(at + 1, text.find_first_of("=\x1b", at) - at - 1);
        EXPECT_LE(chunk.size(), 4096U);
        std::size_t bits = 0;
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            bits = bits << 6U | letters.find(chunk[i]);
            bytes.append(i % 4 != 0 ? 1 : 0, static_cast<char>(bits >> (6 - i % 4 * 2)));
        }
    }
    return bytes;
}

TEST(KittyGraphics, SendsAPngInChunks) {
    const IndexedImage image = Quantizer{}.reduce(sample_bitmap(), 256);
    std::string text;
    append_kitty_png(text, image, {40, 12});
    EXPECT_THAT(text, testing::AllOf(HasSubstr("c=40,r=12,f=100,m=1;"), HasSubstr("m=0;")));
    const std::string png = kitty_payload(text);
    ASSERT_THAT(png, testing::AllOf(testing::StartsWith("\x89PNG"),
                                    testing::EndsWith("IEND\xAE\x42\x60\x82")));
    const std::string_view packed = std::string_view{png}.substr(png.find("IDAT") + 4);
    std::vector<std::uint8_t> lines(image.pixels.size() + image.height);
    uLongf length = lines.size();
    ASSERT_EQ(uncompress(lines.data(), &length, reinterpret_cast<const Bytef*>(packed.data()),
                         packed.size()),
              Z_OK);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        ASSERT_EQ(lines[i + i / image.width + 1], image.pixels[i]) << i;
    }
}

TEST(KittyGraphics, SharedPixelsAreRgbaWithClearHoles) {
    std::vector<std::uint32_t> rgba;
    to_rgba({0, 0, {2, 1}, {1, 1}, {0x112233, Bitmap::hole | 0x445566}}, rgba);
    EXPECT_EQ(std::string_view(reinterpret_cast<const char*>(rgba.data()), 8),
              std::string_view("\x11\x22\x33\xFF\x44\x55\x66\0", 8));
}

TEST(Bitmap, TakesInBlockArtAndLeavesHolesForText) {
    Bitmap bitmap{0, 0, {3, 1}, {2, 2}, std::vector<agd_color>(12, 0x101010)};
    Screen screen{bitmap.cells};
    std::vector<agd_cell> cells = bitmap.as_cells();
    screen.paste({cells.data(), 3, 1}, 0, 0);
    cells = {{U'▘', 0xFF0000, AGD_COLOR_CLEAR}, {'a', 0xFFFFFF, 0x000080}, {}};
    screen.overlay({cells.data(), 3, 1});
    bitmap.make_way_for_text(screen);
    constexpr agd_color text = Bitmap::hole | 0x000080;
    EXPECT_THAT(bitmap.pixels,
                testing::ElementsAre(0xFF0000, 0x101010, text, text, 0x101010, 0x101010, 0x101010,
                                     0x101010, text, text, 0x101010, 0x101010));
    EXPECT_EQ(screen.row(0)[0].glyph, ' ');
    EXPECT_EQ(screen.row(0)[1].glyph, 'a');
}

QueryReplies replies_to(std::string_view bytes) {
    InputDecoder decoder{"xterm"};
    EXPECT_THAT(decoder.feed(bytes), testing::IsEmpty());
    return decoder.replies();
}

TEST(ImageSupport, ComesFromTheTerminalsAnswers) {
    const auto obstacle = [](std::string_view bytes) {
        const QueryReplies replies = replies_to(bytes);
        return obstacle_to_images(replies, reference_screen, replies.cell_pixels);
    };
    EXPECT_EQ(obstacle("\x1b_Gi=31;OK\x1b\\"), "");
    EXPECT_EQ(obstacle("\x1b[6;20;10t\x1b[?61;4c"), "");
    EXPECT_THAT(obstacle("\x1b_Gi=31;ENOTSUPPORTED\x1b\\\x1b[?64;42c"), HasSubstr("neither"));
    EXPECT_THAT(obstacle("\x1b[?61;4;6c"), HasSubstr("how large"));
    EXPECT_THAT(obstacle("\x1b[6;20;10t\x1b[?1;0;16S\x1b[?63;4c"), HasSubstr("16 colours"));
    EXPECT_THAT(obstacle("\x1b[6;20;10t\x1b[?2;0;640;480S\x1b[?63;4c"), HasSubstr("640x480"));
}

TEST(BlockSupport, GoesByNameAndVersion) {
    const harness::ScopedVariables gnome{{{"VTE_VERSION", "7006"}, {"TMUX", ""}, {"STY", ""}}};
    EXPECT_EQ(detected_block_rows({}), 3U);
    for (const auto& [name, rows] : {std::pair{"kitty(0.26.5)", 3U},
                                     {"kitty(0.40.1)", 4U},
                                     {"VTE(7800)", 4U},
                                     {"foot(1.20.2)", 4U},
                                     {"ghostty 1.1.3", 3U},
                                     {"XTerm(379)", 2U},
                                     {"tmux 3.3a", 2U}}) {
        EXPECT_EQ(detected_block_rows(replies_to(std::string{"\x1bP>|"} + name + "\x1b\\")), rows)
            << name;
    }
}

TEST(Octants, AreAllDifferentAndLieWhereUnicodePutsThem) {
    std::set<char32_t> glyphs;
    for (unsigned pattern = 0; pattern < 256; ++pattern) {
        glyphs.insert(common::octants[pattern]);
    }
    EXPECT_EQ(glyphs.size(), 256U);
    EXPECT_EQ(common::octants[0b0000'0100], 0x1CD00U); // BLOCK OCTANT-3
    EXPECT_EQ(common::octants[0b1111'1110], 0x1CDE5U); // BLOCK OCTANT-2345678
    EXPECT_EQ(common::octants[0b0101'0101], U'▌');
}

} // namespace
} // namespace agd

/* Character cells: what renderers and overlays draw into. */
#ifndef AGDOOM_CELLS_H
#define AGDOOM_CELLS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* 0xRRGGBB in sRGB. The core reduces it to what the terminal can show. */
typedef uint32_t agd_color;

/* As an overlay cell's background: keep the colour of the picture beneath. */
#define AGD_COLOR_CLEAR 0x01000000U

typedef struct agd_cell {
    /* A Unicode code point; one that cannot be shown becomes U+FFFD. In an overlay, 0 is
     * transparent, and a double-width glyph also covers the cell to its right. A renderer's glyphs
     * must be one column wide. When the terminal has few colours, an overlay's blank stays a blank,
     * to match the text around it. But a blank whose foreground equals its background counts as
     * part of a picture, and may be drawn with a shade glyph. */
    uint32_t glyph;
    agd_color foreground;
    agd_color background;
} agd_cell;

/* Cells row by row from the top left, with no padding. */
typedef struct agd_grid {
    agd_cell* cells;
    int32_t columns;
    int32_t rows;
} agd_grid;

/* Sets of characters that a screen may be limited to. Each includes those before it. */
enum {
    AGD_GLYPHS_ASCII = 1,
    AGD_GLYPHS_BLOCKS = 2, /* box drawing, half blocks and shades */
    AGD_GLYPHS_ALL = 3,    /* braille too */
};

#define AGD_GLYPH_REPLACEMENT 0xFFFDU

/* Decodes the UTF-8 character at text[*at], where *at < length, and moves *at past it. A
 * malformed sequence gives AGD_GLYPH_REPLACEMENT. */
static inline uint32_t agd_next_glyph(const char* text, size_t length, size_t* at) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)text[(*at)++];
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return AGD_GLYPH_REPLACEMENT;
    }
    const uint32_t tail = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    uint32_t glyph = lead & (0x3FU >> tail);
    for (uint32_t i = 0; i < tail; ++i) {
        if (*at == length || ((unsigned char)text[*at] & 0xC0U) != 0x80) {
            return AGD_GLYPH_REPLACEMENT;
        }
        glyph = (glyph << 6U) | ((unsigned char)text[(*at)++] & 0x3FU);
    }
    if (glyph < smallest[tail] || glyph > 0x10FFFF || (glyph >= 0xD800 && glyph <= 0xDFFF)) {
        return AGD_GLYPH_REPLACEMENT;
    }
    return glyph;
}

#ifdef __cplusplus
}
#endif
#endif

// Checks a renderer or a filter: gives it pictures of awkward sizes and contents, and validates
// every cell.

#include "base/text.hpp"
#include "checker/guarded_memory.hpp"
#include "checker/plugin_check.hpp"
#include "client/compositor.hpp"

#include <fmt/format.h>

#include <random>

namespace agd {
namespace {

constexpr std::array<Size, 8> awkward_views{
    {{1, 1}, {1, 7}, {9, 1}, {3, 2}, {61, 19}, {100, 34}, {333, 97}, {2, 2}}};

/// The last two are undefined, as surfaces added by a later release would be.
constexpr std::array<std::uint8_t, 15> surfaces_tried{0, 1,  2,  3,  4,  5,  6,  7,
                                                      8, 64, 65, 66, 67, 40, 255};

constexpr agd_cell unfilled{never_written, never_written, never_written};

/// Fills the planes with runs of random samples, including the extremes of each range.
void paint_patchwork(GuardedPlanes& picture, unsigned frame) {
    constexpr std::array depths{0.5F, 16.0F, 100.0F, 700.0F, 9000.0F, AGD_DEPTH_FAR};
    std::minstd_rand chance{frame + 1};
    std::uint32_t patch = 0;
    for (std::size_t i = 0; i < picture.samples.area(); ++i) {
        patch = i == 0 || chance() % 8 == 0 ? static_cast<std::uint32_t>(chance()) : patch;
        const std::array<agd_color, 4> colors{0, 0xFFFFFF, patch & 0xFFFFFFU, patch >> 7U};
        const std::uint8_t surface = surfaces_tried[patch % surfaces_tried.size()];
        picture.color.all[i] = colors[patch / 16 % colors.size()];
        picture.light.all[i] = static_cast<std::uint8_t>(colors[patch / 64 % colors.size()]);
        picture.depth.all[i] =
            surface == AGD_SURFACE_SKY ? AGD_DEPTH_FAR : depths[patch / 256 % depths.size()];
        picture.surface.all[i] = surface;
        picture.noise.all[i] = static_cast<std::uint8_t>(chance() >> 8U);
    }
    agd_planes& planes = picture.planes;
    planes.up = frame % 2 == 0 ? 1 : -1;
    planes.time = frame * frame * 1234.5;
    planes.eye[0] = -3000;
    planes.eye[1] = 20000;
    planes.forward[1] = planes.right[0] = 1;
}

void judge_cell(PluginCheck& check, const agd_cell& cell, std::uint32_t glyphs) {
    if (cell.glyph == unfilled.glyph || cell.foreground == unfilled.foreground ||
        cell.background == unfilled.background) {
        check.expect(false, "it leaves a cell, or a part of one, unfilled");
    } else if ((cell.foreground | cell.background) > 0xFFFFFF) {
        check.expect(false, "it gives a colour that is not 0xRRGGBB");
    } else if (glyph_width(cell.glyph) != 1) {
        check.expect(false, glyph_width(cell.glyph) == 2
                                ? "it gives a glyph that is two columns wide"
                                : "it gives a glyph that cannot be shown, such as 0 or a control");
    } else if (glyphs == AGD_GLYPHS_ASCII && cell.glyph > '~') {
        check.expect(false, "it declares AGD_GLYPHS_ASCII, and gives other glyphs");
    } else if (glyphs == AGD_GLYPHS_BLOCKS && cell.glyph >> 8U == 0x28) {
        check.expect(false, "it declares AGD_GLYPHS_BLOCKS, and gives braille");
    }
}

void render_image_once(PluginCheck& check, const Instance& instance,
                       const agd_renderer_image& functions, Size size, unsigned frame) {
    check.step(fmt::format("rendering an image over {}x{} cells", size.columns, size.rows));
    const Size samples = image_samples(instance, functions, size, frame % 2 == 0);
    GuardedPlanes picture{size, samples.columns, samples.rows};
    paint_patchwork(picture, frame);
    picture.make_read_only();
    const Guarded<agd_color> pixels{picture.samples.area(), never_written};
    instance.call(functions.render, &picture.planes, pixels.all.data());
    check.expect(!pixels.was_written_before_start(), "it writes before the first pixel");
    check.expect(std::ranges::max(pixels.all) <= 0xFFFFFF,
                 "it leaves a pixel unfilled, or gives a colour that is not 0xRRGGBB");
}

void render_once(PluginCheck& check, const Instance& instance, Size size, unsigned frame) {
    const auto& functions = check.plugin().functions<agd_renderer>();
    check.step(fmt::format("rendering {}x{} cells", size.columns, size.rows));
    std::uint32_t across = functions.samples_x;
    std::uint32_t down = functions.samples_y;
    if (functions.choose_samples != nullptr) {
        instance.call(functions.choose_samples, &across, &down);
    }
    GuardedPlanes picture{size, samples_in_range(across), samples_in_range(down)};
    paint_patchwork(picture, frame);
    picture.make_read_only();
    const Guarded<agd_cell> cells{size.area(), unfilled};
    const agd_grid grid{cells.all.data(), size.columns, size.rows};
    instance.call(functions.render, &picture.planes, &grid);

    check.expect(!cells.was_written_before_start(), "it writes before the first cell");
    for (const agd_cell& cell : cells.all) {
        judge_cell(check, cell, functions.glyphs);
    }
    if (const auto image = image_functions(check.plugin())) {
        render_image_once(check, instance, *image, size, frame);
    }
}

/// Each frame has other samples a cell, and other glyphs, as another renderer would give.
void filter_once(PluginCheck& check, const Instance& instance, Size size, unsigned frame) {
    const auto& functions = check.plugin().functions<agd_filter>();
    check.step(fmt::format("filtering {}x{} cells", size.columns, size.rows));
    GuardedPlanes picture{size, samples_in_range(1 + frame % 3), samples_in_range(1 + frame % 4)};
    paint_patchwork(picture, frame);
    if (functions.samples != nullptr) {
        instance.call(functions.samples, &picture.planes);
        check.expect(!picture.was_written_before_start(), "it writes before a plane");
        check.expect(
            std::ranges::all_of(picture.depth.all,
                                [](float depth) { return depth >= 0 && depth <= AGD_DEPTH_FAR; }),
            "it gives a depth that is not from 0 to AGD_DEPTH_FAR");
    }
    picture.make_read_only();
    if (functions.cells != nullptr) {
        const std::uint32_t glyphs = AGD_GLYPHS_ASCII + frame % AGD_GLYPHS_ALL;
        const Guarded<agd_cell> cells{size.area(), {'#', 0xFFFFFF, 0x408000}};
        const agd_grid grid{cells.all.data(), size.columns, size.rows};
        instance.call(functions.cells, &picture.planes, &grid, glyphs);
        check.expect(!cells.was_written_before_start(), "it writes before the first cell");
        for (const agd_cell& cell : cells.all) {
            judge_cell(check, cell, AGD_GLYPHS_ALL);
            check.expect(glyph_width(cell.glyph) != 1 || is_allowed_glyph(cell.glyph, glyphs),
                         "it gives a glyph outside the `glyphs` that it was told");
        }
    }
}

template <class Table>
void check_painter(PluginCheck& check,
                   void (*paint)(PluginCheck&, const Instance&, Size, unsigned)) {
    const auto& functions = check.plugin().functions<Table>();
    check.try_each_option_value([&] {
        check.step("being created");
        const Instance instance = check.create(functions);
        unsigned frame = 0;
        for (const Size size : awkward_views) {
            paint(check, instance, size, frame++);
        }
        check.step("being destroyed");
    });

    check.step("being created while another instance lives");
    Instance first = check.create(functions);
    const Instance second = check.create(functions);
    check.step("being destroyed before its first frame");
    first = {};
    paint(check, second, reference_screen, 0);
    check.step("being destroyed after another instance");
}

} // namespace

void check_renderer(PluginCheck& check) {
    check_painter<agd_renderer>(check, render_once);
}

void check_filter(PluginCheck& check) {
    check_painter<agd_filter>(check, filter_once);
}

} // namespace agd

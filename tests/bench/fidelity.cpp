// What the encoder's tolerance costs the picture.

#include "bench/targets.hpp"
#include "harness/emulator.hpp"
#include "harness/image_metrics.hpp"
#include "harness/laps.hpp"
#include "harness/snapshot.hpp"

namespace bench {
namespace {

using harness::Tile;

constexpr double most_decibels_lost = 1;

Tile fine_tile(const agd_planes& planes, int column, int row) {
    Tile tile{};
    for (int y = 0; y < harness::tile_height; ++y) {
        const int first =
            (row * harness::tile_height + y) * planes.width + column * harness::tile_width;
        std::copy_n(planes.color + first, harness::tile_width,
                    tile.begin() + std::ptrdiff_t{y} * harness::tile_width);
    }
    return tile;
}

/// Both the untouched cells and what the terminal shows are held against a finer picture.
template <agd::ColorDepth Depth>
void fidelity(benchmark::State& state, const std::string& map, const std::string& renderer) {
    harness::Laps laps{map, renderer, Depth};
    agd::Encoder exact{Depth};
    harness::Emulator untouched{agd::reference_screen};
    harness::Emulator shown{agd::reference_screen};
    double untouched_error = 0;
    double shown_error = 0;
    double between = 0;
    double cells = 0;
    for ([[maybe_unused]] auto once : state) {
        for (int tick = 0; tick < 2 * harness::ticks_a_lap; ++tick) {
            shown.feed(laps.run());
            untouched.feed(exact.encode(laps.screen()));
            const harness::Snapshot fine{
                laps.game(), agd::reference_screen, {harness::tile_width, harness::tile_height}};
            for (int row = 0; row < fine.planes().height / harness::tile_height; ++row) {
                for (int column = 0; column < agd::reference_screen.columns; ++column) {
                    if (fine.cell(column, row).glyph != 0) {
                        continue; // The weapon, or text.
                    }
                    const Tile truth = fine_tile(fine.planes(), column, row);
                    const Tile meant = harness::tile_of(untouched.cell(column, row));
                    const Tile seen = harness::tile_of(shown.cell(column, row));
                    untouched_error += harness::squared_error(truth, meant);
                    shown_error += harness::squared_error(truth, seen);
                    between += harness::squared_error(meant, seen);
                    ++cells;
                }
            }
        }
    }
    const double before = harness::psnr(untouched_error / cells);
    state.counters["dB_untouched"] = before;
    state.counters["dB_between"] = harness::psnr(between / cells);
    at_most(state, "dB_lost", before - harness::psnr(shown_error / cells), most_decibels_lost);
}

} // namespace

void add_fidelity_benchmarks() {
    add_scenes("fidelity", fidelity<agd::ColorDepth::truecolor>);
    add_scenes("fidelity_256", fidelity<agd::ColorDepth::ansi256>);
}

} // namespace bench

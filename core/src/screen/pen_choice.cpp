#include "screen/pen_choice.hpp"

#include "screen/appearance.hpp"

namespace agd {
namespace {

// Estimated costs, in bytes.
constexpr float run_bytes = 6;           ///< a new run: a cursor move and a share of an SGR
constexpr float first_cell_bytes = 3.5F; ///< the part of that charged to the run's first cell
constexpr float gap_bytes = 3;
constexpr float ink_bytes = 2; ///< a share of the SGRs that only change the foreground

// The quantization steps for a new pen's colours.
constexpr float step_for_tolerance = 1.4F;
constexpr float green_step = 0.3F; ///< relative; finer, since a brown soon turns olive or pink
constexpr float thin_ink_step = 2; ///< relative; coarser, for the foreground of a thin glyph

constexpr float never = 1e30F;

struct Prices {
    float byte; ///< the squared error that one byte is worth
    float step;
    float steps_a_level;
    Mask rounds; ///< whether to quantize; a palette has few enough colours already
};

/// One cell: a single lane of a band's column.
struct Cell {
    std::int32_t glyph;
    std::int32_t ink;
    std::int32_t paper;

    static Cell of(const Stack& stack, int lane) {
        return {stack.glyph[lane], stack.ink[lane], stack.paper[lane]};
    }

    [[nodiscard]] std::int32_t code() const { return glyph & tag::code_point; }
    [[nodiscard]] Mask differs(const Cell& other) const {
        return when(((glyph ^ other.glyph) | (ink ^ other.ink) | (paper ^ other.paper)) != 0);
    }
};

Cell pick_cell(Mask condition, const Cell& if_so, const Cell& if_not) {
    return {pick(condition, if_so.glyph, if_not.glyph), pick(condition, if_so.ink, if_not.ink),
            pick(condition, if_so.paper, if_not.paper)};
}

/// The state of the latest run in each row.
struct Pens {
    Lanes ink{};
    Lanes paper{};
    Lanes has_ink{}; ///< false while the run is all blanks
    Lanes has_paper{};
    Lanes wrote_last{};
    std::array<float, lane_count> debt{}; ///< the run's error so far, beyond that of new pens
};

/// Puts a cell in canonical form, so that cells that look alike share pens: a full block becomes a
/// blank, and a half block has its brighter colour as the foreground.
Cell respelled(const Cell& cell) {
    const auto brightness = [](int color) { return (color >> 16 & 0xFF) + (color >> 7 & 0x1FE); };
    const auto is = [&](std::int32_t glyph) { return when(cell.glyph == glyph); };
    const Mask flip = (is(U'▀') | is(U'▌')) & when(brightness(cell.ink) < brightness(cell.paper));
    const Mask full = is(U'█');
    static_assert(U'▄' - U'▀' == U'▐' - U'▌');
    return {pick<int>(full, ' ', cell.glyph + (flip & int{U'▄' - U'▀'})),
            pick(flip, cell.paper, cell.ink), pick(flip | full, cell.ink, cell.paper)};
}

/// Quantizes brightness and the two chroma axes separately, so that a grey stays grey.
std::int32_t rounded(const Rgb& color, float step, float steps_a_level) {
    const auto nearest = [&](float value, float share) {
        constexpr float rounder = 0x1.8p23F; // a float this large has no fraction
        return (value * (steps_a_level * (1 / share)) + rounder - rounder) * (step * share);
    };
    const float bright = (color.red + color.green + color.blue) * (1.0F / 3);
    const float grey = nearest(bright, 1) + 0.5F;
    const float warm = nearest((color.red - color.blue) * 0.5F, 1);
    const float green = nearest((color.green - bright) * 0.5F, green_step);
    return Rgb{grey + warm - green, grey + 2 * green, grey - warm - green}.packed();
}

/// The error of leaving `shown` on screen. The patterns of different glyphs count as uncorrelated.
float cost_of_leaving(const Cell& wanted, const Appearance& look, const Cell& shown) {
    const Appearance old =
        Appearance::of(Weights::of(shown.code()), Rgb::of(shown.ink), Rgb::of(shown.paper));
    const Mask is_text = when(((wanted.glyph | shown.glyph) & ~tag::code_point) != 0);
    const float mismatch = pick(is_text, never, 2 * look.relief.dot(old.relief));
    return look.error_from(old) + pick(when(wanted.glyph == shown.glyph), 0.0F, mismatch);
}

/// The cheapest cell to show in place of `wanted`. Returns `shown` if it is best left alone.
Cell approximate(const Cell& wanted, const Cell& shown, const Prices& prices, Pens& pens,
                 int lane) {
    const float byte = prices.byte;
    const Weights weights = Weights::of(wanted.code());
    const Rgb ink = Rgb::of(wanted.ink);
    const Rgb paper = Rgb::of(wanted.paper);
    const Appearance look = Appearance::of(weights, ink, paper);
    const Mask is_blank = when(wanted.code() == ' ');
    const Mask may_blank = is_blank | when((wanted.glyph & tag::lettering) == 0);
    const float blanking = pick(may_blank, look.relief.squared() + byte, never);
    const float inking = pick(when(wanted.code() < 0x80), byte, 3 * byte);

    // The cost of starting a run. With a palette, a blank cannot replace a mix of two colours.
    const Mask flat = is_blank | (prices.rounds & when(blanking < inking + ink_bytes * byte));
    const Mask thin = when(weights.cover < 0.3F);
    const std::int32_t round_ink =
        rounded(ink, prices.step * pick(thin, thin_ink_step, 1.0F),
                prices.steps_a_level * pick(thin, 1 / thin_ink_step, 1.0F));
    const std::int32_t round_paper = rounded(
        paper + (ink - paper) * pick(flat, weights.cover, 0.0F), prices.step, prices.steps_a_level);
    const std::int32_t fresh_ink = pick(prices.rounds, round_ink, wanted.ink);
    const std::int32_t fresh_paper = pick(prices.rounds, round_paper, wanted.paper);
    const float fresh = prices.step * prices.step / 4 + pick(flat, blanking, inking);

    // The cost of continuing with the current pen, as a blank or with the glyph.
    const Rgb pen_paper = Rgb::of(pens.paper[lane]);
    const std::int32_t pen_ink = pick(pens.has_ink[lane], pens.ink[lane], fresh_ink);
    const float as_blank = (look.mean - pen_paper).squared() + blanking;
    const float as_glyph = look.error_from(Appearance::of(weights, Rgb::of(pen_ink), pen_paper)) +
                           pick(pens.has_ink[lane] | ~flat, inking, never);
    const Mask blank_is_better = is_blank | when(as_blank <= as_glyph);
    const float reaching = pick(pens.has_paper[lane], gap_bytes * byte, never);
    const float going_on = pick(blank_is_better, as_blank, as_glyph) + pens.debt[lane] +
                           pick(pens.wrote_last[lane], 0.0F, reaching);

    const float leaving = cost_of_leaving(wanted, look, shown);
    const Mask leave = when(leaving < going_on) & when(leaving < fresh + first_cell_bytes * byte);
    const Mask go_on = when(going_on < fresh + run_bytes * byte);
    pens.debt[lane] =
        pick(leave, pens.debt[lane], pick(go_on & when(going_on > fresh), going_on - fresh, 0.0F));

    const Mask blank = pick(go_on, blank_is_better, flat);
    return pick_cell(leave, shown,
                     {pick(blank, ' ' | (wanted.glyph & tag::lettering), wanted.glyph),
                      ~blank & pick(go_on, pen_ink, fresh_ink),
                      pick(go_on, pens.paper[lane], fresh_paper)});
}

/// Adds the cell to the row's current run, or starts a new run.
void mark(const Cell& cell, Mask write, Pens& pens, Marks& marks, int lane) {
    const Mask inked = write & when(cell.code() != ' ');
    const Mask new_paper = write & when(cell.paper != pens.paper[lane]);
    const Mask new_ink = inked & pens.has_ink[lane] & when(cell.ink != pens.ink[lane]);
    marks.starts[lane] = (write & ~pens.wrote_last[lane]) | new_paper | new_ink;
    pens.has_ink[lane] = inked | (pens.has_ink[lane] & ~new_paper);
    pens.ink[lane] = pick(inked, cell.ink, pens.ink[lane]);
    pens.paper[lane] = pick(write, cell.paper, pens.paper[lane]);
    pens.has_paper[lane] |= write;
    pens.wrote_last[lane] = write;

    marks.written[lane] = write;
    marks.glyph[lane] = write & cell.code();
    marks.ink[lane] = pick(pens.has_ink[lane], pens.ink[lane], any_ink);
    marks.paper[lane] = pens.paper[lane];
}

void choose_cell(const Stack& wanted, Mask exact, const Prices& prices, Pens& pens, Stack& shown,
                 Marks& marks, int lane) {
    const Cell goal = Cell::of(wanted, lane);
    const Cell old = Cell::of(shown, lane);
    exact |= when((goal.glyph & tag::panel) != 0) | ~goal.differs(old);
    const Cell next = pick_cell(exact, goal, approximate(respelled(goal), old, prices, pens, lane));
    // The second half of a wide glyph is written by the first.
    const Mask carried = pens.wrote_last[lane] & when(goal.code() == 0);
    mark(next, next.differs(old) | carried, pens, marks, lane);
    shown.glyph[lane] = next.glyph;
    shown.ink[lane] = next.ink;
    shown.paper[lane] = next.paper;
}

} // namespace

VECTORIZED void choose_pens(std::span<const Stack> wanted, std::span<const Lanes> exact,
                            float tolerance, ColorDepth depth, std::span<Stack> shown,
                            std::span<Marks> marks) {
    const Mask rounds = when(depth == ColorDepth::truecolor && tolerance > 0);
    const float step = pick(rounds, tolerance * step_for_tolerance, 0.0F);
    const Prices prices{tolerance * tolerance, step, step > 0 ? 1 / step : 0, rounds};
    Pens pens;
    for (std::size_t x = 0; x < wanted.size(); ++x) {
#pragma omp simd
        for (int lane = 0; lane < lane_count; ++lane) {
            choose_cell(wanted[x], exact[x][lane], prices, pens, shown[x], marks[x], lane);
        }
    }
}

} // namespace agd

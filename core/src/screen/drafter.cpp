#include "screen/drafter.hpp"

#include "screen/shapes.hpp"

#include <algorithm>

namespace agd {
namespace {

// What things cost, in bytes.
constexpr float stroke_bytes = 6;        ///< a jump, and a share of a change of pen
constexpr float first_cell_bytes = 3.5F; ///< of those: a new stroke will serve the next cells too
constexpr float gap_bytes = 3;
constexpr float ink_bytes = 2; ///< a share of the pens that there are for the sake of inks

// The steps between the colours that a new pen may have.
constexpr float step_for_tolerance = 1.4F;
constexpr float green_step = 0.3F; ///< as a share, since a brown soon turns olive or pink
constexpr float thin_ink_step = 2; ///< likewise, for the ink of a character

constexpr float fine_relief = 0.22F;
constexpr float never = 1e30F;

constexpr std::int32_t shape_tags(std::uint32_t glyph) {
    const bool fine = glyph != ' ' && (is_shade(glyph) || !is_block(glyph));
    return static_cast<int>(quarters_inked(glyph)) << tag::quarters_shift | (fine ? tag::fine : 0);
}

/// The blocks, then any character, and then the blank.
constexpr std::uint32_t block_count = U'▟' - U'▀' + 1;
constexpr auto common_tags = [] {
    std::array<std::int32_t, block_count + 2> tags{};
    for (std::uint32_t i = 0; i < block_count; ++i) {
        tags[i] = shape_tags(U'▀' + i);
    }
    tags[block_count] = shape_tags('#');
    return tags;
}();

/// What a glyph makes of the difference between its ink and its paper.
struct Weights {
    Floats cover;  ///< the share that goes into the cell's mean colour
    Floats relief; ///< the share that is seen as a pattern, at root mean square

    explicit Weights(Words glyph) : cover(to_floats(glyph >> tag::quarters_shift) / 4) {
        relief = (glyph & tag::fine) != 0 ? Floats{} + fine_relief : 2.2F * cover * (1 - cover);
    }
};

/// How a cell strikes the eye.
struct Look {
    Colors mean;
    Colors relief;

    Look(const Weights& weights, const Colors& ink, const Colors& paper)
        : mean(paper + (ink - paper) * weights.cover), relief((ink - paper) * weights.relief) {}

    [[nodiscard]] Floats error_from(const Look& other) const {
        return (mean - other.mean).squared() + (relief - other.relief).squared();
    }
};

/// Each look has one spelling, so that like cells share pens: a full block is a blank, and a half
/// block has its brighter colour for ink.
Stack respelled(const Stack& cells) {
    const Words glyph = cells.glyph & (tag::code_point | tag::lettering);
    const auto brightness = [](Words color) { return (color >> 16 & 0xFF) + (color >> 7 & 0x1FE); };
    const Words flip = ((glyph == int{U'▀'}) | (glyph == int{U'▌'})) &
                       (brightness(cells.ink) < brightness(cells.paper));
    const Words full = glyph == int{U'█'};
    static_assert(U'▄' - U'▀' == U'▐' - U'▌');
    return {full ? ' ' : cells.glyph + (flip & int{U'▄' - U'▀'}), flip ? cells.paper : cells.ink,
            (flip | full) ? cells.ink : cells.paper};
}

/// Brightness and the two axes of hue are rounded apart, so that a grey stays grey.
[[gnu::always_inline]] inline Words rounded(const Colors& color, Floats step,
                                            Floats steps_a_level) {
    const auto nearest = [&](Floats value, float share) {
        constexpr float rounder = 0x1.8p23F; // a float this large has no fraction
        return (value * (steps_a_level * (1 / share)) + rounder - rounder) * (step * share);
    };
    const Floats bright = color.sum() * (1.0F / 3);
    const Floats grey = nearest(bright, 1);
    const Floats warm = nearest((color.red - color.blue) * 0.5F, 1);
    const Floats green = nearest((color.green - bright) * 0.5F, green_step);
    return Colors{grey + warm - green, grey + 2 * green, grey - warm - green}.packed();
}

} // namespace

void Stack::set(int lane, const agd_cell& cell, Role role) {
    const std::uint32_t blank = cell.glyph == ' ' ? 1 : 0;
    const std::int32_t tags = is_sextant(cell.glyph)
                                  ? shape_tags(cell.glyph)
                                  : common_tags[std::min(cell.glyph - U'▀', block_count) + blank];
    glyph[lane] = static_cast<int>(cell.glyph) | tags | static_cast<int>(role) * tag::lettering;
    ink[lane] = static_cast<int>(cell.foreground & (blank - 1));
    paper[lane] = static_cast<int>(cell.background);
}

Drafter::Drafter(float tolerance, ColorDepth depth)
    : byte_(tolerance * tolerance),
      step_(depth == ColorDepth::truecolor ? tolerance * step_for_tolerance : 0) {}

Marks Drafter::advance(const Stack& wanted, Words exact, Stack& shown) {
    exact |= (wanted.glyph & tag::panel) != 0;
    // The second half of a wide glyph is written by the first.
    const Words carried = wrote_last_ & ((wanted.glyph & tag::code_point) == 0);
    Words write = differences(wanted, shown);
    Stack next = wanted;
    if (any(write & ~exact)) {
        Words keep{};
        const Stack near = approximate(wanted, shown, keep);
        next = {exact ? next.glyph : near.glyph, exact ? next.ink : near.ink,
                exact ? next.paper : near.paper};
        write &= exact | (~keep & differences(next, shown));
    }
    write |= carried;
    shown = {write ? next.glyph : shown.glyph, write ? next.ink : shown.ink,
             write ? next.paper : shown.paper};

    const Words glyph = next.glyph & tag::code_point;
    const Words inked = write & (glyph != ' ');
    const Words new_paper = write & (next.paper != paper_);
    const Words new_ink = inked & has_ink_ & (next.ink != ink_);
    const Words starts = (write & ~wrote_last_) | new_paper | new_ink;
    has_ink_ = inked | (has_ink_ & ~new_paper);
    ink_ = inked ? next.ink : ink_;
    paper_ = write ? next.paper : paper_;
    has_pen_ |= write;
    wrote_last_ = write;
    return {write, starts, glyph, has_ink_ ? ink_ : any_ink, paper_};
}

Stack Drafter::approximate(Stack wanted, const Stack& shown, Words& keep) {
    const Floats byte = Floats{} + byte_;
    const Floats free{};
    wanted = respelled(wanted);
    const Weights weights{wanted.glyph};
    const Colors ink = Colors::of(wanted.ink);
    const Colors paper = Colors::of(wanted.paper);
    const Look look{weights, ink, paper};
    const Words is_blank = (wanted.glyph & tag::code_point) == ' ';
    const Words may_blank = is_blank | ((wanted.glyph & tag::lettering) == 0);
    const Floats blanking = may_blank ? look.relief.squared() + byte : never;
    const Floats inking = (wanted.glyph & tag::code_point) < 0x80 ? byte : 3 * byte;

    // To leave it. The patterns of two different glyphs are taken to have nothing in common.
    const Look old{Weights{shown.glyph}, Colors::of(shown.ink), Colors::of(shown.paper)};
    const Words is_text = ((wanted.glyph | shown.glyph) & (tag::lettering | tag::panel)) != 0;
    const Floats mismatch = is_text ? never : 2 * look.relief.dot(old.relief);
    const Floats leaving = look.error_from(old) + (wanted.glyph == shown.glyph ? free : mismatch);

    // To start a stroke. With a palette, a blank cannot have the colour of a mix.
    Stack fresh = wanted;
    Words flat = is_blank;
    if (step_ > 0) {
        flat |= blanking < inking + ink_bytes * byte;
        const Floats step = Floats{} + step_;
        const Floats steps_a_level = Floats{} + 1 / step_;
        const Words thin = weights.cover < 0.3F;
        fresh.ink = rounded(ink, thin ? step * thin_ink_step : step,
                            thin ? steps_a_level * (1 / thin_ink_step) : steps_a_level);
        fresh.paper =
            rounded(paper + (ink - paper) * (flat ? weights.cover : free), step, steps_a_level);
    }
    const Floats fresh_cell = step_ * step_ / 4 + (flat ? blanking : inking);

    // To go on with the pen, as a blank or with the glyph.
    const Colors pen_paper = Colors::of(paper_);
    const Words pen_ink = has_ink_ ? ink_ : fresh.ink;
    const Floats as_blank = (look.mean - pen_paper).squared() + blanking;
    const Floats as_glyph = look.error_from({weights, Colors::of(pen_ink), pen_paper}) + inking +
                            ((has_ink_ | ~flat) ? free : never);
    const Floats reaching = wrote_last_ ? free : (has_pen_ ? gap_bytes * byte : never);
    const Floats going_on = least(as_blank, as_glyph) + reaching;

    keep = leaving < least(going_on + debt_, fresh_cell + first_cell_bytes * byte);
    const Words go_on = going_on + debt_ < fresh_cell + stroke_bytes * byte;
    debt_ = keep ? debt_ : (go_on ? most(debt_ + going_on - fresh_cell, free) : free);

    const Words blank = go_on ? is_blank | (as_blank <= as_glyph) : flat;
    return {blank ? ' ' | (wanted.glyph & tag::lettering) : wanted.glyph,
            ~blank & (go_on ? pen_ink : fresh.ink), go_on ? paper_ : fresh.paper};
}

} // namespace agd

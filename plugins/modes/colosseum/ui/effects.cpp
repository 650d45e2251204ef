#include "ui/effects.hpp"

#include "support/math/color.hpp"
#include "ui/theme.hpp"

#include <cmath>
#include <numbers>

namespace colosseum {
namespace {

constexpr int spark_ticks = 10;

struct Spray {
    int count;
    double speed; ///< in pixels a tick
    agd_color hot;
    agd_color cold;
    double fall = 0.07; ///< gravity, in pixels per tick squared
};

void paint_spray(Pixmap& picture, Point from, int age, const Spray& spray) {
    const agd_color color = support::mix(spray.hot, spray.cold, 256 * age / spark_ticks);
    for (int spark = 0; spark < spray.count; ++spark) {
        const std::uint32_t noise = support::scatter(spark, spray.count);
        const double angle = 2 * std::numbers::pi * (spark + (noise >> 24U) / 256.0) / spray.count;
        const double speed = spray.speed * (0.45 + (noise >> 16U & 0xFFU) / 400.0);
        for (const double time : {age + 1.0, age + 1.6}) {
            picture.set_bold(from.x + static_cast<int>(std::lround(std::cos(angle) * speed * time)),
                             from.y + static_cast<int>(std::lround(
                                          (std::sin(angle) * speed + spray.fall * time) * time)),
                             color);
        }
    }
}

/// Paints a curved shield effect in front of a fighter. A `broken` one has gaps, and falls.
void paint_ward(Pixmap& picture, const ArenaLayout& marks, Side side, int age, bool broken) {
    const Point middle = marks.chest(side);
    const int half = marks.height / 2;
    for (int y = -half; y <= half; ++y) {
        const int bulge = marks.reach + (broken ? 0 : age / 4) - 5 * y * y / (half * half);
        const int drop = broken ? age * age * (2 + (y + half) / 3 % 3) / 24 : 0;
        const int layers = broken && (y + half) % 3 == 0 ? 0 : 2;
        for (int layer = 0; layer < layers; ++layer) {
            const agd_color color = support::mix(layer == 0 ? 0xFFFFFF : theme::steel, 0x305880,
                                                 256 * age / spark_ticks);
            picture.set_bold(middle.x + facing_of(side) * (bulge - layer), middle.y + y + drop,
                             broken ? 0x908880 : color);
        }
    }
}

/// Paints a number in a 3x5 pixel font at double size, with a dark outline.
void paint_number(Pixmap& picture, Point middle, int number, agd_color color) {
    constexpr std::array<unsigned, 10> shapes{
        075557, 026227, 071747, 071317, 055711,
        074717, 074757, 071222, 075757, 075717}; // one octal digit per row
    const std::string digits = std::to_string(number);
    const int width = 8 * static_cast<int>(digits.size()) - 2;
    const int left = std::max(std::min(middle.x - width / 2, picture.width() - width - 1), 1);
    const int top = std::max(middle.y - 6, 1);
    for (const int rim : {1, 0}) {
        for (int bit = 0; bit < 15 * std::ssize(digits); ++bit) {
            if ((shapes.at(digits[bit / 15] - '0') >> (14 - bit % 15) & 1U) == 0) {
                continue;
            }
            const Point corner{left + bit / 15 * 8 + bit % 3 * 2, top + bit % 15 / 3 * 2};
            for (int y = -rim; y < 2 + rim; ++y) {
                for (int x = -rim; x < 2 + rim; ++x) {
                    picture.set(corner.x + x, corner.y + y, rim == 1 ? 0x200400 : color);
                }
            }
        }
    }
}

} // namespace

Side subject_of(const Event& event) {
    const bool thrown = event.kind == Event::Kind::used_item && event.item->damage > 0;
    return thrown || is_blow(event) ? other(event.side) : event.side;
}

bool is_heavy(const Event& event) {
    return event.kind == Event::Kind::hit && event.risk == Risk::risky && event.amount > 0;
}

Point shake_of(const Playback& playback) {
    constexpr std::array<Point, 8> jolts{
        {{3, 2}, {-3, -2}, {2, -2}, {-2, 2}, {2, 0}, {-1, 0}, {1, 0}, {0, 0}}};
    Point shake;
    for (const Impact& impact : playback.impacts()) {
        const std::size_t step = impact.age + (is_heavy(impact.event) ? 0 : 4);
        if (impact.event.kind == Event::Kind::hit && impact.event.amount > 0 &&
            step < jolts.size()) {
            shake = jolts[step];
        }
    }
    return shake;
}

int rise_of(const ArenaLayout& marks, const Impact& impact) {
    return marks.height * impact.age / (2 * Impact::length);
}

void paint_effect(Pixmap& picture, const ArenaLayout& marks, const Impact& impact, bool ascii) {
    using enum Event::Kind;
    const Event& event = impact.event;
    const Side side = subject_of(event);
    const Point chest = marks.chest(side);
    const double scale = marks.height / double{small_figure_height};
    if (impact.age < spark_ticks) {
        const auto spray = [&](Spray sparks) {
            sparks.speed *= scale;
            paint_spray(picture, chest, impact.age, sparks);
        };
        if (event.kind == guard || event.kind == guard_failed || event.absorbed > 0) {
            paint_ward(picture, marks, side, impact.age,
                       event.kind == guard_failed || (is_blow(event) && event.amount > 0));
        }
        if (is_heavy(event)) {
            spray({48, 2.2, 0xFFFFC0, 0xE02000});
        } else if (event.kind == enraged || event.kind == spared) {
            spray({56, 2.0, 0xFFFFFF, event.kind == spared ? theme::favor : 0xFF2010, 0});
        } else if ((event.kind == hit || event.kind == struck) && event.amount > 0) {
            spray({16, 1.3, 0xFFE0A0, 0xB01010});
        } else if (event.absorbed > 0) {
            spray({14, 1.5, 0xFFFFFF, 0x4080C0});
        } else if (event.kind == bled) {
            spray({9, 0.5, 0xFF3020, 0x700808, 0.12});
        } else if (event.kind == perk) {
            spray({10, 0.8, 0xFFFFFF, theme::favor, -0.08});
        } else if (event.kind == used_item) {
            spray({18, 0.9, 0xFFFFFF, side == Side::player ? theme::good : theme::bad, -0.08});
        }
    }
    if (is_heavy(event) && !ascii) {
        paint_number(picture, {chest.x, chest.y - rise_of(marks, impact)}, event.amount,
                     support::mix(0xFFFFC0, 0xFF7010, 256 * impact.age / Impact::length));
    }
}

Floater floater_of(const Localization& say, const Event& event, bool ascii) {
    using enum Event::Kind;
    switch (event.kind) {
    case hit:
        if (is_heavy(event)) {
            return {say(ascii ? "float.heavy_number" : "float.heavy", event.amount), theme::gold};
        }
        return event.amount > 0 ? Floater{fmt::format("-{}", event.amount), theme::bad}
                                : Floater{say("float.blocked"), theme::steel};
    case miss:
        return {say("float.miss"), theme::label};
    case dodged:
        return {say("float.dodge"), 0x70E0D8};
    case parried:
        return {say("float.parry"), theme::steel};
    case guard:
        return {say("float.guard", event.amount), theme::steel};
    case guard_failed:
        return {say("float.guard_failed"), theme::label};
    case afflicted:
        return {say.of("status", event.status), theme::status[event.status]};
    case bled:
        return {say("float.bleed", event.amount), theme::bad};
    case lost_turn:
        return {say("float.lost_turn"), theme::status[Status::stun]};
    case used_item:
        if (event.item->damage > 0) {
            return {fmt::format("-{}", event.item->damage), theme::bad};
        }
        return {event.amount > 0 ? fmt::format("+{}", event.amount) : say.name(event.item->name),
                theme::good};
    case wound_up:
    case waited:
    case interrupted:
    case enraged:
    case spared:
        return {say.of("float", event.kind),
                event.kind == interrupted || event.kind == spared ? theme::good : theme::gold};
    case feinted:
        return {say(event.amount > 0 ? "float.feinted" : "float.caught_out"), theme::favor};
    case taunted:
        return {event.amount > 0 ? fmt::format("+{}", event.amount) : say("float.taunted"),
                theme::gold};
    case struck:
        return {fmt::format("-{}", event.amount), theme::bad};
    case perk:
        return {event.amount > 0 ? fmt::format("+{}", event.amount) : say.name(event.talent->name),
                theme::favor};
    case fell:
        break;
    }
    return {};
}

} // namespace colosseum

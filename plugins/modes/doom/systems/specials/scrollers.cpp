#include "systems/specials/scrollers.hpp"

namespace doom {
namespace {

using Scroll = LineAction::Scroll;
using Target = Scroller::Target;

constexpr double length_for_a_unit = 32; // a line this long scrolls by one unit a tick
constexpr double offset_for_a_unit = 8;  // for MBF21's scrollers
constexpr std::size_t most_targets = 200'000;

/// Offsets wrap at these values, which every usual texture size divides evenly.
constexpr double wall_period = 1024 * 3 * 5 * 7 * 9;
constexpr double flat_period = 4096;

double height_of_control(const Map& map, const Scroller& scroller) {
    const Sector& control = map.sectors[map.lines[scroller.line].sides[0].sector];
    return control.floor + control.drawn_ceiling();
}

std::vector<Target> find_targets(const Map& map, int index, const LineAction& action) {
    const Line& line = map.lines[index];
    const Vec2 rate = (line.b - line.a) * (1 / length_for_a_unit);
    const Vec2 offset = line.sides[0].offset;
    std::vector<Target> targets;
    const auto add_sectors = [&](Target::Kind kind) {
        for (const int sector : map.sectors_tagged(line.tag)) {
            targets.push_back({kind, sector, rate});
        }
    };
    switch (action.scroll.surface) {
    case Scroll::Surface::own_wall:
        return {{Target::wall, index, {action.move.speed * tick_seconds, 0}}};
    case Scroll::Surface::by_offsets:
        return {{Target::wall, index, {-offset.x, offset.y}}};
    case Scroll::Surface::walls_by_offsets:
        for (const int other : map.lines_tagged(line.tag)) {
            if (other != index) {
                targets.push_back(
                    {Target::wall, other, Vec2{-offset.x, offset.y} * (1 / offset_for_a_unit)});
            }
        }
        break;
    case Scroll::Surface::walls:
        for (const int other : map.lines_tagged(line.tag)) {
            if (const Vec2 run = unit(map.lines[other].b - map.lines[other].a); other != index) {
                targets.push_back(
                    {Target::wall, other, {-dot(rate, run), -dot(rate, run.right())}});
            }
        }
        break;
    case Scroll::Surface::floor:
        add_sectors(Target::floor);
        break;
    case Scroll::Surface::ceiling:
        add_sectors(Target::ceiling);
        break;
    case Scroll::Surface::none:
        break;
    }
    if (action.scroll.carries) {
        add_sectors(Target::conveyor);
    }
    return targets;
}

Vec2& sum_for(World& world, const Target& target) {
    switch (target.kind) {
    case Target::wall:
        return world.map.lines[target.index].sides[0].scroll;
    case Target::floor:
        return world.map.sectors[target.index].floor_scroll;
    case Target::ceiling:
        return world.map.sectors[target.index].ceiling_scroll;
    default:
        return world.forces[target.index].conveyor;
    }
}

} // namespace

void start_scrollers(World& world) {
    std::size_t targets = 0;
    int left_out = 0;
    for (int index = 0; index < std::ssize(world.map.lines); ++index) {
        const LineSpecial* special = world.rules.specials.line(world.map.lines[index].special);
        if (special == nullptr || special->action->verb != LineAction::Verb::scroll) {
            continue;
        }
        if (targets > most_targets) {
            ++left_out;
            continue;
        }
        Scroller& scroller = world.scrollers.emplace_back(
            index, special->action->scroll.drive, find_targets(world.map, index, *special->action));
        scroller.height = height_of_control(world.map, scroller);
        targets += scroller.targets.size();
    }
    note_count(world.map.flaws,
               fmt::format("scrollers left still, past the limit of {} surfaces", most_targets),
               left_out);
}

void run_scrollers(World& world) {
    for (Scroller& scroller : world.scrollers) {
        const double height = height_of_control(world.map, scroller);
        const double rise = height - scroller.height;
        scroller.height = height;
        if (scroller.drive == Scroll::Drive::steady) {
            scroller.pace = 1;
        } else {
            scroller.pace = rise + (scroller.drive == Scroll::Drive::speed ? scroller.pace : 0);
        }
        scroller.travelled += scroller.pace;
    }
    show_scrollers(world);
}

void show_scrollers(World& world) {
    for (const Scroller& scroller : world.scrollers) {
        for (const Target& target : scroller.targets) {
            sum_for(world, target) = {};
        }
    }
    for (const Scroller& scroller : world.scrollers) {
        for (const Target& target : scroller.targets) {
            Vec2& sum = sum_for(world, target);
            if (target.kind == Target::conveyor) {
                sum = sum + target.rate * scroller.pace;
            } else {
                const double period = target.kind == Target::wall ? wall_period : flat_period;
                sum = sum + target.rate * scroller.travelled;
                sum = {std::fmod(sum.x, period), std::fmod(sum.y, period)};
            }
        }
    }
}

} // namespace doom

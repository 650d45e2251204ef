#include "info/generalized.hpp"

#include "physics/gravity.hpp"

namespace doom {
namespace {

using Goal = PlaneMove::Goal;
using Blocked = PlaneMove::Blocked;

// The first special number of each category.
constexpr int crushers = 0x2F80;
constexpr int staircases = 0x3000;
constexpr int lifts = 0x3400;
constexpr int locked_doors = 0x3800;
constexpr int doors = 0x3C00;
constexpr int ceilings = 0x4000;
constexpr int floors = 0x6000;
constexpr int end_of_floors = 0x8000;

class Decoder {
public:
    Decoder(int number, const Specials& table) : number_(number), table_(table) {
        using enum LineSpecial::Trigger;
        result_.special.trigger = pick(1, std::array{walk, use_switch, shoot, manual});
        result_.special.repeats = bit(0);
    }

    Generalized decode() {
        if (number_ >= ceilings) {
            plane(number_ >= floors ? Plane::floor : Plane::ceiling);
        } else if (number_ >= doors) {
            door(pick(5, std::array{0, 1, 2, 3}), pick(8, std::array{35, 150, 300, 1050}));
            result_.special.monsters = bit(7);
            result_.special.secret_from_monsters = true;
        } else if (number_ >= locked_doors) {
            door(bit(5) ? 1 : 0, 150);
            result_.special.lock = lock();
        } else if (number_ >= lifts) {
            lift();
        } else if (number_ >= staircases) {
            stairs();
        } else {
            crusher();
        }
        return result_;
    }

private:
    [[nodiscard]] bool bit(int place) const { return (number_ >> place) % 2 == 1; }

    /// Picks by the bit field that starts at bit `place`, and is just wide enough for the choices.
    template <class Choice, std::size_t count>
    [[nodiscard]] Choice pick(int place, const std::array<Choice, count>& choices) const {
        return choices[static_cast<std::size_t>(number_ >> place) % count];
    }

    [[nodiscard]] bool is_fast() const { return bit(4); }

    /// Sets up the move's common fields. `slowest` is the lowest of four speeds, in units a tick.
    PlaneMove& start(std::string_view sounds_like, Plane plane, double slowest) {
        PlaneMove& move = result_.action.move;
        if (const LineAction* model = table_.action(sounds_like)) {
            move.sounds = model->move.sounds;
        }
        move.plane = plane;
        move.speed = slowest * pick(3, std::array{1, 2, 4, 8}) * ticks_a_second;
        return move;
    }

    void plane(Plane plane) {
        const bool floor = plane == Plane::floor;
        PlaneMove& move = start(floor ? "floor_to_lowest" : "ceiling_to_floor", plane, 1);
        move.stoppable = !floor;
        move.upward = bit(6);
        const Goal own = floor ? Goal::own_floor : Goal::own_ceiling;
        const Goal next_floor = move.upward ? Goal::next_floor : Goal::next_lower_floor;
        const Goal next_ceiling = move.upward ? Goal::next_ceiling : Goal::next_lower_ceiling;
        move.goal = pick(7, floor ? std::array{Goal::highest_floor, Goal::lowest_floor, next_floor,
                                               Goal::lowest_ceiling, Goal::own_ceiling,
                                               Goal::shortest_texture, own, own}
                                  : std::array{Goal::highest_ceiling, Goal::lowest_ceiling,
                                               next_ceiling, Goal::highest_floor, Goal::own_floor,
                                               Goal::shortest_texture, own, own});
        move.offset = pick(7, std::array{0, 0, 0, 0, 0, 0, 24, 32}) * (move.upward ? 1 : -1);
        move.blocked = bit(12) ? Blocked::crushes : Blocked::waits;

        using enum PlaneMove::Change;
        move.change = pick(10, std::array{none, safe_flat, flat, all});
        move.model = bit(5) ? PlaneMove::Model::level : PlaneMove::Model::front;
        move.changes_on_arrival = true;
        result_.special.monsters = move.change == none && bit(5);
    }

    /// The door types are 0: open, wait, close; 1: open; 2: close, wait, open; 3: close.
    void door(int type, int wait_ticks) {
        constexpr double lintel = 4;
        const bool opens = type < 2;
        const auto sounds =
            is_fast() ? std::array{"fast_close", "fast_door"} : std::array{"close", "door"};
        PlaneMove& move = start(sounds[opens ? 1 : 0], Plane::ceiling, 2);
        move.upward = opens;
        move.goal = opens ? Goal::lowest_ceiling : Goal::own_floor;
        move.offset = opens ? -lintel : 0;
        if (type % 2 == 0) {
            move.back_to = opens ? Goal::own_floor : Goal::own_ceiling;
            move.wait_ticks = wait_ticks;
            move.blocked = Blocked::turns_back;
        }
    }

    [[nodiscard]] Lock lock() const {
        using enum Lock;
        return pick(6, bit(9) ? std::array{any, red, blue, yellow, red, blue, yellow, three}
                              : std::array{any, red_card, blue_card, yellow_card, red_skull,
                                           blue_skull, yellow_skull, six});
    }

    void lift() {
        PlaneMove& move = start("lift", Plane::floor, 2);
        move.goal = pick(8, std::array{Goal::lowest_floor, Goal::next_lower_floor,
                                       Goal::lowest_ceiling, Goal::lowest_floor});
        move.stoppable = true;
        move.for_ever = bit(8) && bit(9);
        move.back_to = move.for_ever ? Goal::highest_floor : Goal::own_floor;
        move.wait_ticks = pick(6, std::array{35, 105, 175, 350});
        move.blocked = Blocked::turns_back;
        result_.special.monsters = bit(5);
    }

    void stairs() {
        constexpr int way_bit = 0x100;
        PlaneMove& move = start("stairs", Plane::floor, is_fast() ? 0.5 : 0.25);
        move.upward = bit(8);
        move.offset = pick(6, std::array{4, 8, 16, 24}) * (move.upward ? 1 : -1);
        result_.action.verb = LineAction::Verb::stairs;
        result_.action.stairs = {.over_any_flat = bit(9), .only_whole = true};
        result_.special.monsters = bit(5);
        result_.special.becomes = number_ ^ way_bit;
    }

    void crusher() {
        constexpr double gap = 8;
        PlaneMove& move = start(bit(6) ? "" : "crusher", Plane::ceiling, 1);
        move.goal = Goal::own_floor;
        move.offset = gap;
        move.back_to = Goal::own_ceiling;
        move.for_ever = true;
        move.blocked = is_fast() ? Blocked::crushes : Blocked::grinds;
        result_.special.monsters = bit(5);
    }

    int number_;
    const Specials& table_;
    Generalized result_;
};

} // namespace

std::optional<Generalized> decode_generalized(int number, const Specials& table) {
    if (number < crushers || number >= end_of_floors) {
        return std::nullopt;
    }
    return Decoder{number, table}.decode();
}

} // namespace doom

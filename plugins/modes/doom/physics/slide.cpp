#include "physics/slide.hpp"

namespace doom {
namespace {

constexpr int most_contacts = 4; // in one stage

/// A move is cut into stages of this length, and floor and ceiling heights are checked after each,
/// so that stairs work at speed. Walls do not depend on it: a sweep of any length finds them.
constexpr double stage_length = 16;
constexpr double most_stages = 64;

class Slider {
public:
    Slider(const Space& space, const Placement& start, Gravity gravity, WhenBlocked when_blocked)
        : space_(space),
          gravity_(gravity),
          gives_up_(when_blocked == WhenBlocked::gives_up),
          position_(start.position),
          velocity_(start.velocity),
          grounded_(start.grounded && gravity != Gravity::zero_g) {
        move_.gap = gap_at(position_, start.sector, false);
    }

    Move run() {
        const double distance = length(velocity_.xy()) * tick_seconds;
        const int stages =
            static_cast<int>(std::clamp(std::ceil(distance / stage_length), 1.0, most_stages));
        for (int i = 0; i < stages && !(gives_up_ && move_.blocked); ++i) {
            move_across(tick_seconds / stages);
            move_vertically(tick_seconds / stages);
        }
        move_.end = {position_, velocity_, move_.gap.sector, grounded_};
        return std::move(move_);
    }

private:
    /// Looking up a sector costs a ray cast, so a monster does it only when it has crossed a line.
    [[nodiscard]] Gap gap_at(Vec3 position, int last_sector, bool past_a_line) const {
        return past_a_line || !space_.hull().monster ? space_.gap_at(position, last_sector)
                                                     : space_.gap_in(position, last_sector);
    }

    void move_across(double seconds) {
        Vec2 last_normal;
        for (int i = 0; i < most_contacts && velocity_.xy() != Vec2{}; ++i) {
            const Vec2 wanted = velocity_.xy() * seconds;
            const Contact contact = space_.sweep(position_, wanted, move_.gap);
            if (contact.hit()) {
                move_.blocked = true;
                move_.wall = contact.line;
                if (gives_up_) {
                    return;
                }
            }
            if (!advance(wanted * contact.fraction)) {
                move_.blocked = true;
                velocity_ = {velocity_.xy() * (gravity_ == Gravity::zero_g ? -1 : 0), velocity_.z};
                return;
            }
            if (!contact.hit()) {
                return;
            }
            seconds *= 1 - contact.fraction;
            deflect(contact.normal, last_normal);
            last_normal = contact.normal;
        }
    }

    /// Returns false, without moving, if one line's floor and another's ceiling leave no room.
    bool advance(Vec2 step) {
        if (step == Vec2{}) {
            return true;
        }
        const Map& map = space_.map();
        const std::size_t crossed_before = move_.crossed.size();
        bool past_a_line = false;
        if (!space_.is_clear_of_lines()) {
            map.grid.cast(nudged(position_.xy()), step, 1, [&](const Crossing& crossing) {
                past_a_line = true;
                if (map.lines[crossing.line].special != 0) {
                    move_.crossed.push_back(crossing);
                }
                return true;
            });
        }
        const Gap gap = gap_at(position_ + Vec3{step, 0}, move_.gap.sector, past_a_line);
        if (space_.room_in(gap) < std::min(space_.hull().height, space_.room_in(move_.gap))) {
            move_.crossed.resize(crossed_before);
            return false;
        }
        move_.gap = gap;
        position_ = position_ + Vec3{step, 0};
        step_to(std::clamp(position_.z, gap.floor, highest()));
        return true;
    }

    void deflect(Vec2 normal, Vec2 last_normal) {
        const double into = -dot(velocity_.xy(), normal);
        Vec2 velocity = velocity_.xy() + normal * into;
        if (gravity_ == Gravity::zero_g) {
            velocity = velocity + normal * into;
            move_.impact = std::max(move_.impact, into);
        } else if (dot(velocity, last_normal) < -1e-6) {
            velocity = {}; // wedged in a corner
        }
        velocity_ = {velocity, velocity_.z};
    }

    void move_vertically(double seconds) {
        const int up = up_of(gravity_);
        const double ground = up > 0 ? move_.gap.floor : highest();

        // Stick to the ground going down steps. Gravity is too weak to keep a body on the stairs.
        if (grounded_ && velocity_.z * up <= 0 &&
            std::abs(ground - position_.z) <= space_.hull().step) {
            step_to(ground);
            velocity_.z = 0;
            return;
        }
        const double wanted = position_.z + velocity_.z * seconds;
        position_.z = std::clamp(wanted, move_.gap.floor, highest());
        grounded_ = gravity_ != Gravity::zero_g && position_.z == ground && velocity_.z * up <= 0;
        if ((wanted - position_.z) * velocity_.z > 0) {
            move_.impact = std::max(move_.impact, std::abs(velocity_.z));
            velocity_.z = gravity_ == Gravity::zero_g ? -velocity_.z : 0;
        }
    }

    void step_to(double z) {
        move_.stepped += z - position_.z;
        position_.z = z;
    }

    /// The highest z at which the body fits under the ceiling, but never below the floor.
    [[nodiscard]] double highest() const {
        return std::max(move_.gap.ceiling - space_.hull().height, move_.gap.floor);
    }

    const Space& space_;
    Gravity gravity_;
    bool gives_up_;
    Vec3 position_;
    Vec3 velocity_;
    bool grounded_;
    Move move_;
};

} // namespace

Move slide(const Space& space, const Placement& start, Gravity gravity, WhenBlocked when_blocked) {
    // Most moves in a large fight are across an open floor or through open air, and need no stages.
    if (space.hull().monster &&
        space.is_open(start.position.xy(), start.velocity.xy() * tick_seconds)) {
        const Sector& room = space.map().sectors[start.sector];
        const Gap gap{
            room.floor, room.ceiling, room.floor, start.sector, {room.floor, room.drawn_ceiling()}};
        const Vec3 end = start.position + start.velocity * tick_seconds;
        if (gravity == Gravity::normal && start.grounded && start.position.z == room.floor &&
            start.velocity.z <= 0) {
            return {.end = {{end.xy(), room.floor}, {start.velocity.xy(), 0}, start.sector, true},
                    .gap = gap,
                    .crossed = {}};
        }
        if (gravity == Gravity::zero_g && end.z > room.floor &&
            end.z < room.ceiling - space.hull().height) {
            return {.end = {end, start.velocity, start.sector, false}, .gap = gap, .crossed = {}};
        }
    }
    return Slider{space, start, gravity, when_blocked}.run();
}

} // namespace doom

#include "episode/route.hpp"

#include "episode/hands.hpp"
#include "physics/kick.hpp"
#include "support/text/text.hpp"
#include "systems/motion.hpp"
#include "world/viewpoint.hpp"

#include <fmt/ranges.h>

#include <queue>
#include <sstream>

namespace episode {
namespace {

using doom::Action;
using doom::bit;
using doom::Entity;
using doom::Gravity;
using doom::Vec2;
using doom::Vec3;

constexpr int second = doom::ticks_a_second;

class Bot {
public:
    Bot(harness::Playground& game, std::uint64_t seed)
        : game_(game), world_(game.world()), tiles_(game), hands_(game, tiles_, seed) {}

    /// Returns whether the step was done.
    bool take_step(const std::string& line) {
        std::istringstream words{line};
        std::string verb;
        std::string name;
        std::array<double, 3> numbers{};
        words >> verb;
        if (verb == "tap" || verb == "until" || verb == "keep") {
            words >> name;
        }
        words >> numbers[0] >> numbers[1] >> numbers[2];
        const Vec3 point{tiles_.center(numbers[0], numbers[1]), numbers[2]};
        const std::map<std::string, std::function<bool()>> steps{
            {"go", [&] { return go(point.xy(), 40); }},
            {"stand", [&] { return go(point.xy(), 40) && settle(point.xy()); }},
            {"run", [&] { return run(point.xy()); }},
            {"leap", [&] { return settle(point.xy()); }},
            {"fly", [&] { return fly(point); }},
            {"swim", [&] { return swim(point); }},

            {"aim", [&] { return aim(point); }},
            {"kick", [&] { return kick(point); }},
            {"tap", [&] { return tap(name); }},
            {"wait", [&] { return wait(numbers[0]); }},
            {"until", [&] { return until(name); }},
            {"fight", [&] { return fight(); }},
            {"loot", [&] { return loot(); }},
            {"keep",
             [&] {
                 kept_ = name;
                 return wait(0.1);
             }},
            {"range",
             [&] {
                 range_ = numbers[0];
                 return true;
             }},
        };
        return steps.contains(verb) && steps.at(verb)();
    }

    [[nodiscard]] std::string script() const {
        std::string text;
        const std::vector<Keys>& record = hands_.record();
        for (auto first = record.begin(); first != record.end();) {
            const auto end =
                std::find_if(first, record.end(), [&](Keys keys) { return keys != *first; });
            text += fmt::format("{}{}{}\n", end - first, *first != 0 ? " " : "",
                                game_.actions().spell(*first));
            first = end;
        }
        return text;
    }

    [[nodiscard]] std::string state() const {
        const Tile tile = tiles_.at(game_.position().xy());
        const doom::Stats& stats = game_.stats();
        return fmt::format("at {} {} {:.0f}, {} s, health {}, fuel {:.0f}, ammo {}, kills {}/{}",
                           tile.column, tile.row, game_.position().z, world_.tick / second,
                           stats.hp, stats.fuel, fmt::join(stats.ammo, " "),
                           world_.level_stats.kills.found, world_.level_stats.kills.total);
    }

private:
    /// Plays what `keys` gives until that is nothing. False on a death, or if it takes too long.
    bool repeat(int most_seconds, const std::function<std::optional<Keys>()>& keys) {
        for (int tick = 0; tick < most_seconds * second && game_.stats().hp > 0; ++tick) {
            const std::optional<Keys> next =
                world_.exit == doom::Exit::none ? keys() : std::nullopt;
            if (!next) {
                return true;
            }
            hands_.play(*next | restore_gravity());
        }
        return false;
    }

    /// Turns back what a boss has done. The key for a gravity leads from it back to normal.
    [[nodiscard]] Keys restore_gravity() const {
        const std::string_view now = name_of(world_.level_gravity);
        if (kept_ == "any" || kept_ == now) {
            return 0;
        }
        return hands_.tap(
            bit(kept_ == "inverted" || now == "inverted" ? Action::flip : Action::zero_g));
    }

    [[nodiscard]] bool is_grounded() const { return game_.player<doom::Motion>().grounded; }
    [[nodiscard]] Gravity gravity() const { return world_.gravity_of(game_.self()); }
    [[nodiscard]] double distance_to(Vec2 point) const {
        return length(point - game_.position().xy());
    }

    /// The cost of walking from each tile to the goal. A drop is allowed, at a price.
    [[nodiscard]] std::vector<double> costs_to(Tile goal) const {
        std::vector<bool> is_blocked(tiles_.count());
        world_.entities.each<doom::Body>([&](Entity thing, const doom::Body& body) {
            if (body.solid && !world_.info_of(thing).has_ai() && thing != game_.self()) {
                is_blocked[tiles_.index(tiles_.at(world_.center_of(thing).xy()))] = true;
            }
        });
        std::vector<double> costs(tiles_.count(), doom::infinity);
        std::priority_queue<std::tuple<double, int, int>> open;
        for (open.emplace(0, goal.column, goal.row); !open.empty();) {
            const auto [gain, column, row] = open.top();
            open.pop();
            const Tile to{column, row};
            if (!hands_.is_safe(to) || costs[tiles_.index(to)] != doom::infinity) {
                continue;
            }
            costs[tiles_.index(to)] = -gain;
            const auto edges = std::ranges::count_if(
                compass, [&](Tile way) { return !is_level_with(to, to + way); });
            for (const Tile way : compass) {
                if (const Tile from = to + way; can_step(from, to)) {
                    const double extra = (is_level_with(from, to) ? 0 : 20) +
                                         (is_blocked[tiles_.index(to)] ? 8 : 0) +
                                         (edges > 0 ? 1 : 0);
                    open.emplace(gain -
                                     length(tiles_.center(to) - tiles_.center(from)) / Tiles::size -
                                     extra,
                                 from.column, from.row);
                }
            }
        }
        return costs;
    }

    [[nodiscard]] bool is_level_with(Tile one, Tile other) const {
        return hands_.is_safe(one) && hands_.is_safe(other) &&
               std::abs(hands_.ground(one) - hands_.ground(other)) <= 24;
    }

    [[nodiscard]] bool can_step(Tile from, Tile to) const {
        const auto fits = [&](Tile next) {
            if (!hands_.is_safe(from) || !hands_.is_safe(next)) {
                return false;
            }
            const doom::Sector& room = world_.map.sectors[tiles_.sector(next)];
            const double rise = hands_.ground(next) - hands_.ground(from);
            return rise <= 24 && (room.door || room.ceiling - room.floor + std::min(rise, 0.0) >=
                                                   doom::passable_height);
        };
        return fits(to) && (from.column == to.column || from.row == to.row ||
                            (fits({from.column, to.row}) && fits({to.column, from.row})));
    }

    /// The best neighbour. From a tile that is not safe, any neighbour will do.
    [[nodiscard]] Tile next_tile(Tile here, const std::vector<double>& costs) const {
        Tile best = here;
        double least = hands_.is_safe(here) ? costs[tiles_.index(here)] : doom::infinity;
        for (const Tile way : compass) {
            const Tile next = here + way;
            if (hands_.is_safe(next) && (!hands_.is_safe(here) || can_step(here, next)) &&
                costs[tiles_.index(next)] < least) {
                least = costs[tiles_.index(next)];
                best = next;
            }
        }
        return best;
    }

    /// Walks by the shortest safe path, opening doors, and stops to fight what it meets.
    bool go(Vec2 goal, double near) {
        std::vector<double> costs;
        int ticks = 0;
        return repeat(120, [&]() -> std::optional<Keys> {
            if (const Entity enemy = hands_.enemy(range_); enemy && is_grounded()) {
                ticks = 0;
                return hands_.attack(enemy) | hands_.dodge(enemy);
            }
            if (distance_to(goal) < near && is_grounded()) {
                return std::nullopt;
            }
            if (ticks++ % (second / 2) == 0) {
                costs = costs_to(tiles_.at(goal));
            }
            const Tile next = next_tile(tiles_.at(game_.position().xy()), costs);
            const Tile after = next_tile(next, costs);
            if (after == next) {
                return hands_.approach(goal) |
                       (distance_to(goal) > Tiles::size ? hands_.turn_to(goal) : 0);
            }
            const Vec2 ahead = (tiles_.center(next) + tiles_.center(after)) * 0.5;
            const bool is_shut = !world_.map.is_room(tiles_.sector(next));
            const double speed =
                std::min(std::sqrt(2500 * distance_to(goal)), is_grounded() ? 480.0 : 200.0);
            return hands_.steer(unit(ahead - game_.position().xy()) * speed) |
                   hands_.turn_to(tiles_.center(next_tile(after, costs))) | hands_.tilt_to(0) |
                   (is_shut ? hands_.tap(bit(Action::use)) : 0);
        });
    }

    /// Makes straight for a point, through the air if need be, and comes to rest there.
    bool settle(Vec2 goal) {
        return repeat(15, [&]() -> std::optional<Keys> {
            if (distance_to(goal) < 20 && is_grounded() && length(game_.velocity()) < 90) {
                return std::nullopt;
            }
            return hands_.approach(goal) | (distance_to(goal) > 100 ? hands_.turn_to(goal) : 0);
        });
    }

    /// Passes straight through a point, at full speed.
    bool run(Vec2 goal) {
        const Vec2 way = unit(goal - game_.position().xy());
        return repeat(15, [&]() -> std::optional<Keys> {
            if (dot(goal - game_.position().xy(), way) < 0) {
                return std::nullopt;
            }
            const Vec2 beyond = goal + way * 128;
            return hands_.steer(unit(beyond - game_.position().xy()) * 600) |
                   hands_.turn_to(beyond);
        });
    }

    /// By the jetpack. It keeps above the point's height, or else its floor, until it is over it.
    bool fly(Vec3 goal) {
        const double height =
            std::max(goal.z, world_.map.sectors[world_.map.sector_near(goal.xy())].floor) + 24;
        return repeat(20,
                      [&]() -> std::optional<Keys> {
                          if (distance_to(goal.xy()) < 70 && game_.position().z >= height - 24) {
                              return std::nullopt;
                          }
                          const double climb = game_.velocity().z;
                          const double coasts_to = game_.position().z + climb * std::abs(climb) /
                                                                            (climb > 0 ? 630 : 800);
                          return hands_.approach(goal.xy()) | hands_.turn_to(goal.xy()) |
                                 (coasts_to < height + 12 ? bit(Action::boost) : 0);
                      }) &&
               settle(goal.xy());
    }

    /// In zero-G. The height is that of the eye.
    bool swim(Vec3 goal) {
        return repeat(90, [&]() -> std::optional<Keys> {
            const Vec3 offset = goal - eye_of(world_, game_.self());
            if (const Entity enemy = hands_.enemy(range_)) {
                return hands_.attack(enemy) |
                       hands_.steer(unit(offset.xy()) * std::min(length(offset.xy()), 160.0));
            }
            if (length(offset) < 56) {
                return std::nullopt;
            }
            const Vec3 lacking =
                unit(offset) * std::min(3 * length(offset), 420.0) - game_.velocity() * 0.6;
            const Vec3 mark = eye_of(world_, game_.self()) + unit(lacking) * 1000;
            return hands_.aim_at(mark) |
                   (hands_.is_aimed_at(mark, 50) ? bit(Action::forward) | bit(Action::run) : 0);
        });
    }

    /// Backs up to a wall that would send it toward the point, and kicks off.
    bool kick(Vec3 point) {
        const bool is_ready = repeat(10, [&]() -> std::optional<Keys> {
            const doom::Space space{world_.map, hull_of(world_, game_.self())};
            const auto way = kick_direction(space, game_.position(), world_.sector_of(game_.self()),
                                            facing_of(world_, game_.self()),
                                            world_.rules.tuning.antigravity.kick_reach / 2);
            if (way && dot(*way, unit(point - game_.position())) > 0.97) {
                return std::nullopt;
            }
            return hands_.aim_at(point) | hands_.steer(unit(point.xy() - game_.position().xy()) *
                                                       (hands_.is_aimed_at(point, 10) ? -90 : 0));
        });
        return is_ready && tap("kick");
    }

    bool aim(Vec3 point) {
        return repeat(5, [&] {
            return hands_.is_aimed_at(point, 2.5) ? std::nullopt
                                                  : std::optional{hands_.aim_at(point)};
        });
    }

    bool tap(const std::string& action) {
        hands_.play(0);
        hands_.play(game_.actions().named(action));
        return true;
    }

    /// Keeps its place, and shoots what comes.
    Keys hold(Vec2 place) {
        const Entity enemy = hands_.enemy(range_);
        return (enemy ? hands_.attack(enemy) : 0) | (is_grounded() ? hands_.approach(place) : 0);
    }

    bool wait(double seconds) {
        const int end = world_.tick + static_cast<int>(seconds * second);
        const Vec2 place = game_.position().xy();
        return repeat(
            120, [&] { return world_.tick < end ? std::optional{hold(place)} : std::nullopt; });
    }

    bool until(const std::string& what) {
        const Vec2 place = game_.position().xy();
        const bool was_grounded = is_grounded();
        bool has_left = false; // A gravity is waited for from its beginning.
        return repeat(60, [&]() -> std::optional<Keys> {
            const bool is_named = name_of(gravity()) == what;
            has_left = has_left || !is_named;
            if ((what == "fuelled" && game_.stats().fuel > 99) ||
                (what == "landed" && is_grounded()) || (is_named && has_left)) {
                return std::nullopt;
            }
            return hold(place) |
                   (was_grounded && gravity() != Gravity::zero_g ? hands_.approach(place) : 0);
        });
    }

    /// Until no monster has been in range for two seconds.
    bool fight() {
        int quiet_ticks = 0;
        return repeat(300, [&]() -> std::optional<Keys> {
            const Entity enemy = hands_.enemy(range_);
            quiet_ticks = enemy ? 0 : quiet_ticks + 1;
            if (quiet_ticks > 2 * second) {
                return std::nullopt;
            }
            return enemy ? hands_.attack(enemy) | hands_.dodge(enemy) : hands_.steer({});
        });
    }

    /// Walks over each pickup of use that is near, and on its own level.
    bool loot() {
        constexpr double farthest = 16; // in the costs of `costs_to`
        std::vector<Entity> tried;
        while (true) {
            const std::vector<double> costs = costs_to(tiles_.at(game_.position().xy()));
            Entity nearest;
            double least = farthest;
            world_.entities.each<doom::Actor>([&](Entity item, const doom::Actor& actor) {
                const Vec3 place = world_.shape_of(item).position;
                const doom::PickupInfo& gives = actor.info->gives;
                const bool is_wanted = actor.info->name != "beacon" && gives.fuel == 0 &&
                                       (gives.health == 0 || game_.stats().hp < gives.limit - 8);
                if (actor.info->role == doom::Role::pickup && is_wanted &&
                    std::abs(place.z - game_.position().z) < 60 &&
                    std::ranges::count(tried, item) == 0 &&
                    costs[tiles_.index(tiles_.at(place.xy()))] < least) {
                    least = costs[tiles_.index(tiles_.at(place.xy()))];
                    nearest = item;
                }
            });
            if (!nearest) {
                return true;
            }
            tried.push_back(nearest);
            if (!go(world_.shape_of(nearest).position.xy(), 30)) {
                return false;
            }
        }
    }

    harness::Playground& game_;
    doom::World& world_;
    Tiles tiles_;
    Hands hands_;
    std::string kept_ = "any"; ///< the level's gravity, which it switches back to
    double range_ = 900;       ///< monsters that are farther off are left alone
};

} // namespace

Attempt follow_route(harness::Playground& game, std::string_view route, std::uint64_t seed) {
    Bot bot{game, seed};
    Attempt attempt;
    for (const std::string_view line : support::lines_of(route)) {
        for (const std::string_view step : support::words_of(line.substr(0, line.find('#')), ",")) {
            if (support::words_of(step).empty()) {
                continue;
            }
            const bool is_done = bot.take_step(std::string{step});
            attempt.report +=
                fmt::format("{:<22} {}{}\n", step, bot.state(), is_done ? "" : ": FAILED");
            if (!is_done) {
                return attempt;
            }
            ++attempt.steps_done;
        }
    }
    attempt.has_finished = game.world().exit != doom::Exit::none;
    attempt.script = bot.script();
    return attempt;
}

} // namespace episode

#include "episode/reach.hpp"

#include "systems/specials/line_actions.hpp"
#include "systems/specials/movers.hpp"

#include <queue>
#include <unordered_map>

namespace episode {
namespace {

using doom::Gravity;
using Verb = doom::LineAction::Verb;

/// The places that moves lead to from some first ones, numbered as they are found.
struct Graph {
    struct Move {
        int from;
        double fuel;
    };

    Graph(const Moves& moves, std::span<const Place> firsts) {
        std::unordered_map<std::uint64_t, int> numbers;
        const auto number_of = [&](const Place& place) {
            const auto [entry, is_new] = numbers.try_emplace(moves.key(place), places.size());
            if (is_new) {
                places.push_back(place);
                arrivals.emplace_back();
            }
            return entry->second;
        };
        std::ranges::for_each(firsts, number_of);
        for (int from = 0; from < std::ssize(places); ++from) {
            moves.from(Place{places[from]}, [&](Place to, double fuel) {
                const int number = number_of(to);
                arrivals[number].push_back({from, fuel});
            });
        }
    }

    std::vector<Place> places;
    std::vector<std::vector<Move>> arrivals; ///< by place
};

/// A key, or a special with its tag.
struct Trigger {
    int special = 0;
    int tag = 0;
    std::optional<doom::Key> key = {};

    auto operator<=>(const Trigger&) const = default;
};

class Search {
public:
    Search(harness::Playground& game, Without without)
        : world_(game.world()),
          tiles_(game),
          without_(without),
          daring_(world_, tiles_, without, Style::daring),
          careful_(world_, tiles_, without, Style::careful),
          here_{tiles_.at(game.position().xy()), game.position().z, world_.level_gravity},
          triggers_(tiles_.count()) {
        find_triggers();
    }

    Reach run() {
        for (int index = 0; index < std::ssize(world_.map.events); ++index) {
            const doom::MapEvent& event = world_.map.events[index];
            if (event.at || (event.killed != doom::no_group && !world_.held_back[event.killed])) {
                set_off(index);
            }
        }
        while (play_stage()) {
        }
        reach_.secrets = static_cast<int>(secrets_.size());
        return reach_;
    }

private:
    /// A switch or a tripwire counts from any height in the tile before it.
    void find_triggers() {
        for (const doom::Line& line : world_.map.lines) {
            const doom::LineSpecial* special = world_.rules.specials.line(line.special);
            const doom::Vec2 along = unit(line.b - line.a);
            for (int i = 0;
                 special != nullptr && special->trigger != doom::LineSpecial::Trigger::manual &&
                 i * Tiles::size < line.length;
                 ++i) {
                const int side = special->trigger == doom::LineSpecial::Trigger::walk ? -1 : 1;
                triggers_[tiles_.index(tiles_.at(line.a + along * ((i + 0.5) * Tiles::size) +
                                                 along.right() * side))]
                    .push_back({line.special, line.tag});
            }
        }
        for (const doom::Thing& thing : world_.map.things) {
            if (const doom::ThingInfo* info = world_.rules.things.numbered(thing.type);
                info != nullptr && info->gives.key) {
                triggers_[tiles_.index(tiles_.at(thing.position))].push_back(
                    {.key = info->gives.key});
            }
        }
    }

    /// One that has yet to be set off at a place. A key must be on the surface that the player is
    /// on.
    [[nodiscard]] std::optional<Trigger> trigger_at(const Place& place) const {
        const doom::Plate plate = daring_.plate(place);
        const doom::LineSpecial* special = world_.rules.specials.line(plate.special);
        if (special != nullptr && special->action->verb != Verb::teleport &&
            !done_.contains({plate.special, plate.tag})) {
            return Trigger{plate.special, plate.tag};
        }
        for (const Trigger& trigger : triggers_[tiles_.index(place.tile)]) {
            if (!done_.contains(trigger) && (!trigger.key || is_at_item(place))) {
                return trigger;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_at_item(const Place& place) const {
        bool found = false;
        world_.entities.each<doom::Actor>([&](doom::Entity item, const doom::Actor& actor) {
            const doom::Vec3 at = world_.center_of(item);
            found = found || (actor.info->gives.key && tiles_.at(at.xy()) == place.tile &&
                              std::abs(at.z - place.z - doom::passable_height / 2) < 48);
        });
        return found;
    }

    [[nodiscard]] bool is_exit(const Trigger& trigger) const {
        return !trigger.key && world_.rules.specials.line(trigger.special)->action->is_exit();
    }

    void act(int special, int tag, bool recurs) {
        const doom::LineAction& action = *world_.rules.specials.line(special)->action;
        if (action.verb == Verb::event) {
            set_off(tag - 1);
        } else if (recurs && action.zone.gravity && tag == 0) {
            if (without_ != Without::pulses) {
                daring_.pulses.insert(*action.zone.gravity);
                careful_.pulses = daring_.pulses;
            }
        } else if (recurs &&
                   action.zone.gravity) { // A zone that keeps turning carries a player both ways.
            for (const int sector : world_.map.sectors_tagged(tag)) {
                world_.map.sectors[sector].zone.gravity = Gravity::zero_g;
            }
        } else {
            act_on_tagged(world_, action, tag);
            here_.level = action.zone.gravity && tag == 0 ? world_.level_gravity : here_.level;
        }
    }

    /// Whether an event repeats, by itself or by a circle of `starts`.
    [[nodiscard]] bool recurs(int index) const {
        const std::vector<doom::MapEvent>& events = world_.map.events;
        int next = events[index].starts;
        for (std::size_t i = 0; i < events.size() && next != doom::no_event && next != index; ++i) {
            next = events[next].starts;
        }
        return events[index].every > 0 || next == index;
    }

    /// The monsters that an event brings are taken to be killed at once.
    void set_off(int index) {
        if (index == doom::no_event) {
            return;
        }
        const doom::MapEvent& event = world_.map.events[index];
        if ((event.killed != doom::no_group && without_ == Without::kills) ||
            ++times_set_off_[index] != event.times) {
            return;
        }
        if (event.special != 0) {
            act(event.special, event.tag, recurs(index));
        }
        for (int other = 0; other < std::ssize(world_.map.events); ++other) {
            if (other == event.starts || (event.spawns != doom::no_group &&
                                          world_.map.events[other].killed == event.spawns)) {
                set_off(other);
            }
        }
    }

    void open_doors() {
        for (const doom::Line& line : world_.map.lines) {
            const doom::LineSpecial* special = world_.rules.specials.line(line.special);
            if (special != nullptr && special->is_manual_door() &&
                (!special->lock || unlocks(keys_, *special->lock))) {
                act_on_sector(world_, *special->action, line.sides[1].sector);
            }
        }
        for (int tick = 0; tick < 60 * doom::ticks_a_second && !world_.movers.empty(); ++tick) {
            run_movers(world_);
        }
    }

    /// Takes the nearest key or switch. Returns whether there is a stage after this one.
    bool play_stage() {
        open_doors();
        const Graph graph{daring_, std::span{&here_, 1}};
        std::optional<std::pair<Place, Trigger>> nearest;
        std::vector<Place> resting;
        for (const Place& place : graph.places) {
            const int sector = tiles_.sector(place.tile);
            if (const doom::SectorSpecial* special =
                    world_.rules.specials.sector(world_.map.sectors[sector].special);
                special != nullptr && special->secret) {
                secrets_.insert(sector);
            }
            if (daring_.is_at_rest(place) && daring_.plate(place).damage == 0) {
                resting.push_back(place);
            }
            if (const auto trigger = trigger_at(place);
                trigger && (!nearest || (is_exit(nearest->second) && !is_exit(*trigger)))) {
                nearest = {place, *trigger};
            }
        }
        if (!nearest) {
            return false;
        }
        if (without_ == Without::nothing) {
            find_traps(resting);
        }
        const Trigger trigger = nearest->second;
        here_ = nearest->first;
        done_.insert(trigger);
        if (trigger.key) {
            keys_.at(static_cast<std::size_t>(*trigger.key)) = true;
        } else {
            reach_.has_exit = is_exit(trigger);
            act(trigger.special, trigger.tag, false);
        }
        return !reach_.has_exit;
    }

    /// Works back from the triggers, to find the least fuel that a player needs in each place.
    void find_traps(std::span<const Place> resting) {
        const Graph graph{careful_, resting};
        std::vector<double> needs(graph.places.size(), doom::infinity);
        std::priority_queue<std::pair<double, int>> open;
        const auto offer = [&](int number, double fuel) {
            const Place& place = graph.places[number];
            const bool refills =
                world_.allows(tiles_.sector(place.tile), &doom::Zone::refill, true) &&
                careful_.is_at_rest(place);
            if (fuel <= world_.rules.tuning.movement.tank && (refills ? 0 : fuel) < needs[number]) {
                needs[number] = refills ? 0 : fuel;
                open.emplace(-needs[number], number);
            }
        };
        for (int number = 0; number < std::ssize(graph.places); ++number) {
            if (trigger_at(graph.places[number])) {
                offer(number, 0);
            }
        }
        while (!open.empty()) {
            const int number = open.top().second;
            open.pop();
            for (const Graph::Move& move : graph.arrivals[number]) {
                offer(move.from, needs[number] + move.fuel);
            }
        }
        for (std::size_t number = 0; number < resting.size(); ++number) {
            const Place& place = resting[number];
            if (needs[number] > 0 && trapping_.insert(tiles_.sector(place.tile)).second) {
                reach_.traps.push_back(fmt::format("{} {} {:.0f} {}, after {} triggers",
                                                   place.tile.column, place.tile.row, place.z,
                                                   name_of(place.level), done_.size()));
            }
        }
    }

    doom::World& world_;
    Tiles tiles_;
    Without without_;
    Moves daring_;
    Moves careful_;
    Place here_;
    std::vector<std::vector<Trigger>> triggers_; ///< by tile
    std::set<Trigger> done_;
    std::map<int, int> times_set_off_; ///< by event
    std::set<int> secrets_;
    std::set<int> trapping_; ///< sectors
    doom::KeyRing keys_{};
    Reach reach_;
};

} // namespace

Reach search(harness::Playground& game, Without without) {
    return Search{game, without}.run();
}

} // namespace episode

#include "save/entities.hpp"

#include "support/text/text.hpp"
#include "systems/actor_flags.hpp"
#include "systems/combat/deaths.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

constexpr Node::Range amount_range{0, 1e6};
constexpr Node::Range tick_range{0, 1e9};

/// Transfers an array indexed by an enum, as a JSON object keyed by the enum's names.
template <class Array, class... Range>
void transfer_named(const Node& node, Array& values, std::string_view names, Range... range) {
    const auto keys = support::words_of(names);
    for (std::size_t i = 0; i < values.size(); ++i) {
        node[keys[i]].transfer(values[i], range...);
    }
}

/// The state of one of its own animations that an actor is to be put in. The animation may have
/// changed since the save was made. An actor at rest then goes to its last state, and one in
/// mid-animation to the state before, since the last may have work to do.
const State* fitting_state(const Node& node, Actor& actor, StateLabel label, std::size_t step,
                           const StateTable& table) {
    const ThingInfo& info = *actor.info;
    const auto animation = [&](StateLabel which) -> const auto& {
        return info.states.at(static_cast<std::size_t>(which));
    };
    const bool is_dead = label == StateLabel::death || label == StateLabel::gibs;
    if (animation(label).empty()) {
        label = is_dead
                    ? StateLabel::death
                    : (animation(StateLabel::chase).empty() ? StateLabel::idle : StateLabel::chase);
    }
    const std::vector<const State*>& states = animation(label);
    if (states.empty() && is_dead && info.role != Role::missile && !info.is_patched) {
        node.fail("is dead, which its kind cannot be");
    }
    if (states.empty()) {
        actor.ticks_left = is_dead ? 1 : actor.ticks_left;
        return is_dead || !info.can(StateLabel::idle) ? table.end() : info.start(StateLabel::idle);
    }
    const bool at_rest = actor.ticks_left == 0;
    if (step < states.size() && (info.is_patched || states[step]->ticks == 0 ||
                                 (states[step]->ticks == State::for_ever) == at_rest)) {
        return states[step];
    }
    const State* state = states[states.size() - (at_rest || states.size() == 1 ? 1 : 2)];
    actor.ticks_left = state->ticks == State::for_ever ? 0 : std::max(state->ticks, 1);
    return state;
}

/// A state of a thing's own animations is saved by its label and its place there, so that it
/// outlives changes to the tables. Any other is one that patches know by number. Returns the label.
StateLabel transfer_state(const Node& node, Actor& actor, const StateTable& table) {
    StateLabel label = StateLabel::idle;
    int step = 0;
    int number = State::unnumbered;
    if (!node.is_reading()) {
        label = actor.state->label;
        const auto& own = actor.info->states.at(static_cast<std::size_t>(label));
        step = static_cast<int>(std::ranges::find(own, actor.state) - own.begin());
        if (step == std::ssize(own)) {
            label = StateLabel::idle;
            step = 0;
            number = actor.state->number;
        }
    }
    node["state"].choice(label, label_names);
    node["step"].transfer(step, amount_range);
    if (node.is_reading() || number != State::unnumbered) {
        node["number"].transfer(number, {State::unnumbered, INT32_MAX});
    }
    if (node.is_reading()) {
        const State* numbered = table.find(number);
        actor.state =
            numbered != nullptr ? numbered : fitting_state(node, actor, label, step, table);
    }
    return label;
}

/// Transfers components. Each overload of `fields` lists the fields of one.
class Components {
public:
    explicit Components(World& world) : world_(world) {}

    template <class Component>
    void transfer_all(const Node& node) const {
        Entities& entities = world_.entities;
        std::vector<std::pair<Entity, Component>> rows;
        entities.each<Component>(
            [&](Entity entity, const Component& value) { rows.emplace_back(entity, value); });
        node.each(rows, [&](const Node& row, std::pair<Entity, Component>& owned) {
            row.required("entity").transfer(owned.first);
            fields(row, owned.second);
            if (row.is_reading() && !entities.alive(owned.first)) {
                row.fail("belongs to no entity");
            }
            entities.add(owned.first, owned.second);
        });
    }

private:
    void info(const Node& node, const ThingInfo*& info) const {
        std::string name = info != nullptr ? info->name : "";
        node.transfer(name);
        info = node.is_reading() ? world_.rules.things.named(name) : info;
        if (info == nullptr) {
            node.fail(fmt::format("is '{}', which the tables of things lack", name));
        }
    }

    void fields(const Node& node, Transform& transform) const {
        node["position"].transfer(transform.position);
        node["angle"].transfer(transform.angle, {-360, 360});
        node.required("sector").transfer(transform.sector, indices_of(world_.map.sectors));
    }

    static void fields(const Node& node, Motion& motion) {
        node["velocity"].transfer(motion.velocity);
        node["grounded"].transfer(motion.grounded);
    }

    static void fields(const Node& node, Drift& drift) {
        node["velocity"].transfer(drift.velocity);
    }

    static void fields(const Node& node, Body& body) {
        node["radius"].transfer(body.radius, {0, widest_radius});
        node["height"].transfer(body.height, {0, tallest_body});
        node["solid"].transfer(body.solid);
        node["shootable"].transfer(body.shootable);
    }

    static void fields(const Node& node, Stats& stats) { transfer_stats(node, stats); }

    static void fields(const Node& node, PhysicsMode& mode) {
        node["gravity"].choice(mode.gravity, gravity_names);
        node["loose"].transfer(mode.follows_gravity);
        node["thrower"].transfer(mode.thrower);
        node["carried_at"].transfer(mode.carried_at);
        if (node.is_reading() || mode.clings ||
            mode.burned_at != long_ago) { // Few bodies have these.
            node["burned_at"].transfer(mode.burned_at);
            node["clings"].transfer(mode.clings);
        }
    }

    static void fields(const Node& node, Render& render) {
        node["hurt_at"].transfer(render.hurt_at);
    }

    void fields(const Node& node, Actor& actor) const {
        info(node.required("kind"), actor.info);
        node["ticks_left"].transfer(actor.ticks_left, tick_range);
        const StateLabel label = transfer_state(node, actor, world_.rules.states);

        // Most things have the flags that their type starts or dies with.
        const bool is_dead = label == StateLabel::death || label == StateLabel::gibs;
        const ThingFlags usual =
            is_dead ? flags_in_death(*actor.info, actor.info->flags) : actor.info->flags;
        bool is_dropped = (actor.flags & flag::dropped) != 0;
        node["dropped"].transfer(is_dropped);
        const ThingFlags expected = usual | (is_dropped ? flag::dropped : 0);
        actor.flags = node.is_reading() ? expected : actor.flags;
        if (node.is_reading() || actor.flags != expected) {
            node["flags"].transfer(actor.flags);
        }
        if (node.is_reading() || actor.is_due) {
            node["is_due"].transfer(actor.is_due);
        }
    }

    static void fields(const Node& node, MonsterAI& ai) {
        node["target"].transfer(ai.target);
        node["ambush"].transfer(ai.ambush);
        node["heading"].transfer(ai.heading);
        node["steps_on_heading"].transfer(ai.steps_on_heading);
        node["next_attack"].transfer(ai.next_attack);
        node["grudge_until"].transfer(ai.threshold_until);
        node["stunned_until"].transfer(ai.stunned_until);
        node["volleys"].transfer(ai.volleys, tick_range);
        node["charging"].transfer(ai.charging);
        node["home"].transfer(ai.home);
        node["died_at"].transfer(ai.died_at);
        if (node.is_reading() || ai.group != no_group) {
            node["group"].transfer(ai.group, amount_range);
        }
        if (node.is_reading() || ai.chases != 0) {
            node["chases"].transfer(ai.chases, {0, INT32_MAX});
        }
        if (node.is_reading() || ai.is_friend) {
            node["friend"].transfer(ai.is_friend);
        }
        if (node.is_reading() || ai.next_cast != 0) {
            node["next_cast"].transfer(ai.next_cast);
            node["casts"].transfer(ai.casts, tick_range);
        }
    }

    static void fields(const Node& node, Owner& owner) {
        node["culprit"].transfer(owner.entity);
        node["quarry"].transfer(owner.tracer);
    }

    static void fields(const Node& node, Missile& payload) {
        node["damage"].transfer(payload.damage, amount_range);
        node["blast"].transfer(payload.blast, amount_range);
        node["blast_radius"].transfer(payload.blast_radius, {0, 4096});
        node["weight"].transfer(payload.weight, {-10, 10});
        node["weapon"].transfer(payload.weapon);
        if (node.is_reading() || payload.is_as_in_table) {
            node["is_as_in_table"].transfer(payload.is_as_in_table);
        }
    }

    static void fields(const Node& node, WeaponPickup& pickup) {
        node["weapon"].transfer(pickup.weapon);
    }

    void fields(const Node& node, SpawnCube& spawn_cube) const {
        node["spot"].transfer(spawn_cube.spot);
        info(node.required("monster"), spawn_cube.monster);
        if (spawn_cube.monster->role != Role::monster && !spawn_cube.monster->is_patched) {
            node["monster"].fail("is no monster");
        }
    }

    static void fields(const Node& node, Player& player) {
        node["pitch"].transfer(player.pitch, {-80, 80});
        node["ticks_coasting"].transfer(player.ticks_coasting);
        node["ticks_turning"].transfer(player.ticks_turning);
        node["ticks_looking"].transfer(player.ticks_looking);
        node["ticks_since_look"].transfer(player.ticks_since_look);
        node["turn_taps"].transfer(player.turn_taps, {-100, 100});
        node["turn_to_go"].transfer(player.turn_to_go, {-360, 360});
        node["locked_on"].transfer(player.locked_on);
        node["lock_seen_at"].transfer(player.lock_seen_at);
        node["fire_wanted_at"].transfer(player.fire_wanted_at);
        node["boost_wanted_at"].transfer(player.boost_wanted_at);
        transfer_cheats(node["cheats"], player.cheats);
        node["map_marks"].each(player.map_marks,
                               [](const Node& item, Vec2& mark) { item.transfer(mark); });
        node["notes"].each(player.notes, [](const Node& item, HudNote& note) {
            item["plugin"].transfer(note.plugin);
            item["text"].transfer(note.text);
            item["color"].transfer(note.color);
        });
        node["plate"].transfer(player.plate);
        node["song"].transfer(player.song, {0, Thing::most_songs});
        node["song_at"].transfer(player.song_at);
        node["eye_lag"].transfer(player.eye_lag);
        node["ticks_burning"].transfer(player.jetpack.ticks_burning, tick_range);
        node["ticks_of_hover"].transfer(player.jetpack.ticks_of_hover, tick_range);
        transfer_named(node["keys"], player.keys, key_names);
        transfer_named(node["powers"], player.powers, power_names, Node::Range{whole_level, 1e9});
        node["dazed_until"].transfer(player.frozen_until);
        node["ticks_dead"].transfer(player.ticks_dead, tick_range);
        node["pain"].transfer(player.pain, {0, 1e7});
        node["pain_bearing"].transfer(player.pain_bearing);
        node["view_kick"].transfer(player.view_kick, {-15, 15});
        node["streak"].transfer(player.streak, tick_range);
        node["killed_at"].transfer(player.killed_at);
        node["gravity_changed_at"].transfer(player.gravity_changed_at);
        node["switch_cool_at"].transfer(player.switch_cool_at, tick_range);
        node["fired_at"].transfer(player.fired_at);
        node["picked_up_at"].transfer(player.picked_up_at);
        node["armed_at"].transfer(player.armed_at);
    }

    World& world_;
};

template <class Component>
bool has(const World& world, Entity entity) {
    return world.entities.find<Component>(entity) != nullptr;
}

/// Whether an entity has the components that the systems expect of its role. Actions may have given
/// it more.
bool is_whole(const World& world, Entity entity) {
    if (!has<Transform>(world, entity) || !has<Body>(world, entity) || !has<Actor>(world, entity) ||
        !has<Render>(world, entity)) {
        return false;
    }
    const ThingInfo& info = world.info_of(entity);
    const bool is_player = world.is_player(entity);
    const bool falls = has<PhysicsMode>(world, entity);
    const auto* ai = world.entities.find<MonsterAI>(entity);

    // The save may have been made without the patch that has changed this thing's role.
    const bool fits_role =
        info.is_patched ||
        ((falls || !info.is_mortal() || info.hangs()) &&
         (has<Stats>(world, entity) || !info.is_mortal()) && (ai != nullptr || !info.has_ai()) &&
         (has<Motion>(world, entity) || info.role != Role::missile));
    return fits_role && (falls || ai == nullptr || !ai->charging) &&
           (has<Motion>(world, entity) || !falls) && (falls || !has<Drift>(world, entity)) &&
           has<Player>(world, entity) == is_player && (info.role == Role::player) == is_player &&
           (!is_player || (ai == nullptr && has<Stats>(world, entity) && falls));
}

/// Validates the entities that have been read, and rebuilds the state that is not saved.
void finish_load(const Node& node, World& world) {
    for (const Entity player : world.players) {
        if (!world.entities.alive(player) || std::ranges::count(world.players, player) > 1) {
            node.fail("has no player");
        }
    }
    world.due.clear();
    for (const Entity entity : world.entities.living()) {
        if (!is_whole(world, entity)) {
            node.fail(fmt::format("gives entity {} the wrong components", entity.handle()));
        }
        // A dead player stays in their first state, and so is not known to be dead by that.
        auto& actor = world.entities.get<Actor>(entity);
        if (world.is_player(entity) && !world.is_alive(entity)) {
            actor.flags = flags_in_death(*actor.info, actor.flags);
        }
        add_components(world, entity);
        world.has_friends = world.has_friends || world.is_friend(entity);
        if (actor.is_due) {
            world.due.push_back(entity);
        } else if (actor.state->ticks == 0 && !actor.info->is_patched) {
            actor.ticks_left = std::max(actor.ticks_left, 1);
        }
    }
    world.level_gravity = world.gravity_of(world.players.front()); // for a save of version 1
    world.index_bodies();
}

} // namespace

void transfer_cheats(const Node& node, Cheats& cheats) {
    node["god"].transfer(cheats.god);
    node["noclip"].transfer(cheats.noclip);
    node["automap"].transfer(cheats.automap, {0, 2});
}

void transfer_stats(const Node& node, Stats& stats) {
    node["health"].transfer(stats.hp, tick_range);
    node["armor"].transfer(stats.armor, amount_range);
    node["armor_absorbs"].transfer(stats.armor_absorbs, {0, 1});
    transfer_named(node["ammo"], stats.ammo, ammo_names, amount_range);
    node["backpack"].transfer(stats.backpack);
    node["fuel"].transfer(stats.fuel, amount_range);
}

void transfer_entities(const Node& node, World& world) {
    const auto transfer = [](const Node& item, std::uint32_t& number) { item.transfer(number); };
    IdTable id_table = world.entities.id_table();
    node.required("generations").each(id_table.generations, transfer);
    node["free"].each(id_table.free, transfer);
    if (node.is_reading()) {
        if (!id_table.is_valid()) {
            node["free"].fail("does not fit the generations");
        }
        world.entities = Entities{id_table};
    }
    each_player(node, world.players.size(), [&](const Node& part, std::size_t index) {
        part.required("player_entity").transfer(world.players[index]);
    });

    const Components components{world};
    components.transfer_all<Transform>(node["transform"]);
    components.transfer_all<Motion>(node["motion"]);
    components.transfer_all<Drift>(node["drift"]);
    components.transfer_all<Body>(node["body"]);
    components.transfer_all<Stats>(node["stats"]);
    components.transfer_all<PhysicsMode>(node["physics_mode"]);
    components.transfer_all<Render>(node["render"]);
    components.transfer_all<Actor>(node["actor"]);
    components.transfer_all<MonsterAI>(node["mind"]);
    components.transfer_all<Owner>(node["blame"]);
    components.transfer_all<Missile>(node["warhead"]);
    components.transfer_all<WeaponPickup>(node["weapon_pickup"]);
    components.transfer_all<SpawnCube>(node["delivery"]);
    components.transfer_all<Player>(node["player"]);
    if (node.is_reading()) {
        finish_load(node, world);
    }
}

} // namespace doom

#include "checker/mock_world.hpp"

#include <fmt/format.h>

#include <cmath>

namespace agd {
namespace {

constexpr agd_vec3 wielders_eye{0, 0, 41};
constexpr agd_vec3 targets_center{60, 0, 41};

/// An argument as text for the record, or nothing if it is invalid (not finite, or NULL).
std::optional<std::string> as_recorded(double number) {
    return std::isfinite(number) ? std::optional{fmt::format("{}", number)} : std::nullopt;
}

std::optional<std::string> as_recorded(const char* text) {
    return text != nullptr ? std::optional<std::string>{text} : std::nullopt;
}

std::optional<std::string> as_recorded(agd_vec3 vector) {
    return as_recorded(vector.x + 3 * vector.y + 7 * vector.z);
}

template <std::integral Whole>
std::optional<std::string> as_recorded(Whole number) {
    return std::to_string(number);
}

/// Copies `ours` into the plugin's struct, up to that struct's `size`.
template <class Struct>
void fill_in(Struct& theirs, Struct ours) {
    ours.size = theirs.size;
    std::memcpy(&theirs, &ours, std::min<std::size_t>(theirs.size, sizeof ours));
}

} // namespace

MockWorld& MockWorld::of(const agd_world* world) {
    return *static_cast<MockWorld*>(world->context);
}

template <class... Arguments>
MockWorld& MockWorld::note(const agd_world* world, std::string_view function,
                           Arguments... arguments) {
    MockWorld& mock = of(world);
    mock.record += function;
    for (const std::optional<std::string>& text : {as_recorded(""), as_recorded(arguments)...}) {
        if (!text) {
            mock.check_->expect(
                false, fmt::format("it gives {} NULL, or a number that is not finite", function));
        }
        mock.record += text.value_or("?") + ' ';
    }
    return mock;
}

template <class Struct>
bool MockWorld::is_sized(const Struct* given, std::string_view function) {
    check_->expect(has_minimum_size(given),
                   fmt::format("it gives {} a struct whose size is not set", function));
    return has_minimum_size(given);
}

agd_hit MockWorld::next_hit() {
    constexpr std::array kinds{AGD_HIT_FLESH, AGD_HIT_WALL, AGD_HIT_OBJECT, AGD_HIT_NOTHING};
    const auto kind = has_target_ ? kinds[hits_++ % kinds.size()] : AGD_HIT_NOTHING;
    return {sizeof(agd_hit), kind, kind >= AGD_HIT_OBJECT ? the_target : AGD_NO_ENTITY,
            targets_center};
}

const agd_world* MockWorld::world() {
    world_.size = sizeof world_;
    world_.context = this;
    world_.wielder = the_wielder;
    world_.eye = wielders_eye;
    world_.facing = {1, 0, 0};
    world_.up = {0, 0, has_target_ ? 1.0 : -1.0};
    world_.muzzle = {16, -8, 32};
    world_.ammo = rounds_;
    world_.powers = has_target_ ? 0 : ~0U;
    add_queries();
    add_state();
    add_actions();
    return &world_;
}

void MockWorld::add_queries() {
    world_.aim = [](const agd_world* world, double left, double up) {
        note(world, "aim", left, up);
        return world->facing;
    };
    world_.trace = [](const agd_world* world, agd_vec3 from, agd_vec3 way, double reach,
                      agd_hit* hit) {
        MockWorld& mock = note(world, "trace", from, way, reach);
        if (mock.is_sized(hit, "trace")) {
            fill_in(*hit, mock.next_hit());
        }
    };
    world_.probe = [](const agd_world* world, agd_vec3 from, agd_vec3 way, double reach,
                      agd_hit* hit) {
        MockWorld& mock = note(world, "probe", from, way, reach);
        if (mock.is_sized(hit, "probe")) {
            fill_in(*hit, mock.next_hit());
        }
    };
    world_.look_around = [](const agd_world* world, double radius, agd_entity* found,
                            std::uint32_t capacity) {
        // Fill the whole capacity, as a crowd would.
        const std::uint32_t count = note(world, "look_around", radius).has_target_ ? capacity : 0;
        std::fill_n(found, count, the_target);
        return count;
    };
    world_.inspect = [](const agd_world* world, agd_entity entity, agd_body* body) {
        MockWorld& mock = note(world, "inspect", entity);
        if (!mock.is_sized(body, "inspect") || (entity != the_wielder && entity != the_target)) {
            return false;
        }
        fill_in(*body, {sizeof(agd_body), AGD_HIT_FLESH,
                        entity == the_target ? targets_center : wielders_eye, 20, 100, 56,
                        entity == the_target ? "imp" : "marine", mock.has_target_});
        return true;
    };
    world_.random = [](const agd_world* world, std::uint32_t bound) {
        return static_cast<std::uint32_t>(note(world, "random", bound).chance_() %
                                          std::max(bound, 1U));
    };
}

void MockWorld::add_actions() {
    using World = const agd_world*;
    world_.launch = [](World world, const agd_missile* missile) {
        if (!of(world).is_sized(missile, "launch")) {
            return false;
        }
        note(world, "launch", missile->look, missile->speed, missile->weight, missile->damage,
             missile->blast, missile->blast_radius, missile->left, missile->up);
        return of(world).has_missile_ = true;
    };
    world_.spend_ammo = [](World world, std::int32_t rounds) {
        MockWorld& mock = note(world, "spend_ammo", rounds);
        const Plugin& plugin = mock.check_->plugin();
        if (plugin.interface_id != AGD_WEAPON_INTERFACE ||
            plugin.functions<agd_weapon>().ammo == nullptr) {
            return true;
        }
        const bool has_enough = rounds >= 0 && rounds <= mock.rounds_;
        mock.rounds_ -= has_enough ? rounds : 0;
        return has_enough;
    };
    world_.place_pickup = [](World world) { return note(world, "place_pickup").has_target_; };
    world_.damage = [](World world, auto... rest) { note(world, "damage", rest...); };
    world_.blast = [](World world, auto... rest) { note(world, "blast", rest...); };
    world_.impulse = [](World world, auto... rest) { note(world, "impulse", rest...); };
    world_.carry = [](World world, auto... rest) { note(world, "carry", rest...); };
    world_.hurl = [](World world, auto... rest) { note(world, "hurl", rest...); };
    world_.recoil = [](World world, auto... rest) { note(world, "recoil", rest...); };
    world_.noise = [](World world) { note(world, "noise"); };
    world_.sound = [](World world, auto... rest) { note(world, "sound", rest...); };
    world_.effect = [](World world, auto... rest) { note(world, "effect", rest...); };
    world_.spark = [](World world, auto... rest) { note(world, "spark", rest...); };
}

/// Without a target, every stat is at its worst, and nothing can be spawned.
void MockWorld::add_state() {
    using World = const agd_world*;
    world_.stat = [](World world, auto... rest) {
        return note(world, "stat", rest...).has_target_ ? 50.0 : 0.0;
    };
    world_.stat_limit = [](World world, auto... rest) {
        return note(world, "stat_limit", rest...).has_target_ ? 100.0 : 1.0;
    };
    world_.set_stat = [](World world, auto... rest) {
        return note(world, "set_stat", rest...).has_target_;
    };
    world_.velocity = [](World world, agd_entity entity) {
        return note(world, "velocity", entity).has_target_ ? agd_vec3{240, -30, 10} : agd_vec3{};
    };
    world_.gravity = [](World world, agd_entity entity) {
        return std::uint32_t{note(world, "gravity", entity).has_target_ ? AGD_GRAVITY_NORMAL
                                                                        : AGD_GRAVITY_INVERTED};
    };
    world_.spawn = [](World world, auto... rest) {
        return note(world, "spawn", rest...).has_target_ ? the_target : AGD_NO_ENTITY;
    };
    world_.set_velocity = [](World world, auto... rest) { note(world, "set_velocity", rest...); };
    world_.set_gravity = [](World world, auto... rest) { note(world, "set_gravity", rest...); };
    world_.beam = [](World world, auto... rest) { note(world, "beam", rest...); };
    world_.hud = [](World world, auto... rest) { note(world, "hud", rest...); };
    world_.tell = [](World world, auto... rest) { note(world, "tell", rest...); };
}

} // namespace agd

#include "attacks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace patched {
namespace {

// DeHackEd's numbers for the things that Doom's weapons fire.
constexpr int rocket = 34;
constexpr int plasma = 35;
constexpr int bfg_ball = 36;
constexpr int old_green_bolt = 141;
constexpr int old_red_bolt = 142;

constexpr double bullet_spread = 5.6; // degrees to either side
constexpr int most_bullets = 1000;
constexpr int most_factor = 30'000; // so that the product of two fits an int

double fixed(const agd_state_info& state, unsigned index, int usual = 0) {
    return argument(state, index, usual) / 65536.0;
}

int factor(const agd_state_info& state, unsigned index, int usual) {
    return std::clamp(argument(state, index, usual), 0, most_factor);
}

} // namespace

bool Attacks::has_ammo(int rounds) const {
    return weapon_.ammo == nullptr || world_.stat(&world_, world_.wielder, weapon_.ammo) >= rounds;
}

void Attacks::spend(int rounds) const {
    if (weapon_.ammo != nullptr && !world_.spend_ammo(&world_, rounds)) {
        world_.set_stat(&world_, world_.wielder, weapon_.ammo,
                        world_.stat(&world_, world_.wielder, weapon_.ammo) - rounds);
    }
}

void Attacks::spend_usual(int rounds) const {
    spend(weapon_.has_own_ammo_per_shot ? weapon_.ammo_per_shot : rounds);
}

void Attacks::recoil(double share, double kick_degrees) const {
    world_.recoil(&world_, shot_.numbers.recoil * share, kick_degrees);
}

void Attacks::fire_bullets(int count, double spread, double upward_spread, int damage,
                           int die) const {
    for (int i = 0; i < std::min(count, most_bullets); ++i) {
        const double left = spread * shot_.stray();
        const double up = upward_spread * shot_.stray();
        shot_.fire_bullet(left, up, damage * shot_.roll(std::max(die, 1)));
    }
    recoil(std::min(0.3 + 0.15 * count, 3.0), count > 1 ? 1.5 : 0);
}

/// Returns whether it hit something that can be hurt.
bool Attacks::melee(double range, int damage, double spread) const {
    const agd_vec3 way = world_.aim(&world_, spread * shot_.stray(), 0);
    agd_hit target{};
    target.size = sizeof target;
    world_.probe(&world_, world_.eye, way, range, &target);
    const agd_vec3 before = world_.velocity(&world_, target.entity);
    const bool hits = shot_.strike(way, range, damage).entity != AGD_NO_ENTITY;
    if ((weapon_.flags & AGD_STATES_NO_THRUST) != 0) {
        world_.set_velocity(&world_, target.entity, before);
    }
    return hits;
}

void Attacks::launch(int thing, double left, double up, double right, double above) const {
    agd_missile missile{};
    missile.size = sizeof missile;
    missile.look = weapon_.thing_name(&world_, thing);
    missile.is_as_in_table = true;
    missile.left = left;
    missile.up = up;
    missile.right = right;
    missile.above = above;
    if (*missile.look != '\0') {
        world_.launch(&world_, &missile);
    }
}

bool Attacks::run_doom_attack(std::string_view action, int shot_number,
                              std::optional<int>& flash) const {
    const bool is_berserk = (world_.powers & AGD_POWER_BERSERK) != 0;
    const double spread = shot_.repeated ? bullet_spread : 0;
    if (action == "Punch") {
        sound(melee(weapon_.melee_range, 2 * shot_.roll(10) * (is_berserk ? 10 : 1), bullet_spread)
                  ? "PUNCH"
                  : "");
    } else if (action == "Saw") {
        sound(melee(weapon_.melee_range + 1, 2 * shot_.roll(10), bullet_spread) ? "SAWHIT"
                                                                                : "SAWFUL");
    } else if (action == "FirePistol" || action == "FireCGun") {
        sound("PISTOL");
        if (action == "FirePistol" || has_ammo(1)) {
            spend_usual(1);
            fire_bullets(1, spread, 0, 5, 3);
            flash = action == "FireCGun" ? shot_number : 0;
        }
    } else if (action == "FireShotgun") {
        sound("SHOTGN");
        spend_usual(1);
        fire_bullets(7, bullet_spread, 0, 5, 3);
        flash = 0;
    } else if (action == "FireShotgun2") {
        sound("DSHTGN");
        spend_usual(2);
        fire_bullets(20, 2 * bullet_spread, 7.1, 5, 3);
        flash = 0;
    } else if (action == "FireMissile" || action == "FireBFG") {
        spend_usual(action == "FireBFG" ? weapon_.bfg_ammo : 1);
        launch(action == "FireBFG" ? bfg_ball : rocket);
        recoil(2.6, 4);
    } else if (action == "FirePlasma") {
        spend_usual(1);
        launch(plasma);
        recoil(0.2, 0);
        flash = shot_.roll(2) - 1;
    } else if (action == "FireOldBFG") {
        spend_usual(1);
        for (const int bolt : {old_green_bolt, old_red_bolt}) {
            const double left = 7.5 * shot_.stray();
            launch(bolt, left, 9 * shot_.stray());
        }
    } else {
        return false;
    }
    return true;
}

bool Attacks::run_mbf21_attack(const agd_state_info& state) const {
    const std::string_view action = state.action;
    const auto numbered_sound = [&](int number) { sound(weapon_.sound_name(&world_, number)); };
    if (action == "WeaponProjectile") {
        // A pitch counts downward.
        launch(argument(state, 0), fixed(state, 1), -fixed(state, 2), fixed(state, 3),
               fixed(state, 4));
        recoil(0.2, 0);
    } else if (action == "WeaponBulletAttack") {
        fire_bullets(argument(state, 2, 1), fixed(state, 0), fixed(state, 1), factor(state, 3, 5),
                     factor(state, 4, 3));
    } else if (action == "WeaponMeleeAttack") {
        const double power = (world_.powers & AGD_POWER_BERSERK) != 0 ? fixed(state, 2, 65536) : 1;
        const double damage =
            factor(state, 0, 2) * shot_.roll(std::max(factor(state, 1, 10), 1)) * power;
        const double range = argument(state, 4) != 0 ? fixed(state, 4) : weapon_.melee_range;
        if (melee(range, static_cast<int>(std::clamp(damage, 0.0, 1e6)), bullet_spread)) {
            numbered_sound(argument(state, 3));
        }
    } else if (action == "WeaponSound") {
        numbered_sound(argument(state, 0));
    } else if (action == "WeaponAlert") {
        world_.noise(&world_);
    } else if (action == "ConsumeAmmo") {
        spend(argument(state, 0) != 0 ? argument(state, 0) : weapon_.ammo_per_shot);
    } else {
        return false;
    }
    return true;
}

bool Attacks::run(const agd_state_info& state, int shot_number, std::optional<int>& flash) const {
    static const std::map<std::string_view, const char*> sounds{
        {"BFGSound", "BFG"}, {"OpenShotgun2", "DBOPN"}, {"LoadShotgun2", "DBLOAD"}};
    if (const auto found = sounds.find(state.action); found != sounds.end()) {
        sound(found->second);
        return true;
    }
    return run_doom_attack(state.action, shot_number, flash) || run_mbf21_attack(state);
}

} // namespace patched

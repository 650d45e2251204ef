// A state: one step in the life of a thing or a weapon. It shows a frame for a time, does an action
// as it begins, and names the state that follows.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace doom {

struct ThingInfo;

/// Names one of a thing's animations. `strike` is a melee attack with frames of its own, as the
/// revenant has. `heal` is the arch-vile resurrecting a corpse, and `raise` is that corpse rising.
/// `cast` is a monster changing gravity.
enum class StateLabel : std::uint8_t {
    idle,
    chase,
    strike,
    attack,
    heal,
    pain,
    death,
    gibs,
    raise,
    cast
};
inline constexpr std::string_view label_names =
    "idle chase strike attack heal pain death gibs raise cast";
inline constexpr std::size_t label_count = 10;

/// The actions that are written in code. assets/doom/dehacked.toml makes Doom's others from these.
/// `run_action` tells the groups apart by their order, and `code_pointer_names` is in the same one.
enum class CodePointer : std::uint8_t {
    none,
    // Ours, which take their numbers from the table of the monster that they are done as.
    attack, ///< the melee attack if the target is in reach, and otherwise the ranged one
    strike,
    shoot,
    light_fire, ///< lights an arch-vile's fire on the target
    burst,
    spit, ///< fires a spawn cube
    cast,
    keep_firing, ///< unless it has lost its target
    brain_blast,
    // Doom's
    look,
    chase,
    vile_chase,
    face_target,
    pain,
    scream,
    x_scream,
    fall,
    explode,
    bfg_spray,
    boss_death,
    fire,
    tracer,
    spawn_fly,
    brain_explode,
    // MBF's
    detonate,
    mushroom,
    die,
    spawn,
    turn,
    face,
    scratch,
    play_sound,
    random_jump,
    line_effect,
    beta_skull_attack,
    stop,
    // MBF21's
    spawn_object,
    monster_projectile,
    monster_bullet_attack,
    monster_melee_attack,
    radius_damage,
    noise_alert,
    heal_chase,
    seek_tracer,
    find_tracer,
    clear_tracer,
    jump_if_health_below,
    jump_if_target_in_sight,
    jump_if_target_closer,
    jump_if_tracer_in_sight,
    jump_if_tracer_closer,
    jump_if_flags_set,
    add_flags,
    remove_flags,
};

inline constexpr std::string_view code_pointer_names =
    "NULL Attack Strike Shoot LightFire Burst Spit Cast KeepFiring BrainBlast Look Chase VileChase "
    "FaceTarget Pain Scream XScream Fall Explode BFGSpray BossDeath Fire Tracer SpawnFly "
    "BrainExplode Detonate Mushroom Die Spawn Turn Face Scratch PlaySound RandomJump LineEffect "
    "BetaSkullAttack Stop SpawnObject MonsterProjectile MonsterBulletAttack MonsterMeleeAttack "
    "RadiusDamage NoiseAlert HealChase SeekTracer FindTracer ClearTracer JumpIfHealthBelow "
    "JumpIfTargetInSight JumpIfTargetCloser JumpIfTracerInSight JumpIfTracerCloser JumpIfFlagsSet "
    "AddFlags RemoveFlags";

/// A weapon plugin carries these out. On a thing they do nothing.
inline constexpr std::string_view weapon_pointer_names =
    "Light0 Light1 Light2 WeaponReady Lower Raise ReFire CheckReload GunFlash Punch Saw FirePistol "
    "FireShotgun FireShotgun2 OpenShotgun2 LoadShotgun2 CloseShotgun2 FireCGun FireMissile "
    "FirePlasma BFGSound FireBFG FireOldBFG WeaponProjectile WeaponBulletAttack WeaponMeleeAttack "
    "WeaponSound WeaponJump ConsumeAmmo CheckAmmo RefireTo GunFlashTo WeaponAlert";

struct StateAction {
    static constexpr int next_volley = -1;

    CodePointer pointer = CodePointer::none;
    bool is_loud = false;             ///< its sound is heard everywhere
    int volley = next_volley;         ///< which of the attack's fan
    const ThingInfo* model = nullptr; ///< the monster that it is done as
    std::string sound = {};           ///< played first
    std::string name = {};            ///< as a patch would write it; "" for none
};

struct State {
    static constexpr int for_ever = -1;
    static constexpr int unnumbered = -1;
    static constexpr int no_sprite = -1;

    /// What a patch has changed, in rising order of weight.
    enum class Edit : std::uint8_t { none, letter, duration, other };

    const State* next = nullptr;
    int ticks = for_ever;
    bool is_fast = false;                ///< it is shorter on nightmare
    bool bright = false;                 ///< fullbright
    StateLabel label = StateLabel::idle; ///< of the animation that it was written in
    Edit edit = Edit::none;
    StateAction action = {};
    std::string frame =
        {}; ///< the sprite's name and the frame's letter, "TROOA"; "" for no picture
    int sprite = no_sprite; ///< its number
    char letter = 'A';
    int number = unnumbered;      ///< by which patches know it. Entering state 0 removes a thing.
    std::array<int, 2> misc = {}; ///< the arguments of MBF's pointers
    std::array<int, 8> args = {}; ///< and of MBF21's
    std::uint8_t given_args = 0;  ///< a bit for each of those

    /// One of `args`, or `usual` if the patch leaves it out.
    [[nodiscard]] int arg(unsigned index, int usual = 0) const {
        return (given_args >> index & 1U) != 0 ? args.at(index) : usual;
    }

    /// An argument in 16.16 fixed point.
    [[nodiscard]] double fixed_arg(unsigned index) const { return arg(index) / 65536.0; }

    /// Whether entering it takes more than showing its frame.
    [[nodiscard]] bool acts() const {
        return action.pointer != CodePointer::none || ticks == 0 || !action.sound.empty();
    }
};

} // namespace doom

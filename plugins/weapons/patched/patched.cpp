// Runs each weapon that a DeHackEd patch has changed from Doom's states, and shows the WADs' own
// pictures of it. As in Doom there are two layers, each in a state of its own: the gun and its
// flash.

#include "attacks.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <agdoom/weapon.h>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace patched {
namespace {

constexpr int most_steps = 1000; // in one tick, which ends a loop of states that take no time

/// A weapon whose states never come to rest is put away after this long all the same.
constexpr int longest_wait = 5 * 35;

// Doom plays the chainsaw's sounds by its states' numbers.
constexpr int saw_idling = 67;
constexpr int saw_rising = 70;

/// The chaingun's first firing state, from which FireCGun counts to pick its flash.
constexpr int chaingun_firing = 52;

constexpr int resting_height = 32; // in pixels of Doom's screen

constexpr std::array declared{support::options::recoil("100")};

/// All that is saved.
struct Hand {
    struct Layer {
        int state = 0;
        int ticks_left = 0;
    };

    Layer gun;
    Layer flash;
    int is_busy = 0;
    int is_refiring = 0;
    int was_pulled = 0; ///< the trigger has been held since the last shot began
    int light = 0;      ///< from 0 to 2
    int right = 0;
    int down = 0;
    int ticks_unwanted = 0;

    auto numbers() {
        return std::array{&gun.state, &gun.ticks_left, &flash.state,   &flash.ticks_left,
                          &is_busy,   &is_refiring,    &was_pulled,    &light,
                          &right,     &down,           &ticks_unwanted};
    }
};

/// One tick of a weapon.
class Runner {
public:
    Runner(Hand& hand, const agd_world& world, const support::WeaponOptions& numbers,
           agd_weapon_tick& tick)
        : hand_(hand), world_(world), weapon_(*world.states), numbers_(numbers), tick_(tick) {}

    void run() {
        hand_.ticks_unwanted =
            tick_.is_unwanted ? std::min(hand_.ticks_unwanted + 1, longest_wait) : 0;
        if (tick_.just_raised) {
            hand_ = {.gun = {}, .flash = {}, .was_pulled = tick_.trigger ? 1 : 0};
            world_.sound(&world_, weapon_.select == saw_rising ? "SAWUP" : "");
            enter(hand_.gun, weapon_.select);
        } else if (tick_.is_unwanted && hand_.is_busy == 0) {
            hand_.is_busy = 1;
            enter(hand_.gun, weapon_.deselect);
        } else {
            advance(hand_.gun);
        }
        advance(hand_.flash);

        const agd_state_info gun = state(hand_.gun.state);
        tick_.busy =
            hand_.is_busy != 0 && hand_.gun.state != 0 && hand_.ticks_unwanted < longest_wait;
        tick_.flash = static_cast<float>(std::clamp(hand_.light, 0, 2)) / 2;
        tick_.sprite = gun.sprite;
        tick_.flash_sprite = state(hand_.flash.state).sprite;
        tick_.is_bright = gun.is_bright;
        tick_.right = static_cast<float>(hand_.right);
        tick_.down = static_cast<float>(hand_.down);
    }

private:
    [[nodiscard]] agd_state_info state(int number) const {
        agd_state_info info{};
        info.size = sizeof info;
        if (number == 0 || !weapon_.get(&world_, number, &info)) {
            info.sprite = info.action = "";
            info.ticks = -1;
        }
        return info;
    }

    void advance(Hand::Layer& layer) {
        if (std::exchange(layer.ticks_left, std::max(layer.ticks_left, 1) - 1) == 1) {
            enter(layer, state(layer.state).next);
        }
    }

    /// Goes on through the states that take no time. An action may send either layer elsewhere.
    void enter(Hand::Layer& layer, int number) {
        (&layer == &hand_.gun ? gun_jump_ : flash_jump_) = number;
        while ((gun_jump_ || flash_jump_) && --steps_left_ > 0) {
            const bool is_flash = flash_jump_.has_value();
            std::optional<int>& jump = is_flash ? flash_jump_ : gun_jump_;
            const int entered = std::exchange(jump, std::nullopt).value_or(0);
            const agd_state_info info = state(entered);
            Hand::Layer& moved = is_flash ? hand_.flash : hand_.gun;
            moved = {entered, std::max(info.ticks, 0)};
            act(info, entered, jump);
            if (!jump && info.ticks == 0) {
                jump = info.next;
            }
        }
    }

    /// `jump` is where the state's own layer is to go.
    void act(const agd_state_info& info, int number, std::optional<int>& jump) {
        const std::string_view action = info.action;
        const support::Shot shot{world_, numbers_, hand_.is_refiring != 0};
        const Attacks attacks{shot};
        std::optional<int> flash;
        if (attacks.run(info,
                        std::clamp(number, chaingun_firing, chaingun_firing + 1) - chaingun_firing,
                        flash)) {
            flash_jump_ = flash && weapon_.flash != 0
                              ? weapon_.flash + std::min(*flash, INT32_MAX - weapon_.flash)
                              : flash_jump_;
        } else if (action == "RandomJump") {
            jump = shot.roll(256) <= info.misc[1] ? info.misc[0] : jump;
            return;
        } else if (!action.empty() && !steer(action, number, attacks) &&
                   !branch(info, shot, jump)) {
            weapon_.act(&world_, number);
            return; // Its two Unknown fields were that action's.
        }
        if (info.misc[0] != 0) {
            hand_.right = std::clamp(info.misc[0], -320, 320);
            hand_.down = std::clamp(info.misc[1], -200, 400) - resting_height;
        }
    }

    /// Doom's pointers that send the gun or its flash to the weapon's own states.
    bool steer(std::string_view action, int number, const Attacks& attacks) {
        const bool is_loaded = attacks.has_ammo(weapon_.ammo_per_shot);
        if (action == "WeaponReady") {
            world_.sound(&world_,
                         number == saw_idling && weapon_.ready == saw_idling ? "SAWIDL" : "");
            rest(is_loaded);
        } else if (action == "ReFire" || action == "CloseShotgun2") {
            world_.sound(&world_, action == "CloseShotgun2" ? "DBCLS" : "");
            hand_.is_refiring = tick_.trigger && is_loaded ? 1 : 0;
            if (hand_.is_refiring != 0) {
                fire();
            } else if (!is_loaded && hand_.is_busy != 0) {
                gun_jump_ = weapon_.ready;
            }
        } else if (action == "CheckReload") {
            gun_jump_ = !is_loaded && hand_.is_busy != 0 ? weapon_.ready : gun_jump_;
        } else if (action == "Raise") {
            gun_jump_ = weapon_.ready; // The mode has raised it already.
        } else if (action == "Lower") {
            hand_.is_busy = 0; // The mode lowers it from here.
            gun_jump_ = tick_.is_unwanted ? std::nullopt : std::optional{weapon_.select};
            steps_left_ = tick_.is_unwanted ? 0 : steps_left_;
        } else if (action == "GunFlash") {
            flash_jump_ = weapon_.flash;
        } else if (action.starts_with("Light")) {
            hand_.light = action.back() - '0';
        } else {
            return false;
        }
        return true;
    }

    /// MBF21's pointers that jump.
    bool branch(const agd_state_info& info, const support::Shot& shot, std::optional<int>& jump) {
        const std::string_view action = info.action;
        const int to = argument(info, 0);
        const int value = argument(info, 1);
        const Attacks attacks{shot};
        if (action == "WeaponJump") {
            jump = shot.roll(256) <= value ? to : jump;
        } else if (action == "CheckAmmo") {
            jump = !attacks.has_ammo(value != 0 ? value : weapon_.ammo_per_shot) ? to : jump;
        } else if (action == "RefireTo") {
            jump = tick_.trigger && (value != 0 || attacks.has_ammo(weapon_.ammo_per_shot)) ? to
                                                                                            : jump;
        } else if (action == "GunFlashTo") {
            flash_jump_ = to;
        } else {
            return false;
        }
        return true;
    }

    void rest(bool is_loaded) {
        hand_.is_busy = hand_.is_refiring = hand_.right = hand_.down = 0;
        const bool waits = hand_.was_pulled != 0 && (weapon_.flags & AGD_STATES_NO_AUTOFIRE) != 0;
        hand_.was_pulled = tick_.trigger ? 1 : 0;
        if (tick_.is_unwanted) {
            hand_.is_busy = 1;
            gun_jump_ = weapon_.deselect;
        } else if (tick_.trigger && is_loaded && !waits) {
            fire();
        }
    }

    void fire() {
        hand_.is_busy = 1;
        gun_jump_ = weapon_.fire;
        if ((weapon_.flags & AGD_STATES_SILENT) == 0) {
            world_.noise(&world_);
        }
    }

    Hand& hand_;
    const agd_world& world_;
    const agd_states& weapon_;
    const support::WeaponOptions& numbers_;
    agd_weapon_tick& tick_;
    std::optional<int> gun_jump_;
    std::optional<int> flash_jump_;
    int steps_left_ = most_steps;
};

class PatchedWeapon {
public:
    explicit PatchedWeapon(const agd_host* host) : numbers_(host, declared) {}

    void tick(const agd_world& world, agd_weapon_tick& tick) {
        if (world.size >= sizeof world && world.states != nullptr) {
            Runner{hand_, world, numbers_, tick}.run();
        }
    }

    const char* save() {
        saved_.clear();
        for (const int* number : hand_.numbers()) {
            saved_ += fmt::format("{} ", *number);
        }
        return saved_.c_str();
    }

    bool load(std::string_view text) {
        const auto words = support::words_of(text);
        const auto numbers = hand_.numbers();
        bool is_whole = words.size() == numbers.size();
        for (std::size_t i = 0; is_whole && i < numbers.size(); ++i) {
            const auto number = support::to_integer(words[i]);
            is_whole = number.has_value();
            *numbers.at(i) = number.value_or(0);
        }
        return is_whole && hand_.ticks_unwanted <= longest_wait;
    }

private:
    support::WeaponOptions numbers_;
    Hand hand_;
    std::string saved_;
};

constexpr agd_weapon weapon{
    .size = sizeof(agd_weapon),
    .flags = AGD_WEAPON_RUNS_STATES,
    .slot = 1,
    .rank = 0,
    .ammo = nullptr,
    .ammo_per_shot = 0,
    .pickup = 0,
    .pickup_rounds = 0,
    .create = support::create<PatchedWeapon>,
    .destroy = support::destroy<PatchedWeapon>,
    .art = [](void* /*self*/) { return "ink g 808080\nframe idle\n|?|g|\n"; },
    .tick = [](void* self, const agd_world* world,
               agd_weapon_tick* tick) { static_cast<PatchedWeapon*>(self)->tick(*world, *tick); },
    .enter_level = nullptr,
    .missile_struck = nullptr,
};

constexpr agd_descriptor descriptor =
    support::describe({"patched",
                       "Weapons that a DeHackEd patch has changed",
                       AGD_WEAPON_INTERFACE,
                       &weapon,
                       declared,
                       {},
                       support::state_extension<PatchedWeapon>});

} // namespace
} // namespace patched

constexpr agd_entry agd_plugin_entry = support::entry_for(patched::descriptor);

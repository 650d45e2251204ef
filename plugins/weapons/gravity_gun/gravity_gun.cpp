// The gravity gun. One pull of the trigger grabs a barrel or a small monster, and the next throws
// it. It needs no ammo. No WAD has its pickup, so it places one near the start of each episode.

#include "support/text/files.hpp"
#include "support/weapon/gunnery.hpp"

#include <agdoom/weapon.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace {

using namespace support;

constexpr std::uint32_t thing_number = 20601;
constexpr std::size_t most_candidates = 32;
constexpr double cone = 0.2;        // how far off the crosshair it can grab, as a slope
constexpr double cone_tallness = 3; // vertical stretch, as keys aim far worse in pitch than in yaw
constexpr double holding_gap = 56;  // between the eye and what is held, in map units
constexpr double holding_drop = 18; // below the eye, so that the crosshair stays clear
constexpr double throw_kick = 3;    // degrees
constexpr int rest_ticks = 10;
constexpr int hum_ticks = 4;
constexpr agd_color beam = 0xC080FF;

constexpr std::array declared{
    options::range("512"),
    options::speed("1000"),
    options::recoil("200"),
    option(AGD_OPTION_NUMBER, "heaviest", "100", 0, 10'000,
           "The most that it can lift. An imp's mass is 100, and a demon's 400."),
};

class GravityGun {
public:
    explicit GravityGun(const agd_host* host)
        : numbers_(host, declared),
          heaviest_(host->option_number(host, "heaviest")),
          art_(read_asset(host, "weapons/gravity_gun.art").text) {}

    [[nodiscard]] const char* art() const { return art_.c_str(); }

    void tick(const agd_world& world, agd_weapon_tick& tick) {
        const bool pulled = tick.trigger && !was_pulled_;
        was_pulled_ = tick.trigger;
        held_ = tick.just_raised ? AGD_NO_ENTITY : held_;
        ++ticks_;
        if (pulled && ticks_ >= rest_ticks) {
            threw_ = held_ != AGD_NO_ENTITY;
            if (threw_) {
                hurl(world);
            } else {
                seize(world);
            }
            ticks_ = 0;
        }
        if (hold(world)) {
            tick.pose = ticks_ / hum_ticks % 2 == 0 ? "hold" : "hold_again";
        } else if (ticks_ < rest_ticks / 2) {
            tick.pose = threw_ ? "fire" : "miss";
            tick.flash = threw_ ? 0.6F : 0;
        }
    }

    const char* save() {
        std::ostringstream text;
        text << held_ << ' ' << ticks_ << ' ' << was_pulled_ << ' ' << threw_;
        saved_ = text.str();
        return saved_.c_str();
    }

    bool load(const char* saved) {
        std::istringstream text{saved};
        text >> held_ >> ticks_ >> was_pulled_ >> threw_;
        return save() == std::string_view{saved}; // Rejects what >> accepts: "-1", trailing text.
    }

private:
    using Bodies = std::array<agd_entity, most_candidates>;

    static bool inspect(const agd_world& world, agd_entity entity, agd_body& body) {
        body.size = sizeof body;
        return world.inspect(&world, entity, &body);
    }

    /// Grabs the body nearest to the crosshair, among those light enough to lift.
    void seize(const agd_world& world) {
        Bodies bodies{};
        double least = cone;
        for (const agd_entity entity : in_sight(world, bodies)) {
            agd_body body{};
            inspect(world, entity, body);
            const agd_vec3 toward = body.center - world.eye;
            const double depth = dot(toward, world.facing);
            agd_vec3 aside = toward - world.facing * depth;
            aside.z /= cone_tallness;
            if (const double miss = (length(aside) - body.radius) / depth;
                depth > 0 && miss < least && body.mass <= heaviest_) {
                least = miss;
                held_ = entity;
            }
        }
        world.sound(&world, held_ != AGD_NO_ENTITY ? "ITMBK" : "TINK");
    }

    std::span<const agd_entity> in_sight(const agd_world& world, Bodies& bodies) const {
        return {bodies.data(),
                world.look_around(&world, numbers_.range, bodies.data(), most_candidates)};
    }

    /// Carries the held body, or drops it if it has died or is out of sight. Returns whether one is
    /// still held.
    bool hold(const agd_world& world) {
        Bodies bodies{};
        agd_body body{};
        if (!inspect(world, held_, body) ||
            std::ranges::count(in_sight(world, bodies), held_) == 0) {
            held_ = AGD_NO_ENTITY;
            return false;
        }
        world.carry(&world, held_,
                    world.eye + world.facing * (holding_gap + 2 * body.radius) -
                        world.up * holding_drop);
        world.spark(&world, body.center, world.muzzle, hum_ticks, beam);
        return true;
    }

    void hurl(const agd_world& world) {
        world.hurl(&world, held_, numbers_.speed);
        Shot{world, numbers_, false}.report("RLAUNC", throw_kick);
        held_ = AGD_NO_ENTITY;
    }

    WeaponOptions numbers_;
    double heaviest_;
    std::string art_;
    agd_entity held_ = AGD_NO_ENTITY;
    std::uint32_t ticks_ = rest_ticks; ///< since the trigger last did something
    bool was_pulled_ = false;
    bool threw_ = false;
    std::string saved_;
};

constexpr agd_weapon weapon{
    .size = sizeof(agd_weapon),
    .flags = 0,
    .slot = 2,
    .rank = 0,
    .ammo = nullptr,
    .ammo_per_shot = 0,
    .pickup = thing_number,
    .pickup_rounds = 0,
    .create = create<GravityGun>,
    .destroy = destroy<GravityGun>,
    .art = [](void* self) { return static_cast<GravityGun*>(self)->art(); },
    .tick = [](void* self, const agd_world* world,
               agd_weapon_tick* tick) { static_cast<GravityGun*>(self)->tick(*world, *tick); },
    .enter_level =
        [](void* /*self*/, const agd_world* world, std::uint32_t flags) {
            if ((flags & AGD_LEVEL_STARTS_EPISODE) != 0) {
                world->place_pickup(world);
            }
        },
    .missile_struck = nullptr,
};

constexpr agd_descriptor descriptor = describe({"gravity_gun",
                                                "Gravity gun",
                                                AGD_WEAPON_INTERFACE,
                                                &weapon,
                                                declared,
                                                {},
                                                state_extension<GravityGun>});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);

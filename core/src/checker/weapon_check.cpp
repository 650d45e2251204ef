// Checks a weapon: fires it in a MockWorld, and then in Doom.
#include "base/text.hpp"
#include "checker/world_check.hpp"

#include <agdoom/weapon.h>

#include <fmt/format.h>

namespace agd {
namespace {

class WeaponRun : public WorldRun {
public:
    explicit WeaponRun(PluginCheck& check)
        : check_(check),
          functions_(check.plugin().functions<agd_weapon>()),
          instance_(check.create(functions_)) {
        const char* art = instance_.call(functions_.art);
        check.require(art != nullptr);
        for (const std::string& line : split(art, "\n")) {
            if (const auto words = split(line); words.size() > 1 && words[0] == "frame") {
                poses_.insert(words[1]);
            }
        }
    }

    [[nodiscard]] const Instance& instance() const override { return instance_; }

    void enter_level(MockWorld& mock, std::uint32_t flags) const override {
        if (functions_.enter_level != nullptr) {
            instance_.call(functions_.enter_level, mock.world(), flags);
        }
    }

    void tick(MockWorld& mock, int number) const override {
        agd_weapon_tick tick{};
        tick.size = sizeof tick;
        tick.trigger = is_held_at(number);
        tick.just_raised = number == 0;
        tick.pose = "idle";
        instance_.call(functions_.tick, mock.world(), &tick);
        const std::string pose = tick.pose != nullptr ? tick.pose : "idle";
        if (!poses_.contains(pose)) {
            check_.expect(false, fmt::format("its art has no frame '{}'", pose));
        }
        mock.record += fmt::format("{} {} {}\n", pose, tick.busy, tick.flash);
        if (mock.take_missile() && functions_.missile_struck != nullptr) {
            const agd_hit hit = mock.next_hit();
            instance_.call(functions_.missile_struck, mock.world(), &hit, agd_vec3{1, 0, 0});
        }
    }

private:
    PluginCheck& check_;
    const agd_weapon& functions_;
    Instance instance_;
    std::set<std::string> poses_;
};

} // namespace

void check_weapon(PluginCheck& check) {
    check_in_mock_world(check,
                        {[&] { return std::make_unique<WeaponRun>(check); }, "firing at", true});
    try_in_doom(check, "the weapon", [&](const Options& training) {
        const Engine as_it_is{check.setup(), training};

        // Safe to modify: the table is the core's own copy, and this process is about to end.
        auto& weapon = const_cast<agd_weapon&>(check.plugin().functions<agd_weapon>());
        weapon.flags |= AGD_WEAPON_CARRIED_AT_START;
        weapon.rank = UINT32_MAX;
        weapon.ammo = weapon.ammo != nullptr ? "bullets" : nullptr;
        check.step("being fired in the game");
        Engine armed{check.setup(), training};
        for (int tick = 0; tick < ticks_in_mock_world; ++tick) {
            armed.tick(is_held_at(tick) ? armed.actions().named("fire") : 0);
        }
    });
}

} // namespace agd

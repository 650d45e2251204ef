// The grappling hook, as a rules plugin: it has a key of its own, and so works with any weapon.
#include "hook.hpp"
#include "support/abi/mode.hpp"

#include <agdoom/rules.h>

#include <array>
#include <limits>
#include <map>
#include <sstream>

namespace grapple {
namespace {

/// All but the first are the mode's own actions, which this plugin only listens to.
constexpr std::array actions{
    support::action(AGD_ACTION_TRIGGER, "grapple", "h", "Throw the hook, or let go"),
    support::action(AGD_ACTION_HOLD, "boost", "space", "Jetpack"),
    support::action(AGD_ACTION_TRIGGER, "kick", "q", "Kick off a wall"),
    support::action(AGD_ACTION_HOLD, "descend", "v", "Thrust downward"),
};
constexpr std::uint64_t grapple_bit = 1;
constexpr std::uint64_t boost_or_kick_bits = 2 | 4;
constexpr std::uint64_t descend_bit = 8;

class Grapple {
public:
    explicit Grapple(const agd_host* host)
        : winch_{host->option_number(host, "range"), host->option_number(host, "speed"),
                 host->option_number(host, "heaviest")} {}

    void enter_level() { hooks_.clear(); }

    void tick(const agd_world& world, const agd_rules_tick& tick) {
        hooks_[world.wielder].tick(world, winch_,
                                   {(tick.pressed & grapple_bit) != 0,
                                    (tick.pressed & boost_or_kick_bits) != 0,
                                    (tick.held & descend_bit) != 0});
    }

    const char* save() {
        std::ostringstream text;
        text.precision(std::numeric_limits<double>::max_digits10);
        for (const auto& [player, hook] : hooks_) {
            text << player << ' ' << hook << '\n';
        }
        saved_ = text.str();
        return saved_.c_str();
    }

    bool load(const char* saved) {
        std::istringstream text{saved};
        agd_entity player = AGD_NO_ENTITY;
        for (Hook hook; text >> player >> hook;) {
            hooks_[player] = hook;
        }
        return save() == std::string_view{saved};
    }

private:
    Winch winch_;
    std::map<agd_entity, Hook> hooks_; ///< by player
    std::string saved_;
};

constexpr std::array options{
    support::option(AGD_OPTION_NUMBER, "range", "1700", 128, 4096,
                    "The rope's length, in map units."),
    support::option(AGD_OPTION_NUMBER, "speed", "640", 100, 1400,
                    "How fast it reels you in, in map units a second."),
    support::option(AGD_OPTION_NUMBER, "heaviest", "100", 0, 10'000,
                    "The most that it drags to you. An imp's mass is 100, and a demon's 400."),
};

constexpr agd_rules rules{
    .size = sizeof(agd_rules),
    .create = support::create<Grapple>,
    .destroy = support::destroy<Grapple>,
    .enter_level = [](void* self, const agd_world* /*world*/, const char* /*level*/,
                      std::uint32_t /*flags*/) { static_cast<Grapple*>(self)->enter_level(); },
    .tick = [](void* self, const agd_world* world,
               const agd_rules_tick* tick) { static_cast<Grapple*>(self)->tick(*world, *tick); },
    .harm = nullptr,
    .kill = nullptr,
    .pickup = nullptr,
    .gravity = nullptr,
};

constexpr agd_descriptor descriptor =
    support::describe({"grapple", "Grappling hook", AGD_RULES_INTERFACE, &rules, options, actions,
                       support::state_extension<Grapple>, AGD_PLUGIN_OPTIONAL});

} // namespace
} // namespace grapple

constexpr agd_entry agd_plugin_entry = support::entry_for(grapple::descriptor);

// Compares our compiled tables with Doom's, Boom's and MBF's, as the WhackEd4 editor lists them.

#include "harness/freedoom.hpp"
#include "harness/playground.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace doom {
namespace {

using nlohmann::json;

class DoomNumbers : public testing::Test {
protected:
    void SetUp() override {
        if (harness::sample_add_ons().empty()) {
            GTEST_SKIP() << "AGDOOM_TEST_ADDONS is not set";
        }
        numbers =
            json::parse(harness::read_file(harness::sample_add_ons() / "dehacked-numbers.json"));
    }

    /// An entry of a list, with the defaults for what it leaves out.
    json entry(const std::string& kind, int number) {
        json whole = numbers["defaults"][kind];
        whole.update(numbers[kind + 's'][number]);
        return whole;
    }

    std::string sound(int number) {
        return number > 0 ? support::upper_case(numbers["sounds"][number].get<std::string>()) : "";
    }

    void differs(bool is_different, int number, const std::string& what) {
        if (is_different) {
            differences[what].insert(number);
        }
    }

    harness::PluginHost host;
    Rules rules{host.host()};
    json numbers;
    std::map<std::string, std::set<int>> differences;
};

/// When a monster chooses an attack is no part of the attack.
std::optional<Attack> essence_of(std::optional<Attack> attack) {
    if (attack) {
        attack->boldness = 1;
    }
    return attack;
}

bool does_the_same(const StateAction& ours, const StateAction& named) {
    const auto attacks = [](const StateAction& action) {
        return action.model == nullptr
                   ? std::pair<std::optional<Attack>, std::optional<Attack>>{}
                   : std::pair{action.model->melee, essence_of(action.model->ranged)};
    };
    return ours.pointer == named.pointer && ours.sound == named.sound &&
           attacks(ours) == attacks(named) &&
           (named.volley == StateAction::next_volley || ours.volley == named.volley) &&
           (ours.pointer != CodePointer::none || ours.name == named.name);
}

TEST_F(DoomNumbers, EveryStateIsDoomsButForTheseDeliberateDifferences) {
    ASSERT_EQ(numbers["states"].size(), StateTable::stock_count);
    for (int number = 1; number < StateTable::stock_count; ++number) {
        ASSERT_TRUE(rules.states.is_defined(number)) << number;
        const State& ours = *rules.states.find(number);
        const json its = entry("state", number);
        const int frame = its["spriteFrame"];
        const StateAction* action = rules.states.action_named(its["action"].get<std::string>());
        ASSERT_NE(action, nullptr) << its["action"];
        differs(ours.sprite != its["sprite"] || ours.letter - 'A' != (frame & 0x7FFF), number,
                "picture");
        differs(ours.bright != (frame >= 0x8000), number, "brightness");
        differs(ours.ticks != its["duration"], number, "duration");
        differs(ours.next->number != its["nextState"], number, "next");
        differs(!does_the_same(ours.action, *action), number, "action");
    }
    // A zombie's and a cyberdemon's shots light them up, so that they can be seen in a terminal.
    // Blood and teleport fog clear sooner, since they hide much of so small a picture.
    EXPECT_EQ(differences, (decltype(differences){{"brightness", {185, 685, 687, 689}},
                                                  {"duration",
                                                   {90, 91, 92, 130, 131, 132, 133, 134, 135, 136,
                                                    137, 138, 139, 140, 141}}}));
}

TEST_F(DoomNumbers, PointersAreCountedAsDeHackEdCountsThem) {
    std::vector<int> with_actions;
    for (int number = 0; number < 967; ++number) {
        const StateAction& action = rules.states.find(number)->action;
        if (action.pointer != CodePointer::none || !action.name.empty()) {
            with_actions.push_back(number);
        }
    }
    EXPECT_EQ(with_actions, numbers["pointer_to_state"].get<std::vector<int>>());
}

TEST_F(DoomNumbers, EveryThingIsDoomsButForTheseDeliberateDifferences) {
    // Only a patch makes a thing translucent, and the other three are for players and deathmatch.
    const ThingFlags unused = flag::translucent | read_thing_flags("PICKUP NOTDMATCH").value;
    const std::map<std::string, StateLabel> states{
        {"stateSpawn", StateLabel::idle},   {"stateWalk", StateLabel::chase},
        {"stateMelee", StateLabel::strike}, {"stateAttack", StateLabel::attack},
        {"statePain", StateLabel::pain},    {"stateDeath", StateLabel::death},
        {"stateExplode", StateLabel::gibs}, {"stateRaise", StateLabel::raise}};
    const std::map<std::string, StateLabel> sounds{{"soundAlert", StateLabel::chase},
                                                   {"soundAttack", StateLabel::strike},
                                                   {"soundPain", StateLabel::pain},
                                                   {"soundDeath", StateLabel::death},
                                                   {"soundActive", StateLabel::idle}};
    for (int number = 1; number < std::ssize(numbers["things"]); ++number) {
        ASSERT_NE(rules.things.dehacked(number), nullptr) << number;
        const ThingInfo& ours = *rules.things.dehacked(number);
        const json its = entry("thing", number);
        const bool is_missile = ours.role == Role::missile;
        differs(ours.number != std::max(its["id"].get<int>(), 0), number, "id");
        differs(ours.health != its["health"] || ours.mass != its["mass"], number, "health or mass");
        differs(ours.radius * 65536 != its["radius"], number, "radius");
        differs(ours.height * 65536 != its["height"] &&
                    (!ours.has(flag::solid) || ours.role != Role::scenery),
                number, "height");
        differs(std::abs(ours.pain_chance * 256 - its["painChance"].get<int>()) > 2, number,
                "pain chance");
        differs((is_missile ? ours.speed / 35 * 65536 : ours.stride) != its["speed"], number,
                "speed");
        differs(ours.damage.unit != its["damage"], number, "damage");
        differs(((ours.flags ^ its["flags"].get<ThingFlags>()) & flag::of_doom & ~unused) != 0,
                number, "flags");
        for (const auto& [key, label] : states) {
            differs((ours.can(label) ? ours.start(label)->number : 0) != its[key], number, key);
        }
        for (const auto& [key, label] : sounds) {
            const bool is_swapped =
                is_missile && (label == StateLabel::chase || label == StateLabel::idle);
            const auto& names = ours.sounds_for(
                !is_swapped ? label
                            : (label == StateLabel::chase ? StateLabel::idle : StateLabel::chase));
            differs(its[key] == 0 ? !names.empty()
                                  : std::ranges::count(names, sound(its[key])) == 0,
                    number, "sounds");
        }
    }
    EXPECT_EQ(differences, (decltype(differences){
                               // The player steps off ledges by other means; blood and the dead
                               // lost soul are effects, which never fall; pools of blood need not
                               // be kept out of a blockmap; and the beta's two items are scenery.
                               {"flags", {1, 39, 116, 135, 136, 137, 143, 144}},
                               // Their numbers are junk in many old maps.
                               {"id", {143, 144}},
                               // The spawner and the markers have no body here, and the player's
                               // plasma passes corners.
                               {"radius", {35, 138, 139}},
                               // The same, and a body that hangs by the height of its picture.
                               {"height", {29, 109, 138, 139}},
                               // A spawn cube hits nothing.
                               {"damage", {29}},
                               // The cacodemon bites as soon as it is in reach.
                               {"stateMelee", {15}},
                               // An attack or a weapon has these in place of the thing. The fog and
                               // the cube play their own.
                               // The list that we compare with has the dog's one place too low.
                               {"sounds", {2, 19, 20, 29, 35, 40, 140}},
                           }));
}

TEST_F(DoomNumbers, EveryWeaponSpriteSoundAndQuotedTextIsDooms) {
    for (const WeaponInfo& ours : rules.weapons) {
        const json its = entry("weapon", ours.number);
        EXPECT_EQ((json{ours.select, ours.deselect, ours.ready, ours.fire, ours.flash}),
                  (json{its["stateDeselect"], its["stateSelect"], its["stateBob"], its["stateFire"],
                        its["stateMuzzle"]}))
            << ours.id;
    }
    EXPECT_EQ(rules.weapons.size(), numbers["weapons"].size());
    for (int number = 0; number < std::ssize(numbers["sprites"]); ++number) {
        EXPECT_EQ(rules.states.sprite_number(numbers["sprites"][number].get<std::string>()),
                  number);
    }
    for (int number = 0; number < std::ssize(numbers["sounds"]); ++number) {
        EXPECT_EQ(rules.sounds.numbered(number), sound(number));
    }
    for (const support::Record& text :
         support::Record{host.host(), "doom/dehacked.toml"}.child("strings").children()) {
        EXPECT_EQ(
            text.text("crc"),
            fmt::format("{:08x}",
                        numbers["text_length_and_crc32"][text.name()][1].get<std::uint32_t>()));
    }
}

} // namespace
} // namespace doom

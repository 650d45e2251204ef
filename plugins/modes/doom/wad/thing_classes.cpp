#include "wad/thing_classes.hpp"

#include "support/text/text.hpp"

#include <algorithm>

namespace doom {
namespace {

/// In the order of DeHackEd's numbers, from 1.
constexpr std::string_view class_names =
    "DoomPlayer ZombieMan ShotgunGuy Archvile ArchvileFire Revenant RevenantTracer "
    "RevenantTracerSmoke Fatso FatShot ChaingunGuy DoomImp Demon Spectre Cacodemon BaronOfHell "
    "BaronBall HellKnight LostSoul SpiderMastermind Arachnotron Cyberdemon PainElemental "
    "WolfensteinSS CommanderKeen BossBrain BossEye BossTarget SpawnShot SpawnFire "
    "ExplosiveBarrel DoomImpBall CacodemonBall Rocket PlasmaBall BFGBall ArachnotronPlasma "
    "BulletPuff Blood TeleportFog ItemFog TeleportDest BFGExtra GreenArmor BlueArmor HealthBonus "
    "ArmorBonus BlueCard RedCard YellowCard YellowSkull RedSkull BlueSkull Stimpack Medikit "
    "Soulsphere InvulnerabilitySphere Berserk BlurSphere RadSuit Allmap Infrared Megasphere Clip "
    "ClipBox RocketAmmo RocketBox Cell CellPack Shell ShellBox Backpack BFG9000 Chaingun "
    "Chainsaw RocketLauncher PlasmaRifle Shotgun SuperShotgun TechLamp TechLamp2 Column "
    "TallGreenColumn ShortGreenColumn TallRedColumn ShortRedColumn SkullColumn HeartColumn "
    "EvilEye FloatingSkull TorchTree BlueTorch GreenTorch RedTorch ShortBlueTorch "
    "ShortGreenTorch ShortRedTorch Stalagtite TechPillar CandleStick Candelabra BloodyTwitch "
    "Meat2 Meat3 Meat4 Meat5 NonsolidMeat2 NonsolidMeat4 NonsolidMeat3 NonsolidMeat5 "
    "NonsolidTwitch DeadCacodemon DeadMarine DeadZombieMan DeadDemon DeadLostSoul DeadDoomImp "
    "DeadShotgunGuy GibbedMarine GibbedMarineExtra HeadsOnAStick Gibs HeadOnAStick HeadCandles "
    "DeadStick LiveStick BigTree BurningBarrel HangNoGuts HangBNoBrain HangTLookingDown "
    "HangTSkull HangTLookingUp HangTNoBrain ColonGibs SmallBloodPool BrainStem PointPusher "
    "PointPuller MBFHelperDog PlasmaBall1 PlasmaBall2 EvilSceptre UnholyBible MusicChanger ";

} // namespace

std::optional<int> thing_of_class(std::string_view name) {
    const std::string wanted = support::lower_case(name);
    // A thing that a patch adds has no name but its index, which counts from 0.
    if (constexpr std::string_view added = "deh_actor_"; wanted.starts_with(added)) {
        const int index =
            support::to_integer(std::string_view{wanted}.substr(added.size())).value_or(-1);
        return index >= 0 && index < 1'000'000'000 ? std::optional{index + 1} : std::nullopt;
    }
    const auto names = support::words_of(class_names);
    const auto found = std::ranges::find(names, wanted, support::lower_case);
    return found != names.end() ? std::optional{static_cast<int>(found - names.begin()) + 1}
                                : std::nullopt;
}

} // namespace doom

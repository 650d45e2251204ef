// Which weapons a patch takes over, and how they are drawn. actions.toml has their code pointers.

#include "harness/snapshot.hpp"
#include "patches/patched_game.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

std::vector<std::string> changed_weapons(PatchedGame& game) {
    std::vector<std::string> ids;
    for (const WeaponInfo& weapon : game.rules().weapons) {
        if (weapon.is_changed) {
            ids.push_back(weapon.id);
        }
    }
    return ids;
}

std::string pistol_picture() {
    const std::vector<std::string> rows(60, std::string(50, 'z'));
    return harness::wad_of(
        {{"S_START", ""}, {"PISGA0", harness::patch_lump(rows, -135, -100)}, {"S_END", ""}});
}

TEST(PatchedWeapon, OnlyThoseThatAPatchChangesRunFromStates) {
    for (const auto& [patch, ids] : std::vector<std::pair<std::string, std::vector<std::string>>>{
             {"Thing 12\nHit points = 1", {}},
             {"Frame 22\nDuration = 7", {}},
             {"Frame 22\nDuration = 2", {"shotgun"}},
             {"Weapon 3\nAmmo type = 2", {"chaingun"}},
             {"Thing 35\nSpeed = 65536", {"plasma_rifle"}},
             {"Misc 0\nBFG Cells/Shot = 5", {"bfg"}},
             {"Text 4 4\nSAWGAXEG", {"chainsaw"}}}) {
        PatchedGame game{patch};
        EXPECT_EQ(changed_weapons(game), ids) << patch;
    }
}

TEST(PatchedWeapon, WhoseSpritesAnAddOnReplacesIsDrawnFromThemAtTheLowerRight) {
    PatchedGame plain{""};
    PatchedGame game{"", {}, {{"art.wad", pistol_picture()}}};
    plain.play("35");
    game.play("35");
    const harness::Snapshot frame{game};
    EXPECT_EQ(harness::Snapshot{plain}.count(AGD_SURFACE_PROP), 0);
    EXPECT_GT(frame.count(AGD_SURFACE_PROP), 100);
    EXPECT_GT(frame.middle_of(AGD_SURFACE_PROP).x, 0.6);
    EXPECT_GT(frame.middle_of(AGD_SURFACE_PROP).y, 0.7);
    EXPECT_EQ(frame.text(25, 9).find_first_not_of(" \n"), std::string::npos);
}

TEST(PatchedWeapon, SpendsTheAmmoThatItIsGivenAndStopsWithout) {
    PatchedGame game{"Weapon 1\nAmmo type = 2\nAmmo per shot = 3\n"};
    game.ammo(Ammo::cells) = 10;
    game.play("200 fire");
    EXPECT_EQ(game.heard("PISTOL"), 3);
    EXPECT_EQ(game.ammo(Ammo::cells), 1);
    EXPECT_EQ(game.ammo(Ammo::bullets), 50);
}

TEST(PatchedWeapon, ThatNeverComesToRestCanStillBePutAway) {
    PatchedGame game{harness::test_patch("", "", "5 >2200")};
    game.play("35|1 fire|1 weapon1|250");
    EXPECT_EQ(game.weapon(), "fist");
}

} // namespace
} // namespace doom

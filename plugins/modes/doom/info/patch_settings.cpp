// The part of Patcher that edits weapons, ammo, the Misc block, cheats and the names of lumps.

#include "info/patcher.hpp"
#include "support/text/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace doom {
namespace {

constexpr int largest_amount = 100'000;
constexpr int infighting_on = 221; // the machine code that DeHackEd writes

/// In the order that patches count them, each with the pickup that holds one clip.
constexpr std::array<std::pair<Ammo, const char*>, ammo_count> patch_ammo{
    {{Ammo::bullets, "clip"},
     {Ammo::shells, "shells"},
     {Ammo::cells, "cell"},
     {Ammo::rockets, "one_rocket"}}};

double absorption_of(int armor_class) {
    return armor_class == 1 ? 0.3334 : 0.5;
}

/// The sprites of which an add-on has a picture.
std::set<int> replaced_sprites(const Wad& wad, const StateTable& states) {
    std::set<int> sprites;
    for (const Lump& lump : wad.lumps()) {
        const std::string& name = lump.name;
        if (lump.file > 0 && lump.size > 0 && (name.size() == 6 || name.size() == 8) &&
            name[5] >= '0' && name[5] <= '8') {
            sprites.insert(states.sprite_number(std::string_view{name}.substr(0, 4)));
        }
    }
    return sprites;
}

} // namespace

void Patcher::edit_weapon(const PatchEdit& edit) {
    // DeHackEd has the names of the first two the wrong way round.
    static const std::map<std::string_view, int WeaponInfo::*> frames{
        {"DESELECT FRAME", &WeaponInfo::select},
        {"SELECT FRAME", &WeaponInfo::deselect},
        {"BOBBING FRAME", &WeaponInfo::ready},
        {"SHOOTING FRAME", &WeaponInfo::fire},
        {"FIRING FRAME", &WeaponInfo::flash}};
    const auto weapon = std::ranges::find(rules_.weapons, edit.index, &WeaponInfo::number);
    if (weapon == rules_.weapons.end()) {
        throw BadLine{"a weapon's number must be from 0 to 8"};
    }
    const auto set = [&]<class Value>(Value& field, const Value& value) {
        weapon->is_changed = std::exchange(field, value) != value || weapon->is_changed;
    };
    if (const auto frame = frames.find(edit.key); frame != frames.end()) {
        set((*weapon).*frame->second, state_at(number_in(edit)).number);
    } else if (edit.key == "AMMO TYPE") {
        const auto type = static_cast<std::size_t>(number_in(edit));
        set(weapon->ammo,
            type < ammo_count ? std::optional{patch_ammo.at(type).first} : std::nullopt);
    } else if (edit.key == "AMMO PER SHOT") {
        set(weapon->rounds, number_in(edit, 0, largest_amount));
        weapon->has_own_rounds = true;
    } else if (edit.key == "MBF21 BITS") {
        constexpr std::uint32_t applied =
            0b111; // The others are for switching by itself, which no weapon does here.
        set(weapon->flags, bits_in(edit, weapon_flag_names) & applied);
    } else {
        throw unknown_key(edit);
    }
}

void Patcher::edit_ammo(const PatchEdit& edit) {
    if (edit.index < 0 || edit.index >= std::ssize(patch_ammo)) {
        throw BadLine{"an ammo's number must be from 0 to 3"};
    }
    const auto [ammo, clip_name] = patch_ammo.at(edit.index);
    const auto type = static_cast<std::size_t>(ammo);
    const int amount = number_in(edit, 0, largest_amount);
    if (edit.key == "MAX AMMO") {
        rules_.tuning.most_ammo.at(type) = amount;
    } else if (edit.key == "PER AMMO") {
        // Every pickup holds some number of clips.
        const ThingInfo* clip = rules_.things.named(clip_name);
        const double size = clip != nullptr ? std::max(clip->gives.ammo.at(type), 1) : 1;
        for (ThingInfo& info : rules_.things.all()) {
            if (int& rounds = info.gives.ammo.at(type);
                rounds > 0 || clips_.at(type).contains(&info)) {
                const double clips = clips_.at(type).emplace(&info, rounds / size).first->second;
                rounds =
                    static_cast<int>(std::min(std::round(clips * amount), 1.0 * largest_amount));
            }
        }
    } else {
        throw unknown_key(edit);
    }
}

/// The keys of Misc that change what a pickup gives. Returns whether it was one of them.
bool Patcher::edit_pickups(const PatchEdit& edit) {
    const int value = number_in(edit, 0, largest_amount);
    PickupInfo unused;
    const auto gives = [&](const char* name) -> PickupInfo& {
        const ThingInfo* info = rules_.things.named(name);
        return info != nullptr ? rules_.things.all().at(info->index).gives : unused;
    };
    const auto set_class = [&](PickupInfo& armor) {
        armor.armor = armor.armor_limit = std::min(100 * value, largest_amount);
        armor.absorbs = absorption_of(value);
    };
    const std::string& key = edit.key;
    if (key == "MAX HEALTH") {
        gives("health_bonus").limit = value;
    } else if (key == "MAX ARMOR") {
        gives("armor_bonus").armor_limit = value;
    } else if (key == "GREEN ARMOR CLASS") {
        set_class(gives("green_armor"));
    } else if (key == "BLUE ARMOR CLASS") {
        set_class(gives("blue_armor"));
        set_class(gives("megasphere"));
    } else if (key == "MAX SOULSPHERE") {
        gives("soul_sphere").limit = value;
    } else if (key == "SOULSPHERE HEALTH") {
        gives("soul_sphere").health = value;
    } else if (key == "MEGASPHERE HEALTH") {
        gives("megasphere").health = gives("megasphere").limit = value;
    } else {
        return false;
    }
    return true;
}

void Patcher::edit_misc(const PatchEdit& edit) {
    Tuning::Misc& misc = rules_.tuning.misc;
    const int value = number_in(edit, 0, largest_amount);
    const std::string& key = edit.key;
    Tuning::Armor& armor =
        key.starts_with("IDKFA") ? misc.keys_cheat_armor : misc.weapons_cheat_armor;
    if (key == "INITIAL HEALTH") {
        misc.starting_health = std::max(value, 1);
    } else if (key == "INITIAL BULLETS") {
        rules_.tuning.starting_ammo.at(static_cast<std::size_t>(Ammo::bullets)) = value;
    } else if (key == "GOD MODE HEALTH") {
        misc.god_health = value;
    } else if (key == "IDFA ARMOR" || key == "IDKFA ARMOR") {
        armor.points = value;
    } else if (key == "IDFA ARMOR CLASS" || key == "IDKFA ARMOR CLASS") {
        armor.absorbs = absorption_of(value);
    } else if (key == "MONSTERS INFIGHT") {
        misc.missiles_hurt_kin = value == infighting_on;
    } else if (key == "BFG CELLS/SHOT") {
        misc.bfg_rounds = value;
        if (const auto bfg = std::ranges::find(rules_.weapons, "bfg", &WeaponInfo::id);
            bfg != rules_.weapons.end()) {
            bfg->is_changed = std::exchange(bfg->rounds, value) != value || bfg->is_changed;
        }
    } else if (!edit_pickups(edit)) {
        throw unknown_key(edit);
    }
}

void Patcher::edit_cheat(const PatchEdit& edit) {

    static const std::map<std::string_view, std::string> usual{
        {"CHANGE MUSIC", "idmus"},   {"CHAINSAW", "idchoppers"}, {"GOD MODE", "iddqd"},
        {"AMMO & KEYS", "idkfa"},    {"AMMO", "idfa"},           {"NO CLIPPING 1", "idspispopd"},
        {"NO CLIPPING 2", "idclip"}, {"LEVEL WARP", "idclev"},   {"PLAYER POSITION", "idmypos"},
        {"MAP CHEAT", "iddt"},       {"BEHOLD MENU", "idbehold"}};
    static const std::map<std::string_view, std::string> powers{
        {"INVINCIBILITY", "v"},  {"BERSERK", "s"},  {"INVISIBILITY", "i"},
        {"RADIATION SUIT", "r"}, {"AUTO-MAP", "a"}, {"LITE-AMP GOGGLES", "l"}};
    constexpr std::size_t longest = 32;
    const std::string letters =
        support::lower_case(edit.value.substr(0, std::min(edit.value.find('\xFF'), longest)));
    std::vector<CheatCode>& codes = rules_.cheat_codes;
    if (letters.empty()) {
        throw BadLine{"a cheat must have letters"};
    }
    if (const auto power = powers.find(edit.key); power != powers.end()) {
        std::erase_if(codes, [&](const CheatCode& code) { return code.argument == power->second; });
        codes.push_back({Cheat::power_up, letters, 0, power->second});
    } else if (const auto found = usual.find(edit.key); found != usual.end()) {
        const std::vector<CheatCode> classic = classic_cheat_codes();
        codes.at(std::ranges::find(classic, found->second, &CheatCode::letters) - classic.begin())
            .letters = letters;
    } else {
        throw unknown_key(edit);
    }
}

void Patcher::edit_name(const PatchEdit& edit) {
    using enum PatchEdit::Block;
    constexpr std::size_t sprite_name_size = 4;
    constexpr std::size_t longest_name = 6;
    const auto words = support::words_of(edit.value, std::string_view{" \t\0", 3});
    const std::string name =
        words.empty() ? "" : support::upper_case(words.front().substr(0, longest_name));
    const auto number = edit.block != text ? support::to_integer(edit.key) : std::nullopt;
    const int sprite_number = number.value_or(rules_.states.sprite_number(edit.key));
    if (edit.block == sprites ||
        (edit.block == text && sprite_number >= 0 && name.size() == sprite_name_size)) {
        if (sprite_number < 0 || name.size() != sprite_name_size) {
            throw BadLine{"it must give a sprite's name or number a new name of four letters"};
        }
        rules_.states.name_sprite(sprite_number, name);
        renamed_sprites_.insert(sprite_number);
    } else if (edit.block == sounds || (edit.block == text && rules_.sounds.is_usual(edit.key))) {
        if (!number && !rules_.sounds.is_usual(edit.key)) {
            throw BadLine{"it names no sound of Doom's"};
        }
        rules_.sounds.rename(number ? rules_.sounds.numbered(*number) : edit.key, name);
    } else {
        rules_.patched_songs["D_" + edit.key] = "D_" + name;
    }
}

void Patcher::settle_weapons() {
    std::set<int> redrawn = replaced_sprites(wad_, rules_.states);
    redrawn.insert(renamed_sprites_.begin(), renamed_sprites_.end());
    redrawn.erase(State::no_sprite);
    for (WeaponInfo& weapon : rules_.weapons) {
        const auto state = [&](int number) { return &rules_.states.at(number); };
        for (const int first : {weapon.select, weapon.deselect, weapon.ready, weapon.fire}) {
            weapon.is_changed = weapon.is_changed || edit_from(state(first)) > State::Edit::none ||
                                redrawn.contains(state(first)->sprite);
        }
        // The timing of a flash is too slight a change.
        const ThingInfo* missile = rules_.things.named(weapon.launches);
        weapon.is_changed = weapon.is_changed || (missile != nullptr && missile->is_patched) ||
                            edit_from(state(weapon.flash)) == State::Edit::other;
    }
}

} // namespace doom

// The constants of ABI version 1. If this no longer compiles, a released plugin would break: mend
// the header, not this file.

#include <agdoom/cells.h>
#include <agdoom/ext/assets.h>
#include <agdoom/ext/audio.h>
#include <agdoom/ext/keys.h>
#include <agdoom/ext/mods.h>
#include <agdoom/ext/plugins.h>
#include <agdoom/ext/saves.h>
#include <agdoom/ext/settings.h>
#include <agdoom/ext/state.h>
#include <agdoom/filter.h>
#include <agdoom/host.h>
#include <agdoom/mode.h>
#include <agdoom/music.h>
#include <agdoom/planes.h>
#include <agdoom/plugin.h>
#include <agdoom/renderer.h>
#include <agdoom/rules.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>
#include <agdoom/world.h>

#include <string_view>

using namespace std::string_view_literals;

static_assert(AGD_OPTION_BOOL == 1);
static_assert(AGD_OPTION_INTEGER == 2);
static_assert(AGD_OPTION_NUMBER == 3);
static_assert(AGD_OPTION_TEXT == 4);
static_assert(AGD_OPTION_CHOICE == 5);
static_assert(AGD_OPTION_PATH == 6);
static_assert(AGD_ACTION_TRIGGER == 1);
static_assert(AGD_ACTION_HOLD == 2);
static_assert(AGD_ACTION_AIM == 3);
static_assert(AGD_ACTION_TRAVEL == 4);
static_assert(AGD_ACTION_MODIFIER == 5);
static_assert(AGD_ACTION_COMMAND == 6);
static_assert(AGD_ACTION_REVERSES == 1);
static_assert(AGD_ACTION_SUSTAINED == 2);
static_assert(AGD_ACTION_RUNS == 4);
// NOLINTBEGIN(misc-redundant-expression): that both sides are the same is the point
static_assert(AGD_ABI_VERSION == 1);
static_assert(AGD_MAX_ACTIONS == 56);

static_assert(AGD_LOG_INFO == 1);
static_assert(AGD_LOG_WARNING == 2);
static_assert(AGD_LOG_ERROR == 3);
static_assert(AGD_FAULT_ENVIRONMENT == 1);
static_assert(AGD_FAULT_USAGE == 2);

static_assert(AGD_GLYPHS_ASCII == 1);
static_assert(AGD_GLYPHS_BLOCKS == 2);
static_assert(AGD_GLYPHS_ALL == 3);
static_assert(AGD_COLOR_CLEAR == 0x01000000U);
static_assert(AGD_GLYPH_REPLACEMENT == 0xFFFDU);

static_assert(AGD_SURFACE_SKY == 0);
static_assert(AGD_SURFACE_CEILING == 1);
static_assert(AGD_SURFACE_FLOOR == 2);
static_assert(AGD_SURFACE_LIQUID == 3);
static_assert(AGD_SURFACE_BRICK == 4);
static_assert(AGD_SURFACE_MACHINE == 5);
static_assert(AGD_SURFACE_DOOR == 6);
static_assert(AGD_SURFACE_SWITCH == 7);
static_assert(AGD_SURFACE_CRACKED == 8);
static_assert(AGD_SURFACE_PROP == 64);
static_assert(AGD_SURFACE_ITEM == 65);
static_assert(AGD_SURFACE_MONSTER == 66);
static_assert(AGD_SURFACE_PROJECTILE == 67);
static_assert(AGD_DEPTH_FAR == 65536.0F);

static_assert(AGD_RENDERER_INTERFACE == "agdoom.renderer/1"sv);
static_assert(AGD_MAX_SAMPLES == 4);

static_assert(AGD_EVENT_KEY == 1);
static_assert(AGD_EVENT_FOCUS_LOST == 2);
static_assert(AGD_EVENT_SETTINGS == 3);
static_assert(AGD_EVENT_INTERRUPTED == 4);
static_assert(AGD_MODE_RUNNING == 1);
static_assert(AGD_MODE_WAITING == 2);
static_assert(AGD_MODE_QUIT == 3);
static_assert(AGD_MODE_FAILED == 4);
static_assert(AGD_MODE_INTERFACE == "agdoom.mode/1"sv);
static_assert(AGD_NO_ACTION == -1);
static_assert(AGD_ANIMATION_RATE == 35);
static_assert(AGD_MODE_TRACE == "agdoom.mode.trace/1"sv);
static_assert(AGD_MODE_CHECK == "agdoom.mode.check/1"sv);

static_assert(AGD_WEAPON_CARRIED_AT_START == 1);
static_assert(AGD_WEAPON_FOR_BERSERK == 2);
static_assert(AGD_LEVEL_STARTS_EPISODE == 1);
static_assert(AGD_WEAPON_INTERFACE == "agdoom.weapon/1"sv);
static_assert(AGD_WEAPON_REPLACES == "replaces"sv);

static_assert(AGD_HIT_NOTHING == 0);
static_assert(AGD_HIT_WALL == 1);
static_assert(AGD_HIT_OBJECT == 2);
static_assert(AGD_HIT_FLESH == 3);
static_assert(AGD_POWER_BERSERK == 1);
static_assert(AGD_NO_ENTITY == 0);

static_assert(AGD_SOUND_INTERFACE == "agdoom.sound/1"sv);

static_assert(AGD_MUSIC_INTERFACE == "agdoom.music/1"sv);

static_assert(AGD_STATE == "agdoom.state/1"sv);

static_assert(AGD_HOST_AUDIO == "agdoom.host.audio/1"sv);

static_assert(AGD_HOST_KEYS == "agdoom.host.keys/1"sv);

static_assert(AGD_HOST_PLUGINS == "agdoom.host.plugins/1"sv);

static_assert(AGD_HOST_SAVES == "agdoom.host.saves/1"sv);

static_assert(AGD_HOST_SETTINGS == "agdoom.host.settings/1"sv);

static_assert(AGD_LOG_NOTICE == 4);
static_assert(AGD_EVENT_ASSETS == 5);
static_assert(AGD_PLUGIN_OPTIONAL == 1);
static_assert(AGD_PLUGIN_RUNS_RULES == 2);
static_assert(AGD_GRAVITY_NORMAL == 0);
static_assert(AGD_GRAVITY_ZERO == 1);
static_assert(AGD_GRAVITY_INVERTED == 2);
static_assert(AGD_ASSET_STOCK == 1);
static_assert(AGD_ASSET_PLAYER == 2);
static_assert(AGD_ASSET_MOD == 3);
static_assert(AGD_RULES_INTERFACE == "agdoom.rules/1"sv);
static_assert(AGD_FILTER_INTERFACE == "agdoom.filter/1"sv);
static_assert(AGD_HOST_ASSETS == "agdoom.host.assets/1"sv);
static_assert(AGD_HOST_MODS == "agdoom.host.mods/1"sv);
// NOLINTEND(misc-redundant-expression)

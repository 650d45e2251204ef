// The structs of ABI version 1, field by field. If this no longer compiles, a released plugin
// would break: mend the header, not this file. A field that is added gets a new line.

#include <agdoom/cells.h>
#include <agdoom/ext/assets.h>
#include <agdoom/ext/audio.h>
#include <agdoom/ext/display.h>
#include <agdoom/ext/image.h>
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
#include <agdoom/states.h>
#include <agdoom/weapon.h>
#include <agdoom/world.h>

#include <type_traits>

namespace {

/// The figures are those of 64-bit Linux. Elsewhere only the types are held.
constexpr bool other_layout = sizeof(void*) != 8;

#define NEVER_CHANGES(Struct, size) static_assert(other_layout || sizeof(Struct) == (size))
#define MAY_GROW_FROM(Struct, size) static_assert(other_layout || sizeof(Struct) >= (size))
#define FIELD(Struct, field, offset, ...)                                                          \
    static_assert(std::is_same_v<decltype(Struct::field), __VA_ARGS__>);                           \
    static_assert(other_layout || offsetof(Struct, field) == (offset))

static_assert(std::is_same_v<agd_color, uint32_t>);
static_assert(std::is_same_v<agd_entity, uint64_t>);

MAY_GROW_FROM(agd_option, 56);
FIELD(agd_option, size, 0, uint32_t);
FIELD(agd_option, type, 4, uint32_t);
FIELD(agd_option, name, 8, const char*);
FIELD(agd_option, help, 16, const char*);
FIELD(agd_option, default_value, 24, const char*);
FIELD(agd_option, minimum, 32, double);
FIELD(agd_option, maximum, 40, double);
FIELD(agd_option, choices, 48, const char*);

MAY_GROW_FROM(agd_action, 40);
FIELD(agd_action, size, 0, uint32_t);
FIELD(agd_action, style, 4, uint32_t);
FIELD(agd_action, name, 8, const char*);
FIELD(agd_action, help, 16, const char*);
FIELD(agd_action, default_keys, 24, const char*);
FIELD(agd_action, opposite, 32, const char*);
FIELD(agd_action, flags, 40, uint32_t);

MAY_GROW_FROM(agd_descriptor, 88);
FIELD(agd_descriptor, size, 0, uint32_t);
FIELD(agd_descriptor, id, 8, const char*);
FIELD(agd_descriptor, name, 16, const char*);
FIELD(agd_descriptor, version, 24, const char*);
FIELD(agd_descriptor, interface_id, 32, const char*);
FIELD(agd_descriptor, functions, 40, const void*);
FIELD(agd_descriptor, options, 48, const agd_option*);
FIELD(agd_descriptor, option_count, 56, uint32_t);
FIELD(agd_descriptor, actions, 64, const agd_action*);
FIELD(agd_descriptor, action_count, 72, uint32_t);
FIELD(agd_descriptor, get_extension, 80, const void* (*)(const char*));
FIELD(agd_descriptor, flags, 88, uint32_t);

MAY_GROW_FROM(agd_entry, 24);
FIELD(agd_entry, size, 0, uint32_t);
FIELD(agd_entry, abi_version, 4, uint32_t);
FIELD(agd_entry, descriptor_count, 8, uint32_t);
FIELD(agd_entry, descriptors, 16, const agd_descriptor*);

MAY_GROW_FROM(agd_host, 80);
FIELD(agd_host, size, 0, uint32_t);
FIELD(agd_host, context, 8, void*);
FIELD(agd_host, version, 16, const char*);
FIELD(agd_host, log, 24, void (*)(const agd_host*, uint32_t, const char*));
FIELD(agd_host, fail, 32, void (*)(const agd_host*, uint32_t, const char*));
FIELD(agd_host, option_number, 40, double (*)(const agd_host*, const char*));
FIELD(agd_host, option_text, 48, const char* (*)(const agd_host*, const char*));
FIELD(agd_host, find_asset, 56, const char* (*)(const agd_host*, const char*));
FIELD(agd_host, glyph_width, 64, uint32_t (*)(uint32_t));
FIELD(agd_host, get_extension, 72, const void* (*)(const agd_host*, const char*));

NEVER_CHANGES(agd_cell, 12);
FIELD(agd_cell, glyph, 0, uint32_t);
FIELD(agd_cell, foreground, 4, agd_color);
FIELD(agd_cell, background, 8, agd_color);

NEVER_CHANGES(agd_grid, 16);
FIELD(agd_grid, cells, 0, agd_cell*);
FIELD(agd_grid, columns, 8, int32_t);
FIELD(agd_grid, rows, 12, int32_t);

MAY_GROW_FROM(agd_planes, 96);
FIELD(agd_planes, size, 0, uint32_t);
FIELD(agd_planes, width, 4, int32_t);
FIELD(agd_planes, height, 8, int32_t);
FIELD(agd_planes, sample_shape, 12, float);
FIELD(agd_planes, color, 16, agd_color*);
FIELD(agd_planes, depth, 24, float*);
FIELD(agd_planes, light, 32, uint8_t*);
FIELD(agd_planes, surface, 40, uint8_t*);
FIELD(agd_planes, noise, 48, uint8_t*);
FIELD(agd_planes, up, 56, int32_t);
FIELD(agd_planes, time, 64, double);
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
FIELD(agd_planes, eye, 72, float[2]);
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
FIELD(agd_planes, forward, 80, float[2]);
// NOLINTNEXTLINE(modernize-avoid-c-arrays)
FIELD(agd_planes, right, 88, float[2]);
FIELD(agd_planes, eye_height, 96, float);
FIELD(agd_planes, horizon, 100, float);
FIELD(agd_planes, row_slope, 104, float);

MAY_GROW_FROM(agd_renderer, 48);
FIELD(agd_renderer, size, 0, uint32_t);
FIELD(agd_renderer, samples_x, 4, uint32_t);
FIELD(agd_renderer, samples_y, 8, uint32_t);
FIELD(agd_renderer, glyphs, 12, uint32_t);
FIELD(agd_renderer, create, 16, void* (*)(const agd_host*));
FIELD(agd_renderer, destroy, 24, void (*)(void*));
FIELD(agd_renderer, render, 32, void (*)(void*, const agd_planes*, const agd_grid*));
FIELD(agd_renderer, choose_samples, 40, void (*)(void*, uint32_t*, uint32_t*));

NEVER_CHANGES(agd_argument, 16);
FIELD(agd_argument, name, 0, const char*);
FIELD(agd_argument, value, 8, const char*);

MAY_GROW_FROM(agd_launch, 24);
FIELD(agd_launch, size, 0, uint32_t);
FIELD(agd_launch, argument_count, 4, uint32_t);
FIELD(agd_launch, arguments, 8, const agd_argument*);
FIELD(agd_launch, seed, 16, uint64_t);

MAY_GROW_FROM(agd_event, 24);
FIELD(agd_event, size, 0, uint32_t);
FIELD(agd_event, type, 4, uint32_t);
FIELD(agd_event, action, 8, int32_t);
FIELD(agd_event, key, 16, const char*);
FIELD(agd_event, text, 24, const char*);

MAY_GROW_FROM(agd_tick, 24);
FIELD(agd_tick, size, 0, uint32_t);
FIELD(agd_tick, held, 8, uint64_t);
FIELD(agd_tick, unsure, 16, uint64_t);

MAY_GROW_FROM(agd_frame, 48);
FIELD(agd_frame, size, 0, uint32_t);
FIELD(agd_frame, glyphs, 4, uint32_t);
FIELD(agd_frame, colorless, 8, bool);
FIELD(agd_frame, context, 16, void*);
FIELD(agd_frame, overlay, 24, agd_grid);
FIELD(agd_frame, begin_view, 40,
      agd_planes* (*)(const agd_frame*, int32_t, int32_t, int32_t, int32_t));

MAY_GROW_FROM(agd_mode, 56);
FIELD(agd_mode, size, 0, uint32_t);
FIELD(agd_mode, tick_rate, 4, uint32_t);
FIELD(agd_mode, least_columns, 8, int32_t);
FIELD(agd_mode, least_rows, 12, int32_t);
FIELD(agd_mode, create, 16, void* (*)(const agd_host*, const agd_launch*));
FIELD(agd_mode, destroy, 24, void (*)(void*));
FIELD(agd_mode, event, 32, uint32_t (*)(void*, const agd_event*));
FIELD(agd_mode, tick, 40, uint32_t (*)(void*, const agd_tick*));
FIELD(agd_mode, draw, 48, bool (*)(void*, const agd_frame*));

MAY_GROW_FROM(agd_mode_trace, 16);
FIELD(agd_mode_trace, size, 0, uint32_t);
FIELD(agd_mode_trace, describe, 8, const char* (*)(void*));

MAY_GROW_FROM(agd_mode_check, 16);
FIELD(agd_mode_check, size, 0, uint32_t);
FIELD(agd_mode_check, report, 8, const char* (*)(void*, bool));

MAY_GROW_FROM(agd_weapon_tick, 24);
FIELD(agd_weapon_tick, size, 0, uint32_t);
FIELD(agd_weapon_tick, trigger, 4, bool);
FIELD(agd_weapon_tick, just_raised, 5, bool);
FIELD(agd_weapon_tick, busy, 6, bool);
FIELD(agd_weapon_tick, flash, 8, float);
FIELD(agd_weapon_tick, pose, 16, const char*);
FIELD(agd_weapon_tick, is_unwanted, 24, bool);
FIELD(agd_weapon_tick, sprite, 32, const char*);
FIELD(agd_weapon_tick, flash_sprite, 40, const char*);
FIELD(agd_weapon_tick, is_bright, 48, bool);
FIELD(agd_weapon_tick, right, 52, float);
FIELD(agd_weapon_tick, down, 56, float);

MAY_GROW_FROM(agd_weapon, 88);
FIELD(agd_weapon, size, 0, uint32_t);
FIELD(agd_weapon, flags, 4, uint32_t);
FIELD(agd_weapon, slot, 8, uint32_t);
FIELD(agd_weapon, rank, 12, uint32_t);
FIELD(agd_weapon, ammo, 16, const char*);
FIELD(agd_weapon, ammo_per_shot, 24, int32_t);
FIELD(agd_weapon, pickup, 28, uint32_t);
FIELD(agd_weapon, pickup_rounds, 32, int32_t);
FIELD(agd_weapon, create, 40, void* (*)(const agd_host*));
FIELD(agd_weapon, destroy, 48, void (*)(void*));
FIELD(agd_weapon, art, 56, const char* (*)(void*));
FIELD(agd_weapon, tick, 64, void (*)(void*, const agd_world*, agd_weapon_tick*));
FIELD(agd_weapon, enter_level, 72, void (*)(void*, const agd_world*, uint32_t));
FIELD(agd_weapon, missile_struck, 80, void (*)(void*, const agd_world*, const agd_hit*, agd_vec3));

NEVER_CHANGES(agd_vec3, 24);
FIELD(agd_vec3, x, 0, double);
FIELD(agd_vec3, y, 8, double);
FIELD(agd_vec3, z, 16, double);

MAY_GROW_FROM(agd_hit, 40);
FIELD(agd_hit, size, 0, uint32_t);
FIELD(agd_hit, kind, 4, uint32_t);
FIELD(agd_hit, entity, 8, agd_entity);
FIELD(agd_hit, point, 16, agd_vec3);

MAY_GROW_FROM(agd_body, 48);
FIELD(agd_body, size, 0, uint32_t);
FIELD(agd_body, kind, 4, uint32_t);
FIELD(agd_body, center, 8, agd_vec3);
FIELD(agd_body, radius, 32, double);
FIELD(agd_body, mass, 40, double);
FIELD(agd_body, height, 48, double);
FIELD(agd_body, name, 56, const char*);
FIELD(agd_body, is_grounded, 64, bool);

MAY_GROW_FROM(agd_missile, 64);
FIELD(agd_missile, size, 0, uint32_t);
FIELD(agd_missile, look, 8, const char*);
FIELD(agd_missile, speed, 16, double);
FIELD(agd_missile, weight, 24, double);
FIELD(agd_missile, damage, 32, int32_t);
FIELD(agd_missile, blast, 36, int32_t);
FIELD(agd_missile, blast_radius, 40, double);
FIELD(agd_missile, left, 48, double);
FIELD(agd_missile, up, 56, double);
FIELD(agd_missile, is_as_in_table, 64, bool);
FIELD(agd_missile, right, 72, double);
FIELD(agd_missile, above, 80, double);

MAY_GROW_FROM(agd_world, 272);
FIELD(agd_world, size, 0, uint32_t);
FIELD(agd_world, context, 8, void*);
FIELD(agd_world, wielder, 16, agd_entity);
FIELD(agd_world, eye, 24, agd_vec3);
FIELD(agd_world, facing, 48, agd_vec3);
FIELD(agd_world, up, 72, agd_vec3);
FIELD(agd_world, muzzle, 96, agd_vec3);
FIELD(agd_world, ammo, 120, int32_t);
FIELD(agd_world, powers, 124, uint32_t);
FIELD(agd_world, aim, 128, agd_vec3 (*)(const agd_world*, double, double));
FIELD(agd_world, trace, 136, void (*)(const agd_world*, agd_vec3, agd_vec3, double, agd_hit*));
FIELD(agd_world, look_around, 144, uint32_t (*)(const agd_world*, double, agd_entity*, uint32_t));
FIELD(agd_world, inspect, 152, bool (*)(const agd_world*, agd_entity, agd_body*));
FIELD(agd_world, damage, 160, void (*)(const agd_world*, agd_entity, int32_t));
FIELD(agd_world, blast, 168, void (*)(const agd_world*, agd_vec3, double, int32_t));
FIELD(agd_world, launch, 176, bool (*)(const agd_world*, const agd_missile*));
FIELD(agd_world, impulse, 184, void (*)(const agd_world*, agd_entity, agd_vec3));
FIELD(agd_world, carry, 192, void (*)(const agd_world*, agd_entity, agd_vec3));
FIELD(agd_world, hurl, 200, void (*)(const agd_world*, agd_entity, double));
FIELD(agd_world, recoil, 208, void (*)(const agd_world*, double, double));
FIELD(agd_world, spend_ammo, 216, bool (*)(const agd_world*, int32_t));
FIELD(agd_world, place_pickup, 224, bool (*)(const agd_world*));
FIELD(agd_world, noise, 232, void (*)(const agd_world*));
FIELD(agd_world, sound, 240, void (*)(const agd_world*, const char*));
FIELD(agd_world, effect, 248, void (*)(const agd_world*, const char*, agd_vec3));
FIELD(agd_world, spark, 256, void (*)(const agd_world*, agd_vec3, agd_vec3, uint32_t, agd_color));
FIELD(agd_world, random, 264, uint32_t (*)(const agd_world*, uint32_t));
FIELD(agd_world, tick, 272, uint64_t);
FIELD(agd_world, probe, 280, void (*)(const agd_world*, agd_vec3, agd_vec3, double, agd_hit*));
FIELD(agd_world, beam, 288,
      void (*)(const agd_world*, agd_vec3, agd_vec3, double, uint32_t, agd_color));
FIELD(agd_world, stat, 296, double (*)(const agd_world*, agd_entity, const char*));
FIELD(agd_world, stat_limit, 304, double (*)(const agd_world*, agd_entity, const char*));
FIELD(agd_world, set_stat, 312, bool (*)(const agd_world*, agd_entity, const char*, double));
FIELD(agd_world, velocity, 320, agd_vec3 (*)(const agd_world*, agd_entity));
FIELD(agd_world, set_velocity, 328, void (*)(const agd_world*, agd_entity, agd_vec3));
FIELD(agd_world, gravity, 336, uint32_t (*)(const agd_world*, agd_entity));
FIELD(agd_world, set_gravity, 344, void (*)(const agd_world*, uint32_t));
FIELD(agd_world, spawn, 352, agd_entity (*)(const agd_world*, const char*, agd_vec3, double));
FIELD(agd_world, hud, 360, void (*)(const agd_world*, const char*, agd_color));
FIELD(agd_world, tell, 368, void (*)(const agd_world*, const char*));
FIELD(agd_world, states, 376, const agd_states*);

MAY_GROW_FROM(agd_state_info, 88);
FIELD(agd_state_info, size, 0, uint32_t);
FIELD(agd_state_info, sprite, 8, const char*);
FIELD(agd_state_info, is_bright, 16, bool);
FIELD(agd_state_info, ticks, 20, int32_t);
FIELD(agd_state_info, next, 24, int32_t);
FIELD(agd_state_info, action, 32, const char*);
// NOLINTBEGIN(modernize-avoid-c-arrays)
FIELD(agd_state_info, misc, 40, int32_t[2]);
FIELD(agd_state_info, args, 48, int32_t[8]);
// NOLINTEND(modernize-avoid-c-arrays)
FIELD(agd_state_info, given_args, 80, uint32_t);

MAY_GROW_FROM(agd_states, 96);
FIELD(agd_states, size, 0, uint32_t);
FIELD(agd_states, select, 4, int32_t);
FIELD(agd_states, deselect, 8, int32_t);
FIELD(agd_states, ready, 12, int32_t);
FIELD(agd_states, fire, 16, int32_t);
FIELD(agd_states, flash, 20, int32_t);
FIELD(agd_states, flags, 24, uint32_t);
FIELD(agd_states, ammo, 32, const char*);
FIELD(agd_states, ammo_per_shot, 40, int32_t);
FIELD(agd_states, has_own_ammo_per_shot, 44, bool);
FIELD(agd_states, bfg_ammo, 48, int32_t);
FIELD(agd_states, melee_range, 56, double);
FIELD(agd_states, get, 64, bool (*)(const agd_world*, int32_t, agd_state_info*));
FIELD(agd_states, thing_name, 72, const char* (*)(const agd_world*, int32_t));
FIELD(agd_states, sound_name, 80, const char* (*)(const agd_world*, int32_t));
FIELD(agd_states, act, 88, void (*)(const agd_world*, int32_t));
static_assert(AGD_WEAPON_RUNS_STATES == 4 && AGD_STATES_NO_THRUST == 1 && AGD_STATES_SILENT == 2 &&
              AGD_STATES_NO_AUTOFIRE == 4);

MAY_GROW_FROM(agd_sound, 32);
FIELD(agd_sound, size, 0, uint32_t);
FIELD(agd_sound, priority, 4, uint32_t);
FIELD(agd_sound, open, 8, void* (*)(const agd_host*, uint32_t));
FIELD(agd_sound, write, 16, bool (*)(void*, const int16_t*, uint32_t));
FIELD(agd_sound, close, 24, void (*)(void*));

MAY_GROW_FROM(agd_music, 40);
FIELD(agd_music, size, 0, uint32_t);
FIELD(agd_music, open, 8, void* (*)(const agd_host*, uint32_t));
FIELD(agd_music, play, 16, bool (*)(void*, const uint8_t*, uint32_t, bool));
FIELD(agd_music, render, 24, void (*)(void*, float*, uint32_t));
FIELD(agd_music, close, 32, void (*)(void*));
FIELD(agd_music, plays_recordings, 40, bool);

MAY_GROW_FROM(agd_state, 24);
FIELD(agd_state, size, 0, uint32_t);
FIELD(agd_state, version, 4, uint32_t);
FIELD(agd_state, save, 8, const char* (*)(void*));
FIELD(agd_state, load, 16, bool (*)(void*, uint32_t, const char*));

MAY_GROW_FROM(agd_host_audio, 40);
FIELD(agd_host_audio, size, 0, uint32_t);
FIELD(agd_host_audio, add_clip, 8,
      uint32_t (*)(const agd_host*, const int16_t*, uint32_t, uint32_t));
FIELD(agd_host_audio, play, 16, uint32_t (*)(const agd_host*, uint32_t, uint64_t, float, float));
FIELD(agd_host_audio, move, 24, void (*)(const agd_host*, uint32_t, float, float));
FIELD(agd_host_audio, play_music, 32, void (*)(const agd_host*, const uint8_t*, uint32_t, bool));
FIELD(agd_host_audio, play_recording, 40,
      void (*)(const agd_host*, const uint8_t*, uint32_t, bool));

MAY_GROW_FROM(agd_host_display, 16);
FIELD(agd_host_display, block_rows, 8, uint32_t (*)(const agd_host*));

MAY_GROW_FROM(agd_image_view, 16);
FIELD(agd_image_view, columns, 4, int32_t);
FIELD(agd_image_view, rows, 8, int32_t);
FIELD(agd_image_view, is_local, 12, bool);

MAY_GROW_FROM(agd_renderer_image, 24);
FIELD(agd_renderer_image, choose_samples, 8,
      void (*)(void*, const agd_image_view*, uint32_t*, uint32_t*));
FIELD(agd_renderer_image, render, 16, void (*)(void*, const agd_planes*, agd_color*));

MAY_GROW_FROM(agd_host_keys, 24);
FIELD(agd_host_keys, size, 0, uint32_t);
FIELD(agd_host_keys, bound_to, 8, const char* (*)(const agd_host*, const char*));
FIELD(agd_host_keys, has_releases, 16, bool (*)(const agd_host*));
FIELD(agd_host_keys, drop_guesses, 24, void (*)(const agd_host*));
FIELD(agd_host_keys, action_index, 32, int32_t (*)(const agd_host*, const char*));

MAY_GROW_FROM(agd_host_plugins, 40);
FIELD(agd_host_plugins, size, 0, uint32_t);
FIELD(agd_host_plugins, get, 8,
      bool (*)(const agd_host*, const char*, uint32_t, const agd_descriptor**, const agd_host**));
FIELD(agd_host_plugins, why_failed, 16, const char* (*)(const agd_host*, const agd_host*));
FIELD(agd_host_plugins, follow_with, 24, void (*)(const agd_host*, const char*));
FIELD(agd_host_plugins, mark_call, 32, void (*)(const agd_host*, const agd_host*));
FIELD(agd_host_plugins, restart_with, 40, void (*)(const agd_host*, const agd_argument*, uint32_t));

MAY_GROW_FROM(agd_host_saves, 56);
FIELD(agd_host_saves, size, 0, uint32_t);
FIELD(agd_host_saves, path, 8, const char* (*)(const agd_host*, const char*, uint32_t));
FIELD(agd_host_saves, written_at, 16, int64_t (*)(const agd_host*, const char*, uint32_t));
FIELD(agd_host_saves, read, 24,
      const char* (*)(const agd_host*, const char*, uint32_t, const char**));
FIELD(agd_host_saves, write, 32,
      const char* (*)(const agd_host*, const char*, uint32_t, const char*));
FIELD(agd_host_saves, remove, 40, const char* (*)(const agd_host*, const char*, uint32_t));
FIELD(agd_host_saves, set_aside, 48,
      const char* (*)(const agd_host*, const char*, uint32_t, const char**));
FIELD(agd_host_saves, list, 56,
      void (*)(const agd_host*, void (*)(void*, const char*, uint32_t, int64_t), void*));
FIELD(agd_host_saves, read_part, 64,
      const char* (*)(const agd_host*, const char*, uint32_t, int64_t, uint32_t, const char**));

MAY_GROW_FROM(agd_host_settings, 32);
FIELD(agd_host_settings, size, 0, uint32_t);
FIELD(agd_host_settings, describe, 8, const agd_option* (*)(const agd_host*, const char*));
FIELD(agd_host_settings, set, 16, const char* (*)(const agd_host*, const char*, const char*));
FIELD(agd_host_settings, bind, 24, const char* (*)(const agd_host*, const char*, const char*));

MAY_GROW_FROM(agd_rules_tick, 24);
FIELD(agd_rules_tick, size, 0, uint32_t);
FIELD(agd_rules_tick, held, 8, uint64_t);
FIELD(agd_rules_tick, pressed, 16, uint64_t);

MAY_GROW_FROM(agd_harm, 32);
FIELD(agd_harm, size, 0, uint32_t);
FIELD(agd_harm, target, 8, agd_entity);
FIELD(agd_harm, attacker, 16, agd_entity);
FIELD(agd_harm, amount, 24, int32_t);

MAY_GROW_FROM(agd_kill, 64);
FIELD(agd_kill, size, 0, uint32_t);
FIELD(agd_kill, victim, 8, agd_entity);
FIELD(agd_kill, killer, 16, agd_entity);
FIELD(agd_kill, kind, 24, uint32_t);
FIELD(agd_kill, name, 32, const char*);
FIELD(agd_kill, point, 40, agd_vec3);

MAY_GROW_FROM(agd_rules, 72);
FIELD(agd_rules, size, 0, uint32_t);
FIELD(agd_rules, create, 8, void* (*)(const agd_host*));
FIELD(agd_rules, destroy, 16, void (*)(void*));
FIELD(agd_rules, enter_level, 24, void (*)(void*, const agd_world*, const char*, uint32_t));
FIELD(agd_rules, tick, 32, void (*)(void*, const agd_world*, const agd_rules_tick*));
FIELD(agd_rules, harm, 40, void (*)(void*, const agd_world*, agd_harm*));
FIELD(agd_rules, kill, 48, void (*)(void*, const agd_world*, const agd_kill*));
FIELD(agd_rules, pickup, 56, void (*)(void*, const agd_world*, const char*));
FIELD(agd_rules, gravity, 64, void (*)(void*, const agd_world*, uint32_t));

MAY_GROW_FROM(agd_filter, 40);
FIELD(agd_filter, size, 0, uint32_t);
FIELD(agd_filter, create, 8, void* (*)(const agd_host*));
FIELD(agd_filter, destroy, 16, void (*)(void*));
FIELD(agd_filter, samples, 24, void (*)(void*, const agd_planes*));
FIELD(agd_filter, cells, 32, void (*)(void*, const agd_planes*, const agd_grid*, uint32_t));

MAY_GROW_FROM(agd_asset, 40);
FIELD(agd_asset, size, 0, uint32_t);
FIELD(agd_asset, origin, 4, uint32_t);
FIELD(agd_asset, name, 8, const char*);
FIELD(agd_asset, path, 16, const char*);
FIELD(agd_asset, label, 24, const char*);
FIELD(agd_asset, mod, 32, const char*);

MAY_GROW_FROM(agd_host_assets, 16);
FIELD(agd_host_assets, size, 0, uint32_t);
FIELD(agd_host_assets, each, 8,
      void (*)(const agd_host*, const char*, void (*)(void*, const agd_asset*), void*));

MAY_GROW_FROM(agd_mod, 96);
FIELD(agd_mod, size, 0, uint32_t);
FIELD(agd_mod, id, 8, const char*);
FIELD(agd_mod, name, 16, const char*);
FIELD(agd_mod, description, 24, const char*);
FIELD(agd_mod, version, 32, const char*);
FIELD(agd_mod, start, 40, const char*);
FIELD(agd_mod, folders, 48, const char*);
FIELD(agd_mod, checksum, 56, const char*);
FIELD(agd_mod, problem, 64, const char*);
FIELD(agd_mod, needs, 72, const char*);
FIELD(agd_mod, own_plugins, 80, const char*);
FIELD(agd_mod, is_in_play, 88, bool);
FIELD(agd_mod, is_episode, 89, bool);

MAY_GROW_FROM(agd_host_mods, 24);
FIELD(agd_host_mods, size, 0, uint32_t);
FIELD(agd_host_mods, each, 8,
      void (*)(const agd_host*, bool, void (*)(void*, const agd_mod*), void*));
FIELD(agd_host_mods, choose, 16, void (*)(const agd_host*, const char* const*, uint32_t));

} // namespace

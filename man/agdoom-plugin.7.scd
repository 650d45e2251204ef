agdoom-plugin(7)

# NAME

agdoom-plugin - writing rules, weapons, renderers, filters, sound backends and games for agdoom

# DESCRIPTION

A plugin is a shared object that exports one symbol, *agd_plugin_entry*, and links
to nothing of agdoom's. The interface is C11, so any language that can make such a
file will do. The game's own plugins use it too, and have no other way in.

This page shows the way. The comments in the headers under _include/agdoom_ are
the contract: they give each function's thread, and each pointer's owner.

*Plugins are trusted native code.* One runs in the game's process with all your
rights, from the moment that its file is loaded. Nothing confines it, not even
under *--check-plugin*.

# A FIRST PLUGIN

Six examples are installed in _share/doc/agdoom/examples_. Each is one C file
and a Meson project: *rules*, *weapon*, *renderer*, *filter*, *sound* and *mode*. Copy one, build it
and try it:

```
prefix=$(pkg-config --variable=prefix agdoom)
cp -r "$prefix"/share/doc/agdoom/examples/renderer .
cd renderer
meson setup build && meson compile -C build
agdoom --plugin-dir build --renderer stripes --set plugins.reload=true
```

If pkg-config does not find _agdoom.pc_, add its folder to *PKG_CONFIG_PATH*.

Leave the game running. In another terminal, change a colour in _stripes.c_ and
compile again: the game takes up the new build.

## What is in it

The example has some state and an option. Without those, a renderer is this
short. Call it _alarm.c_:

```
#include <agdoom/renderer.h>

static void render(void* self, const agd_planes* planes,
                   const agd_grid* grid) {
    (void)self;
    for (int32_t i = 0; i < grid->columns * grid->rows; ++i) {
        bool foe = planes->surface[i] == AGD_SURFACE_MONSTER;
        grid->cells[i] =
            (agd_cell){foe ? '!' : ' ', 0xFFFFFF, planes->color[i]};
    }
}

static const agd_renderer table = {
    .size = sizeof table,
    .samples_x = 1,
    .samples_y = 1,
    .render = render,
};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "alarm",
    .name = "Monsters as exclamation marks",
    .version = "1.0",
    .interface_id = AGD_RENDERER_INTERFACE,
    .functions = &table,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
```

The *entry* lists the plugins in the file. A *descriptor* gives one an id, by
which the config knows it, and says which interface its *table* of functions is
for. Set each *size*, and name the fields, so that all others are 0.

## Keeping it

Build it without Meson if you like, test it, and put it in your plugin folder:

```
cc -shared -fPIC $(pkg-config --cflags agdoom) alarm.c -o alarm.so
agdoom --check-plugin alarm.so
install -D alarm.so ~/.local/share/agdoom/plugins/alarm.so
```

Then name it in _~/.config/agdoom/config.toml_, or press F5 until it comes up:

```
[video]
renderer = "alarm"
```

A package installs it for all users, in *pkg-config --variable=plugindir agdoom*.
So does an example's *meson install*.

# LOADING

Every _.so_ file is loaded from *--plugin-dir*, *AGDOOM_PLUGIN_PATH*,
*plugins.path*, _$XDG_DATA_HOME/agdoom/plugins_ and the install's own folder, in
that order. The current folder is never searched. Of two plugins with one id, the
first stays, so yours can stand in for one of the game's.

These are explained in a warning, and skipped: a file that is no plugin, another
ABI version, an unknown interface, a table that is too short, a function that is
NULL, and an id that is taken. *--list-plugins* shows the rest.

A weapon, a rules plugin or a filter is on as soon as it is loaded, until *plugins.disabled*
names it. With *AGD_PLUGIN_OPTIONAL* in its descriptor's *flags*, it is off until *plugins.enabled*
or a mod names it.

Files are loaded at every start, so leave all work to *create* or *open*. In C++,
let no exception out, and link with a version script, since hidden visibility
still exports the library's templates:

```
{ global: agd_plugin_entry; local: *; };
```

# THE HOST

*create* and *open* get an *agd_host*, from _host.h_, which outlives the instance.

*Options*
	List them in the descriptor, each with a type, a default, a range and a sentence
	of help. The core validates them, shows them in *--print-config* under
	*[plugin.*_id_*]*, and hands them to *option_number* and *option_text*.

*Messages*
	Standard output is the screen, so use *log*. To fail, call *fail* with a message
	for the player, and then return NULL or false. Never call *exit*(3), and leave
	the signals alone.

*Files*
	*find_asset* looks in the mods, beside the player's config, beside the plugin, and
	among the game's assets.

*Extensions*
	*get_extension* gives the tables in _agdoom/ext_, or NULL for one that this core
	lacks.

|[ *Header*
:< *Offers*
|  ext/assets.h
:  Every layer's version of a file, to merge them
|  ext/audio.h
:  The mixer: clips, voices and songs
|  ext/keys.h
:  The keys that are bound to an action
|  ext/mods.h
:  The mods, for menus and saves
|  ext/plugins.h
:  The other plugins, for a game that runs weapons
|  ext/saves.h
:  Save slots, written so that a crash costs nothing
|  ext/settings.h
:  Changing the config, for an options menu

# RENDERERS

_renderer.h_. A renderer turns the game's picture into character cells, in one
call a frame. It asks for 1 to 4 samples across and down each cell, and gets five
planes of them:

|[ *Plane*
:< *Holds*
|  color
:  0xRRGGBB, already lit
|  depth
:  The distance in map units, 32 to the metre
|  light
:  How brightly it is lit, from 0 to 255
|  surface
:  What it is: sky, floor, brick, door, item, monster...
|  noise
:  A random byte that stays fixed to the surface

With them come the time, the camera, and which way is up. Fill every cell with a
glyph one column wide and two colours. A control or a wide character is shown as
U+FFFD, and cannot harm the screen. The core reduces the colours to what the
terminal has, and lays the HUD and the menus on top.

Only cells that change are sent. So take grain from *noise* rather than from
*rand*(3), and a view at rest costs nothing.

## Reloading

With *plugins.reload* on, a renderer's file is loaded again within half a second
of being rebuilt, options and all. The new instance starts before the old one
ends. If the new build cannot be loaded or cannot start, the old one stays, and
the screen says why. Earlier builds stay in memory until the game ends. A new id,
or a plugin of another kind, needs a restart. In C++, use the version script
above: without it, inline and template variables keep their first build's values.

For true pixels, add the extension in _ext/image.h_: the core then speaks the terminal's
protocol for you. _ext/display.h_ tells which block characters the terminal draws.

# FILTERS

_filter.h_. A filter is an effect that works on any renderer. Any number run, in the order of
their ids. Give one or both of these:

*samples*
	Changes the planes before the renderer sees them. This suits light and colour.

*cells*
	Changes the renderer's cells, under the HUD. This suits an effect by row or column, such
	as scan lines. A glyph that the renderer does not allow is put back. Under true pixels, each
	pixel comes as a cell.

# RULES

_rules.h_ and _world.h_. A rules plugin changes how Doom is played. Any number run, in the
order of their ids, and an instance lasts from level to level. Fill in only the calls that you want:
*enter_level*, *tick*, *harm* (whose *amount* you may change), *kill*, *pickup* and *gravity*.
This halves what the player takes from attackers, their own rockets included:

```
static void harm(void* self, const agd_world* world, agd_harm* harm) {
    (void)self;
    if (harm->target == world->wielder && harm->attacker != AGD_NO_ENTITY)
        harm->amount /= 2;
}

static const agd_rules table = {.size = sizeof table, .harm = harm};
```

Each call gets an *agd_world*, whose *wielder* is the player. It has all that a weapon can do, and:

|[ *To*
:< *Call*
|  Read and set health, armour, ammo and fuel
:  stat, stat_limit, set_stat
|  Read and set motion
:  velocity, set_velocity, gravity, set_gravity
|  Look, and set nothing off
:  probe
|  Add a thing
:  spawn
|  Show something
:  hud, tell, beam

For keys of its own, list *actions* in the descriptor, as a mode does, in any style but *COMMAND*.
They come to *tick* as bits, and the help screen, *[keys]* and scripts know them. The game uses
none of I, J, K, N, O and U; if another plugin has your key, the player is told.

Replays stay exact if you keep all state in the instance, and use no clock and no chance but
*random*. To have that state saved, and rolled back on a retry, offer _ext/state.h_.

# WEAPONS

_weapon.h_ and _world.h_. The Doom mode keeps the inventory, and raises, sways and
draws the weapon. The plugin gives its slot, its ammo and its text art, whose
format is in *agdoom-files*(5). Its *tick* is called 35 times a second while it is
in hand, and acts through an *agd_world*:

|[ *To*
:< *Call*
|  Find a target
:  aim, trace, probe, look_around, inspect
|  Hurt
:  damage, blast, launch
|  Move a body
:  impulse, carry, hurl, recoil
|  Be seen and heard
:  effect, spark, beam, sound, noise
|  Keep stock
:  spend_ammo, place_pickup
|  Roll dice
:  random

A missile looks like a *rocket*, *plasma*, *bfg_ball*, *fireball*, *green_plasma*
or *seeker*. Take every random number from *random*, and keep all state in the instance,
or a replay will go another way. To have that state saved, offer _ext/state.h_.

## Getting it into the player's hands

*A pickup of its own*
	Call *place_pickup* from *enter_level*, as the example does. Or give it a
	*pickup* number that a map's things use.

*From the start*
	Set *AGD_WEAPON_CARRIED_AT_START*.

*In another's place*
	Declare a text option named *replaces*. With "shotgun" as its default, or as the
	player's choice, your weapon gets the shotgun's slot and rank, and is found
	wherever a shotgun lies. That pickup keeps its look, and gives your
	*pickup_rounds*. A save with the shotgun opens with your weapon. A weapon that
	replaces the pistol starts with ammo only if it takes bullets.

When a weapon runs dry, the loaded one of highest rank comes up:

|[ *Id*
:[ *Slot*
:[ *Rank*
:< *Ammo*
|  plasma_rifle
:  6
:  70
:  cells
|  super_shotgun
:  3
:  60
:  shells
|  chaingun
:  4
:  50
:  bullets
|  shotgun
:  3
:  40
:  shells
|  pistol
:  2
:  20
:  bullets
|  chainsaw
:  1
:  10
:  none
|  rocket_launcher
:  5
:  5
:  rockets
|  bfg
:  7
:  3
:  cells
|  fist
:  1
:  1
:  none
|  gravity_gun
:  2
:  0
:  none

## Weapons that a patch has changed

_states.h_. The plugin with *AGD_WEAPON_RUNS_STATES* stands in for each of Doom's weapons that a
DeHackEd patch changes. It reads their states from the world's *states*, and names a *sprite* in
each tick in place of art. Ours is *patched*.

# SOUND AND MUSIC

_sound.h_. The core mixes. A backend only takes the mix to a device, with *open*,
*write* and *close*, as pairs of 16-bit samples at 44,100 a second. It has a
thread of its own and may block, but after three seconds the game goes on without
it. Choose it with *sound.backend*. With a *priority* over 0, *auto* tries it too.

_music.h_. A music plugin is given standard MIDI files, which may be broken, and
renders them as samples on another thread. With *plays_recordings* it is given Ogg,
FLAC, MP3 and WAV files instead. Of each kind, the first by id that opens is used.

# MODES

_mode.h_. A mode is a whole game. Start it with *--mode* _id_; the title menus of
the other games offer it too.

*Actions*
	List them in the descriptor, with their default keys. They become keys under
	*[keys]*, and words for *--script*. Most terminals never say that a key went up,
	so give each action the *style* that tells the core how to guess, and any *flags*.
	For typing, each key event also has its *text*.

*Time*
	*tick* comes at your *tick_rate*, with the actions that are held. With a rate of
	0 the game is driven by *event* alone, and costs nothing while it waits.

*Drawing*
	Put text on the frame's *overlay*, where a glyph may be two columns wide. For a
	picture, call *begin_view* and fill the planes; any renderer then works on it.

*Replays*
	Let only the seed and the actions decide the game, and never change it in
	*draw*. Then *--record* and *--script* work. Two extensions in _mode.h_ serve
	*--trace* and *--check*.

# TESTING

*agdoom --check-plugin* _file_ tries each plugin of the file in a child process,
and names the step at which anything went wrong. The exit status is 1 if it found
a flaw.

```
renderer stripes 1.0: Scan lines
flaw: while rendering 1x1 cells: it writes before the first cell
Plugins: 1. Steps: 28. Flaws: 1.
```

|[ *Kind*
:< *Is tried with*
|  Renderer, filter
:  Sizes from 1x1, unknown surfaces, and two instances at once
|  Weapon, rules
:  Targets or none, a save and load at each tick, damaged states, and a few seconds in the real game
|  Sound
:  Blocks of odd lengths, on the real device
|  Music
:  The same, and broken songs
|  Mode
:  Odd sizes, unknown events, and one game played three times

The first four are also tried with each option at each of its ends. Buffers
end at a page that cannot be touched, and inputs are read-only, so a slip of one
element is a crash. A crash, a call of *exit*(3), a step of over ten seconds, and
output on the screen are all flaws, and so is a failure to start. A sound or music
plugin that says why it cannot play on this machine gets only a note, as does a mode with no
trace whose frames differ.

The check runs in a temporary folder, without your config, saves or other plugins.
*--set* and *--config* apply.

If a plugin crashes in play, the terminal is restored and the message names it. To
debug one, leave the terminal out of it:

```
echo '70 forward fire' >run.txt
gdb --args agdoom --plugin-dir build --renderer stripes \\
    --headless --script run.txt --screenshot last.ans
```

# COMPATIBILITY

A plugin that was built for one release loads and works in every later one, with
no rebuild. So do its options in a config, and its state in a save.

- A struct that starts with *size* grows only at its end, and 0 in a new field
  means "as before". The core reads no more of your struct than your *size*.
- No other struct changes, nor does any constant or function.
- An enum or a set of flags may gain values. Its comment says what to do with one
  that you do not know.
- What is new and optional comes as a named extension. An interface that could not
  grow would get a new id, such as _agdoom.renderer/2_, beside the old one.

A plugin that is built with later headers loads in an earlier release too, which
ignores the fields that it does not know. Before you read a later field in one of
the core's structs, ask *AGD_HAS*.

Not promised are the look of the picture, the game's tuning, and that a script
plays the same game in another release.

# SEE ALSO

*agdoom*(6), *agdoom.toml*(5), *agdoom-files*(5), *agdoom-mod*(7)

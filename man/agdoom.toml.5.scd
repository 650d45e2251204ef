agdoom.toml(5)

# NAME

agdoom.toml - the config and the colour map of agdoom

# SYNOPSIS

_~/.config/agdoom/config.toml_

_~/.config/agdoom/color\_map.csv_

# DESCRIPTION

The config is TOML, and every key has a default. This is a whole one:

```
[video]
renderer = "pixel"

[keys]
fire = ["j", "ctrl"]
```

To start from all the keys, with a comment and a range for each:

```
mkdir -p ~/.config/agdoom
agdoom --print-config >config.toml && mv config.toml ~/.config/agdoom/
```

*--set video.gamma=1.2* beats the file, for one run.

The options menu writes each change into the config, and keeps its comments and
order. What comes from *--set*, *--renderer* or the F5 key is not written. If the
config is read-only, the change holds for that run.

An edit during play is applied within a second, even in a pause. Only the keys that
you changed are applied, and one that you removed goes back to its default. A
weapon's numbers and *ceiling_scale* wait for the next level. *[plugins]*, *[mods]* and a
weapon's *replaces* wait for a restart. A broken edit keeps all the old settings
and shows why.

Letter case, a byte-order mark, CRLF and UTF-16 make no difference, and a leading
_~_ is the home folder in any path. An unknown key is a warning, since it may belong
to a plugin that is away. A wrong value is an error. Both give their line and the
nearest valid word. A config keeps working in every later release.

# SETTINGS

Each is shown with its default.

## [video]

*renderer* = "gritty"
	The look: *gritty*, *block*, *red_mist*, *pixel*, *bitmap*, *ascii*, or the id of another
	plugin.

*colors* = "auto"
	Or *truecolor*, *256*, *16* or *mono*. *agdoom-terminal*(7) says how *auto* decides.

*glyphs* = "auto"
	Or *unicode*, or *ascii* for a terminal that cannot show blocks and lines.

*gamma* = 1
	From 0.5 to 3. Higher is brighter.

*fov* = 90
	The field of view, in degrees across, from 60 to 130. A wide window adds to it.

*flashes* = true
	When it is off, nothing flashes: not shots, wounds, pickups or the map's own
	lights. There is no dust either, and speed does not widen the view.

## [sound]

*backend* = "auto"
	Or *pulse*, *aplay*, *wav*, *null*, or the id of another plugin. See *SOUND*.

*volume* = 0.8
	Of the effects, from 0 to 1.

*music_volume* = 0.6
	From 0 to 1. At 0, no soundfont is loaded.

## [input]

*turn_speed* = 160
	Degrees a second, from 10 to 720.

*look_speed* = 90
	Likewise, up and down.

*always_run* = false
	Run unless the run key is held. Y switches it in the game.

*desktop_keys* = true
	In a terminal that reports no key releases, ask a local X server for them.
	*agdoom-terminal*(7) says which keys are looked at.

None of these changes what a script means. Under *--script* and *--record*, the two
speeds are their defaults.

## [keys]

Each action takes a key, or a list of keys. *agdoom*(6) and *agdoom-colosseum*(6)
list the actions with their defaults.

A key is named by its character, or is one of: space enter tab escape backspace
up down left right home end pageup pagedown insert delete shift ctrl alt, and f1
to f12. A key that you give to one action is taken from any that has it by
default. If two games have an action of one name, your keys for it hold in both.

## [ui]

*language* = "auto"
	Or *en* for English, or *ko* for Korean. *auto* follows the locale.

## [mods]

*enabled* = []
	The mods to play with, in order: installed ones by name, or full paths. *Mods* on the title
	menu sets it. One that is missing or broken is left out, with a warning.

*reload* = false
	For authors: show each edit of a map or a table in the running game.

## [plugins]

*path* = []
	More folders to load plugins from. Give each in full, or from _~_.

*disabled* = []
	The ids of plugins to leave out.

*enabled* = []
	The ids of optional plugins to switch on, such as "grapple". Any other is on once it is installed.

*reload* = false
	For authors: load a renderer again whenever its file is rebuilt.

# PLUGINS' SETTINGS

Each plugin has a table of its own. *agdoom --print-config* also shows those of
plugins that you have added.

## [plugin.doom]

*ceiling_scale* = 2.5
	How many times as tall rooms are made, from 1 to 8. With 1, maps are as they
	were drawn.

*automap_style* = "auto"
	Or *braille* or *ascii*. *auto* takes braille where the terminal should have it.

*iwad* = ""
	The game to play, as a path or a bare name; *Game* on the title menu sets it. It
	is passed over if the file is gone, if it lacks the map of *--warp*, and under
	*--iwad*, *--script*, *--record* or an add-on that has maps.

## [plugin.colosseum]

*enemy_animation* = true
	Whether enemies lunge when they attack.

## [plugin.grapple]

*range* = 1700
	The rope's length, in map units, from 128 to 4096.

*speed* = 640
	How fast it reels you in, from 100 to 1400.

*heaviest* = 100
	The most mass that it drags to you. An imp has 100.

## [plugin.pixel]

*blocks* = "auto"
	How finely a cell is divided: *halves*, *quadrants*, *sextants* or *octants*. *auto*
	takes the finest that the terminal is known to draw, by its name and version.

## [plugin.bitmap]

*size* = "auto"
	Or *320x200* or *640x400*: the picture's pixels, rounded to a whole number in each
	cell. *auto* takes the larger where they go by shared memory.

## [plugin.pulse]

*device* = ""
	The sink, if not the usual one. *pactl list short sinks* names them.

## [plugin.aplay]

*device* = "default"
	The ALSA device. *aplay -L* lists them.

## [plugin.wav]

*file* = "agdoom.wav"
	The file to write. It replaces an earlier WAV file, but no other kind.

## [plugin.music]

*soundfont* = ""
	An SF2 or SF3 file, if not the system's General MIDI soundfont.

# WEAPONS' SETTINGS

Lengths are map units, 32 to the metre, and speeds are units a second.

|[ *Key*
:[ *Range*
:< *Meaning*
|  damage
:  0 to 1000
:  Times a roll of a die; see below
|  pellets
:  1 to 100
:  In one shot
|  spread
:  0 to 45
:  Degrees that a pellet may stray to either side
|  range
:  16 to 4096
:  Its reach
|  speed
:  50 to 2000
:  Of what it sends
|  weight
:  0 to 4
:  Gravity's pull on its missile; a body has 1
|  recoil
:  0 to 1000
:  How fast a shot pushes you back in zero-G
|  blast
:  0 to 1024
:  The damage at its heart, and also its radius
|  rays
:  0 to 200
:  In the BFG's spray, each of 15 to 120
|  heaviest
:  0 to 10000
:  The most mass to lift; an imp has 100

The die has three sides for a pellet, eight for a missile and ten for a melee hit.

*[plugin.fist]*
	damage = 2, range = 64, recoil = 60

*[plugin.chainsaw]*
	damage = 2, range = 65

*[plugin.pistol]*
	pellets = 1, damage = 5, spread = 5.6, recoil = 25

*[plugin.gravity_gun]*
	range = 512, speed = 1000, recoil = 200, heaviest = 100

*[plugin.shotgun]*
	pellets = 7, damage = 5, spread = 5.6, recoil = 130

*[plugin.super_shotgun]*
	pellets = 20, damage = 5, spread = 11.2, recoil = 300

*[plugin.chaingun]*
	pellets = 1, damage = 5, spread = 5.6, recoil = 25

*[plugin.rocket_launcher]*
	damage = 20, speed = 700, weight = 0.3, recoil = 260, blast = 128

*[plugin.plasma_rifle]*
	damage = 5, speed = 875, weight = 0.3, recoil = 18

*[plugin.bfg]*
	damage = 100, speed = 875, weight = 0.2, recoil = 420, range = 1024, rays = 40

*[plugin.patched]*
	recoil = 100
	This one stands in for each weapon that a DeHackEd patch changes.

A weapon that you have added may have the key *replaces*. Set it to the id of
another, such as "shotgun", and it takes that one's place.

# SOUND

*sound.backend* is one of:

*auto*
	The first that works of *pulse* and *aplay*. If it is lost in play, the next is
	tried.

*pulse*
	PulseAudio, PipeWire or WSL. *plugin.pulse.device* names a sink.

*aplay*
	ALSA, through *aplay*(1). *plugin.aplay.device* names a device.

*wav*
	The file *plugin.wav.file*, by default _agdoom.wav_. It replaces an earlier WAV
	file, but no other kind. It starts afresh with each mode, and leaves out pauses.

*null*
	Silence.

If no backend works, or one stalls for three seconds, the game says so once and
goes on in silence. The log has each backend's reason.

*--headless* is silent unless a backend is named. Sound then passes in game time, so
this records a whole run at full speed, the same each time:

```
agdoom --headless --script run.txt --set sound.backend=wav
```

If that file cannot be written, the exit status is 1. A real device sets the pace
of the run.

Ogg, FLAC and MP3 need libsndfile. MIDI music needs FluidSynth and a soundfont, such as Debian's *timgm6mb-soundfont*.
*plugin.music.soundfont* names another SF2 or SF3 file. *sound.music_volume* is its
own volume, and at 0 nothing is loaded. Music pauses with the game. With no WAD,
the effects are synthesized and there is no music.

# THE COLOUR MAP

_color\_map.csv_ recolours characters in *gritty*, *block*, *red_mist* and *ascii*. A copy in the
config folder is used instead of the shipped one.

```
tile_char,ansi_code,description
"#",94,brick
w,46,slime
```

*ansi_code* is one of the terminal's 256 colours. The file may be as a
spreadsheet saves it: with semicolons or tabs, quotes, a title row, or its
columns in another order. A bad row is skipped, and *--check* names its line.

# SEE ALSO

*agdoom*(6), *agdoom-terminal*(7), *agdoom-mod*(7), *agdoom-plugin*(7)

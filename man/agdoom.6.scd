agdoom(6)

# NAME

agdoom - Doom in a terminal, with a jetpack and gravity that turns over

# SYNOPSIS

*agdoom* [_option_]... [_wad_]...

*agdoom* *--check* [*--json*] | *--check-plugin* _file_ | *--list-plugins*

*agdoom* *--print-config* | *--doctor* | *--help* | *--version*

# DESCRIPTION

agdoom plays Doom's WAD files in a terminal of 60 by 20 cells or more; 100 by 40
is the size that it is drawn for. You move as in Quake, fly with a jetpack, and
can switch gravity off or turn it over. Rooms are made two and a half times as
tall, to fly in.

It looks for IWADs, in any letter case, in the current folder, *DOOMWADDIR*,
*DOOMWADPATH*, _games/doom_ and _doom_ under each XDG data folder, and the games that
Steam and GOG have installed. That takes in Steam's other libraries, its Flatpak
and Snap, and under WSL the Windows side. With none, it starts a training level,
which is also on the main menu and teaches the rest.

It plays the first that it finds of Doom, Doom II, Plutonia, TNT, shareware Doom,
Freedoom's two phases and Chex Quest. The BFG Edition's IWADs play too. With
several, *Game* on the title menu chooses one and remembers it, unless the command
line names WADs.

Renderers, weapons, sound backends and whole games are plugins. A plugin is
trusted native code and runs with all your rights, so install only those whose
source you trust.

# KEYS

|[ *Key*
:[ *Action*
:< *Meaning*
|  W, S
:  forward, back
:  Move
|  A, D
:  strafe_left, strafe_right
:  Step aside
|  Left, Right
:  turn_left, turn_right
:  Turn
|  Up, Down
:  look_up, look_down
:  Look
|  T
:  turn_around
:  Turn around
|  R
:  lock_on
:  Face a monster
|  Shift
:  run
:  Run
|  Y
:  always_run
:  Run without Shift
|  Space
:  boost
:  Jetpack
|  V
:  descend
:  Thrust downward
|  Q
:  kick
:  Kick off a wall
|  F, Ctrl
:  fire
:  Fire
|  E, Enter
:  use
:  Doors, switches
|  B
:  zero_g
:  Zero-G, and back
|  X
:  flip
:  Inverted, and back
|  G
:  gravity
:  Next gravity
|  1 to 7
:  weapon1 to weapon7
:  Weapons
|  ], [
:  next_weapon, previous_weapon
:  Those with ammo
|  `
:  last_weapon
:  The one before
|  Tab
:  automap
:  The map
|  + or =, -
:  zoom_in, zoom_out
:  Its scale
|  P, M
:  map_pan, map_mark
:  Scroll it, mark it
|  F6, F9
:  quicksave, quickload
:  Slot 1
|  F5
:  next_renderer
:  Next look
|  F1, ?
:  help
:  Show the keys
|  Esc
:  menu
:  Pause

The actions' names are for *[keys]* in the config, and for scripts. *Options* in the
menu rebinds them too.

In menus, the arrows move and change, Enter chooses, and Esc goes back. Ctrl+C
quits and Ctrl+Z suspends. Leaving the window pauses the game, and pasted text does
nothing.

Do not hold Ctrl and Shift together, since Ctrl+Shift+W closes many terminals. F
fires without Ctrl, and Y runs without Shift.

## Key releases

The help screen says whether releases are reported. If they are, any keys can be
held together, and a key is named by its place on a US keyboard, whatever the layout.
Caps Lock and Num Lock change nothing: the keypad's digits are always its arrows.

*From the terminal*
	One with the kitty keyboard protocol or win32-input-mode reports them itself.

*From the desktop*
	In any other terminal on a local X server, such as GNOME Terminal, xterm or tmux,
	agdoom asks the server whether a key is still down. It looks only at keys that came
	through the terminal, and at Shift and Ctrl while its window has the focus and
	the game is not paused. The server is trusted once it confirms a press, and until
	it misses three in a row. *input.desktop_keys = false* turns all this off.

	X sees no key of a Wayland terminal. There, start the game with *--window*.

## Without releases

Over ssh and in a Wayland terminal, holds are inferred from key repeat. A short repeat
delay is crisper. The rules are these:

- A tap is a small step or turn, and a held key speeds up once it repeats. Letting go
  stops you.
- Quick taps turn further: three make 30 degrees, and six a corner. A tap toward a monster within 45
  degrees turns all the way to it.
- A held direction goes on after another key, until S or a new direction ends it. So does
  any W that you steer within half a second. A direction pressed while the first still
  repeats makes a diagonal. A reverses D at once, and W reverses S.
- After another key, a held F keeps firing at any monster in your sights, until none has
  been there for two seconds. Space climbs a little more, and hovers for a moment.
- Capitals run, and Ctrl with a key fires as well.

The layout is inferred from what you type: AZERTY once you walk with Z, and the German,
Russian, Greek, Hebrew, Arabic and Korean layouts by their characters. A character that
you bind yourself keeps its binding. A Hangul input method holds each letter back until
the next, so switch it off.

# GRAVITY

B switches to zero-G and X to inverted gravity, and each goes back to normal. G goes
round all three. Leaving normal costs a little fuel, and any other change is free.

*Normal*
	Hold Space to climb on the jetpack, and tap it to hover. It burns fuel, which
	comes back while the jet is off.

*Zero-G*
	The light turns blue, and you float off the floor. You thrust where you look, drift, and bounce off walls, floors and ceilings.
	Q beside a wall launches you off it, bent toward where you look.

*Inverted*
	The light turns violet. You walk on the ceiling, and the view is upside down. Left and right stay as
	they were.

The change is the whole level's. Missiles, debris, corpses and monsters that are
awake follow it; sleeping monsters and placed items stay put. A long fall stuns a
monster and hurts it, but never takes its last third of health, and it is braced
against the next for a while.

# PLAYING

*Weapons*
	1 is the fist and the chainsaw, 2 the pistol and the gravity gun, 3 the two
	shotguns, 4 the chaingun, 5 the rocket launcher, 6 the plasma rifle and 7 the
	BFG. Press a key again for its other weapon. In zero-G, recoil moves you. Your
	own blasts hurt half as much, so a rocket at your feet is a way up.

	The status bar shows the slots that you own, and all your ammo.

	The gravity gun lies near the start of each episode and needs no ammo. One shot
	seizes a barrel or a small monster, and the next throws it.

*Weak walls*
	Cracked walls, grates and secret doors give way to a blast, the chainsaw or
	enough gunfire. None is a way around a key.

*Aim*
	A shot is drawn to a monster close to the crosshair, and *> <* marks that monster.
	Missiles arc down, fly straight in zero-G, and arc up when inverted. One that is
	drawn to a monster is lobbed onto it; any other is yours to judge.

*Signs*
	A locked door or switch glows in its key's colour, an exit switch in green, and any
	other switch in turquoise. An exit, or a lock whose key you lack, also says so. Any other door has white lamps at its sides, unless it is a
	secret. Monsters turn crimson with distance.

*Lock-on*
	R turns you to the nearest monster in sight, even one behind you, and keeps you
	facing it, so that A and D circle it. R again takes the next. The lock ends when
	you turn or look by hand, or the monster dies or stays hidden.

*The map*
	It shows what you have seen: walls in white, steps in brown, doors in teal or
	their key's colour, weak walls in orange, teleports in violet and the exit in green. It is drawn in
	braille, or in ASCII on the Linux console, in a locale that is not UTF-8, or
	if *plugin.doom.automap_style* says so.

	P pauses the game, so that the arrows scroll the map. M sets a numbered mark in the
	middle, or clears the one there. Nine marks are kept.

*Choosing a level*
	*New game* lists every map of the WADs under *Choose a level*.

*Cheats*
	Type *iddqd* (no harm), *idfa* (weapons), *idkfa* (and keys), *idchoppers*, *idclip*
	or *idspispopd* (through walls), *iddt* (the whole map, then its things), *idmypos*,
	*idbehold* and one of V S I R A L (a power-up), or *idclev* or *idmus* and two digits
	(a level, or its song). A game in which a code has changed anything sets no record.
	Such codes are refused under *--script* and *--record*.

*Death*
	The level starts again, with what you carried into it. The pistol's key starts it
	with full health and a pistol instead. A level that ends while you are dead leads
	to a pistol start of the next, as its mapper meant.

*Renderers*
	F5 tries each in turn. *gritty* grains the walls with characters that suit their
	material. *block* is clean shading in ten steps. *red_mist* has a fog that rises
	from the floor. *pixel* is the sharpest in cells, and *bitmap* has true pixels; see
	*TERMINALS*. *ascii* keeps the whole screen to 7-bit characters, and
	reads with no colour: monsters are @ and M, items $, doors H and switches !.

# OPTIONS

Doom's own spellings work too: *-iwad*, *-file*, *-warp 1 1*, *-skill*,
*-loadgame*, *-nomonsters* and *-nosound*. A bare _wad_ is the IWAD if it is one, and
otherwise an add-on; see *ADD-ONS*.

## Game

*--mode* _id_
	The game to play. The default is *doom*. For *colosseum*, see
	*agdoom-colosseum*(6). Each game's title menu offers the others.

*--iwad* _file_
	The main WAD. A bare name is also looked for in the folders above.

*--file* _file_...
	Add-on WADs. A later one overrides an earlier one.

*--warp* _map_
	Start at *E1M1*, *MAP01*, *training*, or the text map in a _.toml_ file;
	*agdoom.toml*(5) has the format. Without *--iwad*, the first IWAD that has the
	map is played.

*--load* _slot_
	Go on from a save: 0 to 8, *auto*, *quick*, *interrupted* or *training*.

*--skill* _1-5_
	The default is 3. Skill 1 halves the damage that you take; 1 and 5 double ammo;
	at 5, monsters are faster and the dead come back.

*--nomonsters*, *--nosound*
	Leave them out.

*--seed* _n_
	The seed of the game's random numbers. The default is 1. The same seed and actions
	give the same game.

## Settings

*--window*
	Play in a new window of 100 by 40 cells, and return when it closes. The first of these
	that opens is used: kitty, foot, Ghostty, WezTerm; then Alacritty, GNOME Terminal, Konsole,
	Xfce's terminal or xterm, on X11 or XWayland so that releases are known; and last the
	desktop's own terminal. The desktop entry starts the game this way.

*--renderer* _id_
	Short for *--set video.renderer=*_id_.

*--config* _file_
	Read this file as the config, which *agdoom.toml*(5) describes.

*--set* _key_=_value_
	Override a key of the config.

*--plugin-dir* _folder_
	Load plugins from here as well.

## Replays

*--script* _file_
	Play the actions in a script, then quit. *agdoom-files*(5) has the format.

*--record* _file_
	Write what is played as a script. What is done in the menu is not part of it.
	Like *--script* and *--warp*, this skips the title screen.

*--trace* _file_
	Write the player's state as a line of JSON each tick.

*--headless*
	Use no terminal, and run the script as fast as possible.

*--size* _COLSxROWS_
	Draw at this size, up to 1000x500. Headless, the default is 100x40.
	Without this, a smaller terminal is asked to grow to 100x40.

*--screenshot* _file_
	Write the last frame: plain text for _.txt_, with colours for _.ans_.

## Reports

*--check* [*--json*]
	Load the config, the plugins and every map, and report their figures and flaws.

*--check-plugin* _file_
	Test a plugin in a child process, and report its flaws. See *agdoom-plugin*(7).

*--list-plugins*
	List the plugins and their files.

*--print-config*
	Print a complete, commented config with the present values.

*--doctor*
	Say what the terminal can do, and what to change.

*-h*, *--help*, *--version*
	Print a summary of these options, or the version.

# ADD-ONS

*agdoom* _some.wad_ picks the IWAD that the add-on is for, and starts at its first
map. That start leaves an earlier slot 0 alone, so you can load it from the menu.
With *--file*, the title screen comes first. An add-on for the other game says which
IWAD it needs.

The IWAD picked is the one that has the textures of the add-on's first map, and
id's rather than Freedoom. No Rest for the Living (_nerve.wad_), SIGIL and SIGIL II
are known by their files' names, and get their level names, par times and skies.

*Lumps*
	A later file's maps, textures, flats, sprites, sounds and music take the place
	of an earlier file's, one by one, through any of the usual markers or none.
	Pictures may be PNG, and patches may be tall. Boom's ANIMATED and SWITCHES are
	read. Of a DEHACKED lump, only level names, par times and story text are.

	Sounds are DMX at any rate, or uncompressed WAV, and songs are MIDI or MUS. A
	stub or an empty lump is silence. One in another format, such as Ogg, gives way
	to the one that it hides.

*Maps*
	Doom's and Boom's maps play, as do UDMF maps in the *doom* namespace. No nodes or
	blockmap is needed, and a REJECT table is obeyed. Boom's extended and generalized
	specials work, with its scrollers and conveyors; its friction, winds, deep water,
	translucency and transfers of light and sky do not. A card key shows as [R], a
	skull as (R), and both as {R}.

	A spare start is a voodoo doll: it crosses lines and takes things for you, and
	its harm is yours. Blasts and telefrags reach over a square of any height. The
	added headroom changes neither what crushes, nor where monsters fit or sound
	passes. Where Doom and Boom differ, a map with any of Boom's specials gets Boom's
	rule.

	A map in Hexen's format, or in another UDMF namespace, opens only for exploring.
	Its doors stand open, and its specials and scripts do not run.

*Flaws*
	A missing texture gives way to one with a like name, and a damaged lump to the
	one that it hides. Missing sides, sectors, line ends and starts are worked out
	from what is around them. *--check* and the log name each repair once, and
	whatever is not applied: other specials and things, DeHackEd's changes to the
	game, and lumps such as DECORATE and MAPINFO.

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

Music needs FluidSynth and a soundfont, such as Debian's *timgm6mb-soundfont*.
*plugin.music.soundfont* names another SF2 or SF3 file. *sound.music_volume* is its
own volume, and at 0 nothing is loaded. Music pauses with the game. With no WAD,
the effects are synthesized and there is no music.

# SAVES

Each game has nine slots. Slot 0 is written as each level starts, slot 1 by F6, and
any but 0 from the menu, under a name of up to 24 characters. If the terminal closes, or a signal or Ctrl+C ends the
game, it is saved where it stands in a slot of its own, *interrupted*. *Continue* on
the title screen loads the newest. A crash or a full disk while saving leaves the
earlier save whole.

*--script* and *--record* write no slot 0. Training and other text maps leave a
campaign's saves alone: a quick or interrupted save that would replace one goes to
the slot *training*. With *--headless*, a save that fails ends the run.

A game is its add-ons that have maps or, with none, its IWAD. So its saves are still
found when a WAD is renamed, moved or upgraded, when the order changes, and with or
without WADs of music or art. If a save's map has changed, you are offered that
level's start with what you carried into it, and a script takes the offer. A save of
release 1.0 tells a changed map only by its number of lines and sectors.

A save needs the plugins of the weapons that it carries. If it cannot be opened, a
message says why and the running game goes on. A save opens in every later release.
One from a later release is refused, and never written over.

# TERMINALS

agdoom asks the terminal what it can do, and waits 40 ms at most for the answers.
*--doctor* prints them. Ctrl+L draws the screen afresh.

*Colours*
	With *video.colors* at *auto*: none if *NO_COLOR* is set; truecolor if
	*COLORTERM*, *TERM* or the terminal itself claims it; 16 on the Linux console;
	otherwise 256. With 256, browns are mixed from shade characters.

*Characters*
	With *video.glyphs* at *auto*, ASCII stands in for blocks and lines if the
	locale is not UTF-8, or if blocks prove to be two columns wide. Without UTF-8
	the game's text is English.

*True pixels*
	*bitmap* needs the kitty graphics protocol or sixel, and so does not work in GNOME
	Terminal or tmux. On the same machine, kitty's images go by shared memory; otherwise they are
	PNG, and need about 12 Mbit/s. Where images cannot be shown, or under a third of them get
	through in time, it says why and draws in cells.

*Moving pictures*
	Only what changes is sent, and a moving picture's colours may be a few levels
	off. It is exact within about a second of coming to rest. Text is always right.

*Slow links*
	The terminal reports each frame's arrival. When it falls behind, the picture
	gets coarser and then frames are dropped, while the game keeps its speed.
	At 100x40, 2 Mbit/s with a round trip of 100 ms carries 33 frames a second. tmux and mosh answer for
	themselves, so behind them it is they that drop frames.

# TROUBLESHOOTING

Start with *--doctor* for the terminal, and *--check* for the config, the plugins
and the WADs.

*Only the training level starts*
	No IWAD was found. Install Freedoom, or name one with *--iwad*.

*You keep walking, or start slowly*
	The terminal reports no key releases; see *KEYS*. Start with *--window*, or
	shorten the repeat delay.

*The colours are coarse*
	Many terminals have truecolor and do not say so. Try
	*--set video.colors=truecolor*. tmux also needs
	*set -as terminal-features ',\*:RGB'*.

*The picture is torn into stripes, or full of boxes*
	The font lacks blocks, or draws them two columns wide. Try
	*--set video.glyphs=ascii*.

*It is too dark, or it flickers*
	Raise *video.gamma*, or turn off *video.flashes*. Both are in the options menu.

*Keys lag over ssh*
	Connect with *ssh -C*, whose compression lets two or three times the detail through.
	A smaller *--size* helps too. Fewer colours do little for the lag.

*There is no sound*
	The log has each backend's reason; see *SOUND*.

*It crashes*
	The terminal is restored, and the message names the plugin that was running.
	To play without it, remove its file and take its id out of the config. While
	the game has the terminal, standard error goes nowhere; add *2>*_file_ to keep it.

*The terminal is left in a mess*
	Only a kill that cannot be caught does this. Type *reset*.

# FILES

_$XDG_CONFIG_HOME/agdoom/config.toml_
	The config. A file beside it with the name of an asset, such as
	_doom/tuning.toml_ or _color\_map.csv_, is used in place of that asset.

_$XDG_DATA_HOME/agdoom/saves/GAME/save\_slot\_N.json_
	Saves. _GAME_ is the names of the WADs at the first save; it may be renamed.

_$XDG_DATA_HOME/agdoom/plugins/_
	Your own plugins.

_$XDG_STATE_HOME/agdoom/agdoom.log_
	The last run's warnings and errors.

The game finds its own plugins and assets, _lib/agdoom_ and _share/agdoom_, from
where the program is. So an installed tree can be moved as a whole.

# ENVIRONMENT

*DOOMWADDIR*, *DOOMWADPATH*
	A folder, and a colon-separated list of folders, that hold WADs.

*AGDOOM_PLUGIN_PATH*
	More plugin folders, in full and separated by colons.

*XDG_CONFIG_HOME*, *XDG_DATA_HOME*, *XDG_STATE_HOME*
	By default _~/.config_, _~/.local/share_ and _~/.local/state_.

*XDG_DATA_DIRS*
	More folders whose _games/doom_ and _doom_ may hold WADs.

*TERM*, *COLORTERM*, *NO_COLOR*, *LC_ALL*, *LC_CTYPE*, *LANG*
	See *TERMINALS*.

*DISPLAY*, *WAYLAND_DISPLAY*
	The desktop, for key releases and *--window*.

*LC_MESSAGES*
	The language, where *ui.language* is *auto*.

# EXIT STATUS

0 if all is well. 1 for a bad file or environment, an error under *--check*, or a
flaw under *--check-plugin*. 2 for bad usage. A signal or a crash ends the program
by that signal, once the terminal is restored.

# LIMITS

Past any of these
limits, a file is refused with a message:

|[ *What*
:< *Limit*
|  Text
:  1 MB for a config, 4 MB for an asset or a text map, 16 MB for a script
|  A config
:  10,000 values, with keys of 200 bytes
|  A save
:  64 MB, and 6 million values
|  Nesting
:  32 deep in TOML and JSON (16 in the colosseum's), and 1 in UDMF
|  A WAD
:  1 GB, with lumps of 64 MB and DEHACKED of 4 MB
|  All WADs
:  250,000 lumps, 2,000 maps, and 100,000 textures of a million patches
|  A map
:  500,000 lines or vertices, a million sides, 100,000 sectors and 50,000 things
|  Its lines
:  200 million units in all, 8,192 in a square of 128, and 32,768 in a row of such squares

A picture of over 4096 a side is left out, as are a level's pictures after the
first 24 million texels. A sound is cut off at 2 million samples, and a song over 8 MB
is not played. A terminal is used up to 1000x500 cells.

# SEE ALSO

*agdoom.toml*(5), *agdoom-files*(5), *agdoom-colosseum*(6), *agdoom-plugin*(7)

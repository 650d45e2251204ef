agdoom(6)

# NAME

agdoom - Doom in a terminal, with a jetpack and gravity that turns over

# SYNOPSIS

*agdoom* [_option_]... [_add-on_ | _mod_]...

*agdoom* *--check* [*--json*] | *--check-plugin* _file_ | *--list-plugins* | *--list-mods*

*agdoom* *--print-config* | *--doctor* | *--help* | *--version*

# DESCRIPTION

agdoom plays Doom's WAD files in a terminal of 60 by 20 cells or more; 100 by 40
is the size that it is drawn for. You move as in Quake, fly with a jetpack, and
can switch gravity off or turn it over. Rooms are made two and a half times as
tall, to fly in.

It has an episode of its own, *AntigravitY*, which needs no WAD. It also finds Freedoom, and
the Dooms that Steam and GOG have installed; with several, *Game* on the title menu chooses.
With none, a new player starts in a training level, which leads into the episode.

# EXAMPLES

*agdoom*
	Play, from the title screen.

*agdoom --window*
	The same, in a new window of the best terminal that is installed.

*agdoom* _some.zip_
	Play an add-on as it was downloaded, with the IWAD that it was made for; see *agdoom-wads*(7).

*agdoom* _moon.zip_ *--mod grapple*
	Play a mod, with a grappling hook.

*agdoom --mod classic --warp E1M1 --skill 4*
	Play Doom as its maps were drawn.

*agdoom --mode colosseum*
	Play the second game; see *agdoom-colosseum*(6).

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
|  H
:  grapple
:  The hook, where there is one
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

Where the terminal does not say that a key went up, as over ssh, a tap is a small step
and a held key goes on until S or a new direction. See *agdoom-terminal*(7).

# GRAVITY

B switches to zero-G and X to inverted gravity, and each goes back to normal. G goes
round all three. Leaving normal costs a little fuel, and more within three seconds of the last time. Any other change is free.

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

A map may have *zones*, behind curtains of light, where gravity is their own: violet
chevrons for inverted, amber ones for normal, and blue rings for zero-G. Behind red bars,
the jetpack or your switch does not work.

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
	from the floor. *pixel* is the sharpest in cells, and *bitmap* has true pixels, in some
	terminals. *ascii* keeps the whole screen to 7-bit characters, and
	reads with no colour: monsters are @ and M, items $, doors H and switches !.

# THE EPISODE

*AntigravitY* is first under *New game*, and its maps are *AG1* to *AG8*. Each lets you
use only some of your gear, and says which. Fuel comes back only on green pads. A red ceiling
burns, a blue one is safe, and the net under a gap sends you back. A chequered strip is a
checkpoint: after a death you start there, as you were but with 60 health at least.

Creepers keep to the ceiling. Skates hunt in zero-G, and are helpless under gravity. Within an
anchor's amber rain, gravity stays normal.

Any level that you finish, in any game, keeps your best time, and *Choose a level* shows it.
Par earns gold, and twice par silver. Cheats, *--nomonsters* and scripts set no record, and each
set of mods has its own.

# MODS

Put a mod's folder or ZIP in _~/.local/share/agdoom/mods_, and switch it on under *Mods*
on the title menu. Mods stack, and the later wins. A mod is data; *agdoom-mod*(7) shows how to
make one. These come with the game:

*classic*
	No jetpack, gravity switch, gravity gun, weak walls or extra headroom.

*grapple*
	The episode's hook, in every map. H throws it, and it reels you in and lifts you over a ledge. H in mid-swing
	flings you on. Hanging from it, H takes the next hold, V pays out rope to swing on, and
	Space lets go. A small monster is dragged to you.

A *plugin*, unlike a mod, is native code that runs with all your rights. Install only
those that you trust; see *agdoom-plugin*(7).

# SAVES

Each game has nine slots. Slot 0 is written as each level starts and at each checkpoint, slot 1 by F6, and
any but 0 from the menu, under a name of up to 24 characters. If the terminal closes, or a signal or Ctrl+C ends the
game, it is saved where it stands in a slot of its own, *interrupted*. *Continue* on
the title screen loads the newest. A crash or a full disk while saving leaves the
earlier save whole.

A save opens in every later release. It needs its WADs, its mods and its weapons' plugins,
and says which is missing.

# OPTIONS

Doom's own spellings work too, so the command line in an add-on's text file does: *-iwad*,
*-file*, *-merge*, *-deh*, *-bex*, *-warp 1 1*, *-skill*, *-loadgame*, *-complevel*, *-fast*,
*-respawn*, *-nomonsters*, *-nosound* and *-nomusic*. A bare WAD is the IWAD if it is one. Any other
WAD, patch or ZIP is an add-on, which starts at its first map. A folder, or a ZIP with a
_mod.toml_, is a mod.

## Game

*--mode* _id_
	The game to play. The default is *doom*. Each game's title menu offers the others.

*--iwad* _file_
	The main WAD. A bare name is also looked for in the folders that *agdoom-wads*(7) lists.

*--file* _file_...
	Add-on WADs, patches and ZIPs. A later one overrides an earlier one.

*--deh* _file_...
	DeHackEd patches, whatever their names.

*--mod* _mod_
	A mod's folder or ZIP, or an installed mod's name. It may be repeated.

*--warp* _map_
	Start at *E1M1*, *MAP01*, *training*, a mod's map, or a text map's file; see
	*agdoom-map*(5). Without *--iwad*, the first IWAD that has the
	map is played.

*--load* _slot_
	Go on from a save: 0 to 8, *auto*, *quick*, *interrupted* or *training*.

*--skill* _1-5_
	The default is 3. Skill 1 halves the damage that you take; 1 and 5 double ammo;
	at 5, monsters are faster and the dead come back.

*--fast*, *--respawn*
	Monsters are as fast as on skill 5, or come back as they do there.

*--complevel* _n_
	The engine that an add-on was made for: PrBoom's number, or *vanilla*, *boom*, *mbf* or *mbf21*.

*--nomonsters*, *--nosound*, *--nomusic*
	Leave them out.

*--seed* _n_
	The seed of the game's random numbers. The same seed and actions give the same game.
	The default is a fresh one, or 1 with *--script*, *--record* or *--headless*.

## Settings

*--window*
	Play in a new window of 100 by 40 cells, and return when it closes.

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
	Load the config, the plugins, the mods and every map, and report their figures and flaws.

*--check-plugin* _file_
	Test a plugin in a child process, and report its flaws. See *agdoom-plugin*(7).

*--list-plugins*, *--list-mods*
	List them, with their files.

*--print-config*
	Print a complete, commented config with the present values.

*--doctor*
	Say what the terminal can do, and what to change.

*-h*, *--help*, *--version*
	Print a summary of these options, or the version.

# TROUBLESHOOTING

Start with *--doctor* for the terminal, and *--check* for the config, the plugins
and the WADs. *agdoom-terminal*(7) has help with colours, fonts and lag.

*New game has only the episode*
	No IWAD was found. Install Freedoom, or name one with *--iwad*.

*You keep walking, or start slowly*
	The terminal reports no key releases. Start with *--window*, or
	shorten the repeat delay.

*It is too dark, or it flickers*
	Raise *video.gamma*, or turn off *video.flashes*. Both are in the options menu.

*There is no sound*
	The log has each backend's reason. Music needs FluidSynth and a soundfont.

*It crashes*
	The terminal is restored, and the message names the plugin that was running.
	To play without it, remove its file and take its id out of the config. While
	the game has the terminal, standard error goes nowhere; add *2>*_file_ to keep it.

# FILES

_$XDG_CONFIG_HOME/agdoom/config.toml_
	The config. A file beside it with the name of an asset, such as
	_doom/tuning.toml_ or _color\_map.csv_, changes that asset, as a mod's would.

_$XDG_DATA_HOME/agdoom/saves/doom-records_
	Best times.

_$XDG_DATA_HOME/agdoom/saves/GAME/save\_slot\_N.json_
	Saves. _GAME_ is the names of the WADs at the first save; it may be renamed.

_$XDG_DATA_HOME/agdoom/mods/_, _$XDG_DATA_HOME/agdoom/plugins/_
	Your own mods and plugins.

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

*LC_MESSAGES*
	The language, where *ui.language* is *auto*.

# EXIT STATUS

0 if all is well. 1 for a bad file or environment, an error under *--check*, or a
flaw under *--check-plugin*. 2 for bad usage. A signal or a crash ends the program
by that signal, once the terminal is restored.

# SEE ALSO

*agdoom.toml*(5), *agdoom-terminal*(7), *agdoom-wads*(7), *agdoom-mod*(7), *agdoom-map*(5), *agdoom-files*(5),
*agdoom-plugin*(7), *agdoom-colosseum*(6)

agdoom-files(5)

# NAME

agdoom-files - scripts, traces, saves, tables, sounds and art for agdoom

# SCRIPTS

Each line is a number of ticks, at 35 a second, and the actions held for them.
*agdoom*(6) lists the actions. *#* starts a comment.

```
35 forward run   # a second of running
1 fire
70               # two seconds of nothing
```

An action such as *use* or *gravity* acts when it goes down, so leave a tick
between two of them.

*forward* walks and *forward run* runs, whatever the config says.

A record from a terminal without key releases has a *?* after a move, turn,
look, *fire* or *boost* whose key may have been up already, as in *20 forward?*. It is done gently.

In a game that is driven by events, such as the colosseum, each count is one press
of the line's actions.

# TRACES

*--trace* writes one JSON object a tick, with *tick map state x y z vx vy vz angle
pitch gravity health armor fuel weapon ammo kills locked_on in_sight*. Lengths are map units, 32 to
the metre; speeds are units a second; angles are degrees, anticlockwise from
east; *z* is at the low end of the body. *state* is one of *playing dead finished
story over title*. *locked_on* is the name of a monster, or "", and *in_sight* counts those
that a lock-on could take.

# SAVES

*--script* and *--record* write no slot 0. Training and loose text maps leave a
campaign's saves alone: a quick or interrupted save that would replace one goes to
the slot *training*. With *--headless*, a save that fails ends the run.

A game is its add-ons and mods that have maps or, with none, its IWAD. So its saves are still
found when a WAD is renamed, moved or upgraded, when the order changes, and with or
without WADs of music or art. If a save's map has changed, you are offered that
level's start with what you carried into it, and a script takes the offer. A save of
release 1.0 tells a changed map only by its number of lines and sectors.

A save needs the plugins of the weapons that it carries. If it cannot be opened, a
message says why and the running game goes on. A save opens in every later release.
One from a later release is refused, and never written over.

A save is one JSON object.

|[ *Key*
:< *Holds*
|  format, version
:  "agdoom.doom" and 2
|  wads
:  The name, size and CRC-32 of each, the CRC-32 of its path, and those of an add-on's maps
|  mods, mods_with_maps
:  The id, name, version and checksum of each
|  patches
:  The names of the add-ons with DeHackEd changes
|  game
:  The level and its map's CRC-32, the skill, the seed, the save's name, and what was carried into the level; and the whole text of a text map
|  level
:  Sectors, changed lines, movers, scrollers, zones, events, plugins' states, and each component of each entity
|  checksum
:  The CRC-32 of the rest, with keys sorted and no spaces

To edit a save, remove its *checksum*. Every value is still checked for its type
and range, and one that is missing takes its default.

# TABLES

The game's rules are TOML files under _doom/_ among the assets, which a mod changes
key by key; see *agdoom-mod*(7). _tuning.toml_,
_specials.toml_, _campaign.toml_ and _materials.toml_ explain themselves. So does
_known\_wads.toml_, which has the level and episode names, par times and routes of id's WADs.

The files in _doom/things/_ group things by role: *player monster spawner missile
effect pickup barrel scenery*. An entry takes the keys that it lacks from the one
that it is *like*, except its *number*. A key that holds a table, such as *ranged*,
is inherited or replaced whole. Monsters that are alike, directly or through others, are
immune to each other's missiles.

|[ *Key*
:< *Meaning*
|  number
:  Its type in a map's list of things
|  dehacked
:  Its number in patches, which is not inherited
|  flags
:  More of Doom's and MBF21's, by the names that patches use
|  radius height health mass
:  Its body
|  solid hangs flies blurred
:  What they say
|  gravity
:  What it falls by while it lives, whatever the level's gravity is
|  swims
:  Its stride in zero-G; its ranged attack then works only there
|  pins
:  The *gravity* that it holds within a *radius*
|  casts
:  It gives the level each *gravity* of a list in turn, *every* so many seconds, at the cue of *cast*
|  tint
:  The colour that a far monster tends to, in place of red
|  guarded_by title
:  A monster while any of which lives it cannot be hurt; a name, under which its health is shown
|  counted
:  Toward the kills or items at the intermission; such a pickup is always taken
|  boss
:  Immune to splash damage, and heard everywhere
|  hasty hasty_speed
:  Faster on skill 5; a missile's speed there, if it is not twice the usual
|  doll
:  A voodoo doll, which sets off lines and is hurt as the player; the thing named *doll* stands on spare starts
|  trips_lines
:  A missile that sets off the lines that monsters can
|  stride
:  Units moved at each step of *chase*
|  pain_chance drops
:  From 0 to 1; a pickup
|  melee ranged
:  Attacks; see below
|  melee_frame
:  With *false*, patches see no close attack frame, as for the cacodemon
|  bursts
:  So many (*count*) of a thing (*into*), at its death's cue
|  last_death each_death
:  For a map or *any*, an effect and a tag
|  speed weight homing trail
:  Of a missile: units a second; its share of gravity; degrees a second; an effect
|  spray
:  Particles: color count speed size ticks glows
|  damage die blast
:  *damage* times a roll of one die; the blast's damage and radius
|  gives
:  health armor limit absorbs, rounds by ammo, fuel backpack key power seconds
|  sounds
:  By state; lump names without the DS, of which one is picked

An attack has *damage*, *die* and *sound*, which is all that *melee* uses. *ranged* is used from
*nearest* to *farthest* (2048 units, or any distance for a missile) with some *boldness*,
and has any of these parts: *bullets* with a *spread*; a *missile*, with
a *fan* of angles for each volley; a *charge* at a speed; a monster that it
*summons*. In place of them it may have an effect that *burns* its victim, with a *blast* and a *toss*.

The states *idle chase strike attack heal pain death gibs raise cast* each have an
animation of the *sprite*:

```
attack = "(METAL) AB:10 < C:4*! D:1?"
```

This shows A and B for 10 ticks each, with a sound, and then C and D over and
over from the *<*. A frame with no ticks stays for ever. *\** is at full
brightness, *!* is the cue at which an attack lands or a blast goes off, and at *?*
a monster stops if it has lost its target. *[NAME]* changes the sprite.

An animation may also do what a patch can. *#184* numbers its states from there, *@Look* names a
state's code pointer, and *>149* goes on to the state of that number. _dehacked.toml_ has the
weapons' states, and the pointers that are made of others.

# SKETCHES

_doom/sketches_ has the pictures that stand in for those that the WADs lack: _walls.toml_ and
_flats.toml_ by name, and _sprites.toml_ by the *frames* that each draws. Their letters are those of
_palette.toml_, a dot is clear, and each is *scale* units across. A flat must come to 64 by 64.

```
[wasp]
frames = "WASP:ABC"
scale = 4
rows = '''
w.w
yky
'''
```

*mirrored* names frames that are drawn the other way round, and a *centered* sprite has its
origin in its middle, as a missile should.

# SOUNDS

_doom/sounds.toml_ has a stand-in for each sound that the WADs may lack, named as its lump is without
the DS. _colosseum/sounds.toml_ has all of that game's. A sound is a sum of layers:

```
[PISTOL]
peak = 0.8
layers.crack = { wave = "noise", filter = 7000, filter_to = 700, length = 0.28 }
layers.thump = { wave = "sine", pitch = 240, pitch_to = 70, length = 0.12 }
```

*peak* is its level, from 0 to 1. *like* takes the keys that it lacks from another sound, and *speed*
plays it faster and higher, or slower and lower. A layer has these keys:

*wave*
	sine, square, saw or noise.

*pitch*, *pitch_to*
	In hertz, at its start and its end. Noise with a low pitch rumbles.

*filter*, *filter_to*, *resonance*
	A low-pass filter, in hertz. It rings with a resonance over 1.

*delay*, *length*, *attack*
	In seconds: before it starts, how long it lasts, and how long it swells.

*decay*
	0 holds its level, 1 fades evenly, and more dies sooner. The default is 2.

*flutter*
	Beats a second.

*gain*
	Its level beside the other layers.

# MUSIC

_doom/music.toml_ names the songs of the *title*, the *tally* (the intermission) and the *story*, and under *[maps]* each
map's. Of several names, the first that the WADs have is played. A map first takes the song that is
named after it, as D_E1M1 is. A map with no song borrows another's.

# TEXT ART

Weapons and the face are drawn in _.art_ files.

```
# A letter, its colour, and perhaps a background.
ink g 788290
ink f ffe070 c04010

# A name, and perhaps an offset in cells.
frame idle 2 0
|[##]|gggg|

# This starts from an earlier frame, and draws more over it.
frame fire
copy idle
frame fire 3 -1
|*|f|
```

A row is |_text_|_inks_|, with an ink letter for each character. A blank with no
ink is transparent, as is the background of an ink that has none.

A weapon's art has a frame *idle*, whose lower edge rests on the status bar, and
one for each of its poses. Draw it for a terminal of 100x40, where it has up to 50
columns and 16 rows. It is shrunk to fit a smaller view, and doubled in a terminal
of 170x63 or more. Half and quadrant blocks scale best. The cells round the
crosshair are never drawn. A frame *pickup* is how the weapon looks on the floor,
32 map units long, if the tables have no pickup for it.

_doom/face.art_ has the frames *healthy*, *angry*, *bleeding*, *swollen*, *critical* and
*dead*. They have 13 columns and 4 rows, and may use row -1 too. *grin*, *snarl*, *wince*,
*left* and *right* are drawn over a living face. A terminal of fewer than 30 rows has a
compact status bar, which uses frames of 9 columns and 3 rows, named *small\_healthy*
and so on. Without those, it shows the lowest three rows of the large face.

# LIMITS

Past any of these limits, a file is refused with a message:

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

A terminal is used up to 1000x500 cells. *agdoom-wads*(7) has the limits of WADs.

# SEE ALSO

*agdoom*(6), *agdoom-wads*(7), *agdoom-mod*(7), *agdoom-map*(5), *agdoom.toml*(5) for the colour map, *agdoom-plugin*(7)

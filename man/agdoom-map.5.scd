agdoom-map(5)

# NAME

agdoom-map - text maps, zones and events for agdoom

# DESCRIPTION

A text map is TOML. Play one with *agdoom* _hall.toml_, or put it in a mod, as
*agdoom-mod*(7) shows.

```
title = "The Hall"
grid = '''
#########
#@..D.z.X
#########
'''

[tiles]
"#" = { solid = true }
"X" = { solid = true, wall = "SW1LEVER", special = "exit:S1" }
"." = { ceiling = 96 }
"D" = { ceiling = 0, wall = "HATCH", special = "door:DR" }
"@" = { thing = "start" }
"z" = { thing = "zombieman", angle = 180 }
```

*grid* has north at the top, and at most 250 tiles a side. A space is solid, as is all
around it. Touching tiles of one character make one sector. */* and *\\* are angled walls
or edges, unless *[tiles]* defines them: each half continues the tiles beside it.

Lengths are map units, 32 to the metre, and angles are degrees, anticlockwise from east.
Textures and sounds come from the WADs, or else from the assets' sketches and synthesizer.
Any text for the player may instead be a key of _doom/strings_, such as "moon.welcome",
and in it {fire} stands for that action's key.

# THE MAP'S KEYS

*name*, *title*
	A short name, by default that of a mod's file, and a long one.

*next*, *secret_next*
	The maps that its exits lead to, with the inventory: a mod's, a WAD's, or a file
	beside this one. With none, the exit ends the campaign. A map with *pistol_start = true*
	is entered with nothing.

*par*, *story*, *music*
	Seconds, or "1:30"; text to show after the map; a song in _doom/music_ or a WAD's lump,
	or a list of which the first that is there is played.

*gravity*
	At the start: *normal*, *zero_g* or *inverted*.

*jetpack*, *gravity_switch*, *refill*
	With *false*, the jetpack or the player's own switch does not work, or fuel does
	not come back by itself. The thing *fuel_can* gives half a tank. With *true*,
	they work even under a mod such as *classic*.

*zero_g*
	With *false*, the player's switch only flips gravity.

*disabled*
	The ids of rules plugins that rest in this map, such as "grapple".

*wall*
	The texture of the tiles that name none, and of the map's edge. It is BRICK unless given.

*fuel*
	What the player starts with, of a tank of 100.

*sky*, *tile_size*, *ceiling_scale*
	A texture; 8 to 128, or 64; how many times as tall its rooms are made, in place of
	the player's setting, whose default is 2.5. Give 1 for the heights as you wrote them.

# TILES

A tile takes the keys that it lacks from the one that it is *like*.

|[ *Key*
:[ *Default*
:< *Meaning*
|  solid
:  false
:  A wall
|  wall, upper_wall
:  the map's
:  Its faces, and those above an opening
|  floor, ceiling
:  0, 128
:  Heights, before headroom is added
|  floor_flat, ceiling_flat
:  TILES, PANELS
:  F_SKY1 is open sky
|  light
:  192
:  0 to 255
|  special, target
:  none
:  What its faces do, and to which tag
|  tag, type
:  0
:  Its tag, and Doom's sector type
|  secret
:  false
:  It counts as a secret
|  hidden
:  false
:  A door that gives no sign of itself
|  weak
:  false
:  A wall that can be broken
|  blocks
:  none
:  Any of: monsters sound all
|  prompt
:  none
:  Text to show there
|  prompt_until, prompt_in
:  none
:  An event that ends it; its only gravity

## Things

A tile with the key *thing* holds one: *start*, *teleport_spot*, a weapon's id, or a name or
number from _doom/things_. It has these keys instead:

*on*, *angle*
	The tile under it, which is "." unless given, and the way that it faces. With
	*on = "around"* it takes the tile that is on most of its sides.

*skills*
	Such as "1 2" or "3-5".

*ambush*
	A monster that noise alone does not wake.

*ceiling*, *height*
	With *ceiling = true* it is on the ceiling, where a monster sleeps until it wakes.
	An item with a *height* hangs that far from its floor or ceiling.

*group*
	A name, for events.

## Specials

A *special* is an effect of _doom/specials.toml_ or an event, a colon, and a trigger; or
it is one of Doom's numbers. The trigger is *D* (used, and acts on the tile itself), *S* (used),
*W* (entered) or *G* (shot), and then *1* for once or *R* for repeatable. Add *+red*,
*+blue* or *+yellow* for a key, and *+monsters* if they may set it off too. All but *D* act on
the tiles whose *tag* is the *target*. A border has only one special, so keep a plain tile
between two that have them.

```
"B" = { ceiling = 0, wall = "HATCHBLU", special = "door:DR+blue" }
"L" = { floor = 96, ceiling = 192, special = "lift:DR" }
"T" = { floor_flat = "PAD", special = "teleport:WR", target = 3 }
"3" = { tag = 3 }
"t" = { thing = "teleport_spot", on = "3" }
```

The commonest effects are *door*, *open*, *close*, *lift*, *floor_to_lowest*, *stairs*, *crusher*,
*teleport*, *lights_on*, *exit* and *secret_exit*.

# ZONES

On a tile, *gravity* holds for every body there, whatever the level's is. So do *jetpack*,
*gravity_switch* and *refill*. A zone's edge is a curtain of light that shows which way things
fall beyond it, and is on the automap.

These effects change the tiles of their *target* or, with none, the whole level. A map's
change, unlike a player's, moves sleeping monsters and barrels too.

|[ *Effect*
:[ *Number*
:< *Does*
|  normal_gravity, zero_g, invert
:  7000, 7010, 7020
:  Sets gravity
|  toggle_zero_g, flip
:  7030, 7040
:  The same, or back to normal
|  zone_off
:  7050
:  Takes the zone away
|  jetpack_on, jetpack_off
:  7060, 7070
:  The jetpack
|  switch_on, switch_off
:  7080, 7090
:  The player's switch

```
"!" = { special = "invert:W1" }
"S" = { solid = true, wall = "SW1PANEL", special = "flip:SR", target = 7 }
"7" = { tag = 7, gravity = "normal" }
```

In a WAD, the number is the line special for W1; add 1 for WR, 2 for S1 and 3 for SR, and
for gravity 4 for G1 and 5 for GR. A UDMF sector may have *user_gravity* = "zero_g",
*user_no_jetpack* = true, *user_no_gravity_switch* = true and *user_ceiling_damage* = 10.

# PLATES

*on_floor* and *on_ceiling* make a tile's floor or ceiling act on what touches it. Unless the tile
names a flat, it gets one that shows this.

```
"%" = { on_ceiling = { damage = 20 } }
"P" = { on_floor = { launch = 450, push = 300, angle = 90 } }
"o" = { on_ceiling = { special = "open:S1", target = 4 } }
```

*damage*
	To players, monsters and barrels, at once and then about every second.

*launch*, *push*, *angle*
	A launch pad: units a second away from it, and along the angle. A launch of 250 rises
	100 units, and twice that rises four times as far.

*special*, *target*
	A switch, which is used (*S*), touched (*W*) or shot (*G*). With "teleport:WR" it is a
	net, which kills the monsters that fall in.
	It is used from 80 units straight above or below the eye, or from 160 by looking at it.

# EVENTS

An event is set off by time, by deaths, by another event, or by a tile that names it as its
special. A map may have 1,000.

```
[tiles]
"!" = { special = "trap:W1" }
"i" = { thing = "imp", group = "guards" }

[events]
trap = { spawns = "guards", say = "It is a trap!" }
cleared = { killed = "guards", does = "open", target = 4 }
pulse = { at = 10, every = 5, does = "flip" }
```

*at*, *killed*
	It is set off so many seconds into the level, or when all of a group are dead. With
	*health_left = 0.5*, that is when the group is down to half its health.

*times*
	It must be set off so many times, and the player is told how many are left.

*delay*, *every*
	Seconds until it happens, and between its repeats. One that repeats, and that nothing sets
	off, is a timer from the level's start.

*does*, *target*, *say*, *sound*
	An effect and its tag, text to show, and a sound to play. *teleport* moves the players.

*countdown*, *damage*
	The label of a clock that shows the time until it happens, or with *killed* how many
	are left; and harm to each player.

*checkpoint*
	With *true*, the game is saved, and a player who dies starts from there.

*spawns*
	A group, which is left out until then. Its monsters come awake, unless they are an *ambush*.

*starts*, *stops*
	Another event to set off, and one to cancel.

# SEE ALSO

*agdoom-mod*(7), *agdoom-files*(5), *agdoom*(6)

agdoom-mod(7)

# NAME

agdoom-mod - making and sharing a mod for agdoom

# DESCRIPTION

A mod is a folder, or a ZIP of one, laid out as the game's own assets are, in
_share/agdoom_. Only _mod.toml_ is needed. It is data, and never brings native code.

# A FIRST MOD

This goes from an empty folder to a mod that you can send to a friend. Start with
its name, its first map, and a plugin that it turns on:

```
mkdir -p moon/doom/things moon/doom/maps
cat >moon/mod.toml <<'END'
name = "Moon"
start = "crater"
plugins = ["grapple"]
END
```

Change a rule. Tables merge by key, so give only what differs:

```
cat >moon/doom/tuning.toml <<'END'
[movement]
gravity = 52
END
```

Add a monster, which is an imp but for what you say:

```
cat >moon/doom/things/wasp.toml <<'END'
[monster.wasp]
like = "imp"
number = 7001
flies = true
health = 20
END
```

Draw two maps. The first leads to the second, whose exit ends the campaign. In it,
the tiles *^* pull you to the ceiling, over the lava.

```
cat >moon/doom/maps/crater.toml <<'END'
title = "The Crater"
next = "dome"
grid = '''
 /......\\
/........\\
@.s.....w.X
\\......../
 \\....../
'''
[tiles]
"." = { floor_flat = "DUST", ceiling_flat = "F_SKY1" }
"X" = { solid = true, wall = "SW1LEVER", special = "exit:S1" }
"@" = { thing = "start" }
"s" = { thing = "shotgun" }
"w" = { thing = "wasp", angle = 180 }
END
cat >moon/doom/maps/dome.toml <<'END'
title = "The Dome"
story = "The Moon is quiet again."
grid = '''
...^^^^...
@..^^^^...X
...^^^^...
'''
[tiles]
"." = { ceiling = 64 }
"^" = { like = ".", gravity = "inverted", on_floor.damage = 10 }
"X" = { solid = true, wall = "SW1LEVER", special = "exit:S1" }
"@" = { thing = "start" }
END
```

Check it, and play it. With *mods.reload*, each edit that you save shows at once:

```
agdoom moon --check
agdoom moon --set mods.reload=true
```

Pack it. Your friend plays the ZIP as it is, or installs it, and then finds it
under *Mods* on the title menu:

```
zip -r moon.zip moon
agdoom moon.zip
install -D moon.zip ~/.local/share/agdoom/mods/moon.zip
agdoom --mod moon
```

# MOD.TOML

*name*
	For menus. The mod's id is its folder's or its ZIP's name, in lower case.

*description*, *author*, *version*
	Text, for people.

*start*
	Its first map, if it has a campaign. A mod that is named on the command line starts
	there, and *New game* lists it.

*episode*
	With *true*, an installed mod is always in play, as _mods/antigravity_ is. It lies beneath the
	game's own files, so it can only add to them, and its WADs and patches are left out. Its *plugins* run only in its own maps, and it
	shares the game's save slots.

*needs*
	The ids of installed mods that it builds on. They are laid beneath it, and it
	overrides them with no warning.

*plugins*
	The ids of installed plugins that it needs, and turns on. Without one, the mod is
	not played, and the player is told what to get.

*disabled*
	The ids of weapons, rules plugins and filters that it turns off.

# FILES

|[ *File*
:< *Holds*
|  doom/maps/\*.toml
:  Text maps, named for their files; see *agdoom-map*(5)
|  doom/things/\*.toml
:  Monsters, missiles, pickups and scenery
|  doom/tuning.toml
:  Movement, the jetpack, combat and skills
|  doom/specials.toml
:  Doors, lifts and other effects
|  doom/sounds.toml
:  Synthesized sounds
|  doom/sketches/
:  Pictures, in walls.toml, flats.toml and sprites.toml
|  doom/strings/en.toml
:  Text; ko.toml has the Korean
|  doom/music/\*.mid
:  Songs, for a map's *music*
|  \*.wad, \*.deh, \*.bex
:  Add-ons and patches, loaded by name, before those on the command line
|  weapons/\*.art
:  The weapons' looks
|  colosseum/
:  The other game's data; see *agdoom-colosseum-data*(5)

Any other asset may be there too. *agdoom-files*(5) has the formats, and the
game's own files are the best examples. Letter case in a file's name makes no difference.

# STACKING

Files lie in layers: the game's own, those beside the config, those beside a *--config*
file, the mods of *mods.enabled*, and last those on the command line, in order.

TOML tables merge by key, at any depth, and a value of *false* takes a key away, as in
*melee = false*. A later thing or effect takes a number from an earlier one. Maps, art
and songs do not merge: the top one is used. If two mods set one key or have one file,
the later counts, and the player is told of both places.

Beside a config, a table with at least half of the entries of the game's own is taken
for an edited copy. Each of its entries stands as it is written, and only those that
it lacks come from the game's.

# CHECKING

*--check* with a mod names the file and the line of each sprite, sound, texture, song,
map, string, teleport destination and target that is missing, and of each lock whose key
is not in its map. It also names files and keys that nothing reads, an exit that cannot be
reached even in flight, a monster with no room, and a *ranged* attack that fires nothing.

Under *mods.reload*, an edit of a mod, of a file beside the config or of the text map of
*--warp* starts the level again within a second. You stay where you were, and keep what
you carry, and set no record. If the edit is broken, the screen says why and the game goes on.

# SAVES

A save records its mods. One that is missing is named, and the save waits until it is
back. One that has changed, or is new, is named too, and the save opens if it still fits.
A save holds the text of its map, so an edit of that shows only in a new game.

A mod that has maps has save slots of its own.

# LIMITS

A mod may have 10,000 files, of 256 MB in all. A ZIP is read in memory. A link, a path
that leaves the mod, or a file with a password is refused. Hidden files are left out.

# SEE ALSO

*agdoom*(6), *agdoom-map*(5), *agdoom-files*(5), *agdoom-plugin*(7)

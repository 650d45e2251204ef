agdoom-files(5)

# NAME

agdoom-files - scripts, traces, text maps and text art for agdoom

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

# TRACES

*--trace* writes one JSON object a tick, with *tick map state x y z vx vy vz angle
pitch gravity health armor fuel weapon ammo kills*. Lengths are map units, 32 to
the metre; speeds are units a second; angles are degrees, anticlockwise from
east; *z* is at the low end of the body.

# TEXT MAPS

A text map is TOML. Play one with *agdoom --warp* _file.toml_.

```
name = "hall"
grid = '''
#########
#@..D.z.X
#########
'''

[tiles]
"#" = { solid = true }
"X" = { solid = true, wall = "SW1LEVER", special = 11 }
"." = { ceiling = 96 }
"D" = { ceiling = 0, wall = "HATCH", special = 1 }
"@" = { thing = 1 }
"z" = { thing = 3004, angle = 180 }
```

*grid* has north at the top, and at most 250 tiles a side. A space is solid.
*tile_size* is 64 unless given, and *sky* names a texture. Touching tiles of one
character make one sector.

[[ *Tile key*
:[ *Default*
:[ *Meaning*
|  solid
:  false
:  A wall
|  wall
:  BRICK
:  The texture of its faces
|  special, target
:  0
:  The line special of its faces, and the tag that it acts on
|  floor, ceiling
:  0, 128
:  Heights, before headroom is added
|  floor_flat, ceiling_flat
:  TILES, PANELS
:  F_SKY1 is open sky
|  light
:  192
:  0 to 255
|  type, tag
:  0
:  The sector's special and tag

A tile with the key *thing* instead holds the thing of that number, with the
keys *angle*, *ambush*, and *on*, which names the tile under it ("." unless
given). Thing 1 is the start. The numbers are Doom's, as listed in the assets'
tables. Textures come from the WADs, or else from the assets' sketches.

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

# SEE ALSO

*agdoom*(6)

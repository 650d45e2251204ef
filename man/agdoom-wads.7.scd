agdoom-wads(7)

# NAME

agdoom-wads - Doom's WADs, add-ons and DeHackEd patches in agdoom

# IWADS

agdoom looks for IWADs, in any letter case, in the current folder, *DOOMWADDIR*,
*DOOMWADPATH*, _games/doom_ and _doom_ under each XDG data folder, and the games that
Steam and GOG have installed. That takes in Steam's other libraries, its Flatpak
and Snap, and under WSL the Windows side.

It plays the first that it finds of Doom, Doom II, Plutonia, TNT, shareware Doom,
Freedoom's two phases and Chex Quest. The BFG Edition's IWADs play too. With
several, *Game* on the title menu chooses one and remembers it, unless the command
line names WADs.

# STARTING AN ADD-ON

*agdoom* _some.zip_ or _some.wad_ picks the IWAD that the add-on is for, and starts at its first
map. That start leaves an earlier slot 0 alone, so you can load it from the menu.
With *--file*, the title screen comes first. *Add-ons* on the title menu lists those in the
folders above.

A ZIP's WADs and patches are found in any folder and letter case, as are a loose DEHACKED and
UMAPINFO. If it holds alternatives, such as a deathmatch edition, you are told which was taken.
_some.zip/other.wad_ takes another, with the files that they share. A PK3 for ZDoom is refused.

The IWAD picked is the one that has the textures of the add-on's first map, and
id's rather than Freedoom. An add-on for the other game says which IWAD it needs. A mod that
leads to a WAD's map gets an IWAD that has it.
No Rest for the Living (_nerve.wad_), SIGIL and SIGIL II are known by their files' names.

*--check* names whatever a file uses that is not applied, such as DECORATE, and each
repair. If something that is left out may make a level unwinnable, you are told as it starts.

# LUMPS

A later file's maps, textures, flats, sprites, sounds and music take the place
of an earlier file's, one by one, through any of the usual markers or none.
Pictures may be PNG, and patches may be tall. Boom's ANIMATED and SWITCHES are read.

Sounds are DMX at any rate, and songs are MIDI or MUS. Either may also be WAV, Ogg, FLAC or
MP3. A stub or an empty lump is silence.

UMAPINFO gives routes, episodes, names, skies, music, par times, story text, endings and boss
actions. Its *levelpic* is not drawn. Without it, the same facts come from ZMAPINFO or
MAPINFO. MUSINFO and COMPLVL are read too.

A missing texture gives way to one with a like name, and a damaged lump to the
one that it hides. Missing sides, sectors, line ends and starts are worked out
from what is around them.

# MAPS

Maps for Doom, Boom, MBF and MBF21 play, in binary or in UDMF's *doom* namespace, as do ID24's
exits that reset the inventory. No nodes or blockmap is needed, and a REJECT table is obeyed. A
card key shows as [R], a skull as (R), and both as {R}. Where Doom and Boom differ, a map with
any of Boom's specials gets Boom's rule, unless *--complevel* says otherwise.

A spare start is a voodoo doll: it crosses lines and takes things for you, and
its harm is yours. Blasts and telefrags reach over a square of any height. The
added headroom changes neither what crushes, nor where monsters fit or sound passes.

With a jetpack and three gravities, a map's features mean this:

|[ *Feature*
:< *Acts*
|  Ice and mud
:  On the floor, in normal gravity
|  Wind
:  In full in the air and on the ceiling, at half on the floor, and not under water
|  Currents, conveyors
:  On the floor, and in deep water; you leave with their speed
|  Point pushers
:  At any height, on what they can see
|  Deep water
:  At the mapper's level; a false ceiling rises with the headroom
|  Killing floors
:  Only at a touch
|  Blocking lines
:  At any height
|  Friendly monsters
:  They are tinted blue, count as no kill, and draw neither aim nor lock-on

A map in Hexen's format, or in another UDMF namespace, opens only for exploring.
Its doors stand open, and its specials and scripts do not run.

# DEHACKED

A patch may be a DEHACKED lump, a _.deh_ or _.bex_ file on the command line, or such a file in
a ZIP or a mod. Patches apply in the order of their files. DeHackEd's, BEX's, MBF's, MBF21's and
DSDHacked's blocks, flags and code pointers all work, in any letter case. A bad line is skipped,
and *--check* gives its number, and names a thing's missing sprites and sounds. INCLUDE finds a patch beside a loose one.

*Things*
	A thing that a patch touches goes by Doom's rules: it is solid until *Fall*, it is picked up as
	whatever its sprite shows, and it slides, and what it throws falls, as in Doom. It follows the level's gravity as
	any other does, the gravity gun lifts it by its mass, and rules plugins see it.

*Weapons*
	A weapon is run from its states if a patch changes it or its missile, or an add-on replaces
	its sprites. It is then drawn from those sprites, and its settings in the config do not
	count. The time to raise and lower it is still the game's own, and MBF21's flags for
	switching weapons by themselves do nothing.

*Text*
	Level names, par times, story text, and the messages of pickups and locks are shown. Those
	messages stay the game's own under an IWAD that only rewords Doom's, as Freedoom does.

A save names the patches that it was made under, and each set of them has its own best times.

# LIMITS

Past any of these limits, a file is refused with a message:

|[ *What*
:< *Limit*
|  A ZIP
:  10,000 files, and 768 MB of WADs and patches
|  A WAD
:  1 GB, with lumps of 64 MB
|  All WADs
:  250,000 lumps, 2,000 maps, and 100,000 textures of a million patches
|  Map info
:  1 MB a lump, and 4 MB in all
|  DeHackEd
:  8 MB in all
|  A map
:  500,000 lines or vertices, a million sides, 100,000 sectors and 50,000 things
|  Its lines
:  200 million units in all, 8,192 in a square of 128, and 32,768 in a row of such squares

A picture of over 4096 a side is left out, as are a level's pictures after the
first 24 million texels. A sound is cut off at 2 million samples, and a MIDI song over 8 MB
is not played. A map may have 256 boss actions and 200,000 transfers.

Patches may have 200,000 states and 20,000 things, with a radius of up to 1,024. A thing that
passes through 1,000 states in no time stays in the last. A tick runs 20,000 actions, and 4 more
for each thing. Nothing more is spawned once a level has gained 10,000 things, nor a solid
one where 32 stand.

# SEE ALSO

*agdoom*(6), *agdoom-mod*(7), *agdoom-files*(5)

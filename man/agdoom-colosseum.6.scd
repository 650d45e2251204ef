agdoom-colosseum(6)

# NAME

agdoom-colosseum - Colosseum's Choice, a turn-based gladiator roguelike

# SYNOPSIS

*agdoom --mode colosseum* [*--load* 0] [*--seed* _n_]

# DESCRIPTION

Fight your way from an underground pit to the King's arena. Every move is a bet,
wounds last, and one defeat ends the run. The game is also on Doom's title menu.
It needs 80 by 24 cells, and draws larger figures from 96 by 32. The first fight
teaches the rules, and F1 sums them up.

# KEYS

|[ *Key*
:[ *Action*
:< *Meaning*
|  1 2 3
:  choice1 to choice3
:  Attack: safe, normal, risky
|  4 5 6
:  choice4 to choice6
:  Defend, likewise
|  Arrows, WASD
:  cursor_up cursor_down cursor_left cursor_right
:  Move, and see what a choice would do
|  Enter, Space
:  confirm
:  Choose
|  Esc, Backspace
:  cancel
:  Back, or to the settings
|  Tab
:  next_tab
:  Battle, Inventory, Settings
|  X, Delete
:  discard
:  Twice, to throw an item away
|  F1, ?
:  help
:  The rules

Any key skips an animation. Keys can be changed under *[keys]* in the config.

# BATTLE

You act, and then the enemy does. Its intent, with its value and its odds, is
shown before you choose.

|[ *Risk*
:[ *Success*
:< *Effect*
|  Safe
:  100%
:  50%
|  Normal
:  80%
:  100%
|  Risky
:  40%
:  200%

Each point of luck adds 1% to success. An attack deals that share of your attack.
A defence gives that share of your defence as armour, which absorbs damage; half
of what is left lasts into the next round. An enemy that defends has its armour
before you choose. An attack that succeeds may still be dodged, up to 50% of the
time.

A blow that your armour takes whole is *parried*, and leaves the enemy Vulnerable.
The enemy's attack grows by 12% each round, so you cannot defend for ever.

A weapon's statuses come only with a blow that draws blood. The number after a
status is the turns that it has left.

*Stun*
	Loses its turn, and until then cannot dodge.

*Bleed*
	Loses health as each of its turns starts, past any armour.

*Vulnerable*
	Takes half as much again from blows.

*No defence*
	Loses its armour, and cannot defend.

*Disarmed*
	Attacks at half strength.

Using a consumable from the Inventory takes no turn. Gear can be changed only
between fights.

# STAGES

Stages 1 to 12 are the underground pit, 13 to 24 the Colosseum, and from 25 the
King's arena. Every 12th is an elite, every 5th a shop and every 8th a rest, in
that order where they fall together.

A win pays gold, restores a tenth of your health, and offers one of three spoils.
An elite pays three times as much, restores all, adds to your full health, and
offers rare gear of the next tier. A rest heals 60%, or trains attack or defence.

You wear a weapon, armour, a shield and an accessory, and the bag holds ten more
items. Gear is Common, Uncommon, Rare, Epic or Legendary by its prefix; Unique
items and consumables have none. Gear that you buy is worn at once. What it
replaces goes in the bag, or is sold if the bag is full.

Beating stage 36 wins, and you may fight on against ever stronger enemies. A win at
your highest *ascension* level unlocks the next of eight, chosen with the class. Each adds a lasting
change to your stats or the enemies', on top of those below it.

# SETTINGS

*plugin.colosseum.enemy_animation*
	Whether enemies lunge.

*video.flashes*
	Whether blows flash the figures and shake the arena.

*ui.language*
	English or Korean.

The Settings tab writes these into the config.

# SAVES

The run is saved after each stage, and after every move and deal, so leaving takes
nothing back. A defeat deletes the run at once.

If the game is open in two windows, the run belongs to the one that last moved. At
its next move the other says so and goes back to the title, having saved nothing.

A save that cannot be read is reported, and renamed to
_save\_slot\_0.damagedN.json_. That includes one that names an item which your data
files no longer have. One from a later release is reported and left alone.

A run's luck comes from *--seed* and from how many runs you have started. Under
*--script* and *--record* nothing is saved, and only *--load* reads a save. In a script,
each count of an action is one press, and a line with no action lets animations
play; see *agdoom-files*(5).

# DATA

A file in _colosseum/_, in a mod or beside the config, changes the asset of its name; see
*agdoom-mod*(7). Lists merge by *id*: an entry with a known one changes only the keys that it has,
and with "removed": true takes that entry out. A run records its mods, and waits for one
that is missing. _tuning.toml_ has the numbers above, and _strings/_ the text.
*agdoom --mode colosseum --check* reads them all, and reports a mistake by file and
id. JSON may have comments, and keys in any letter case. A file may have 1 MB, nest
16 deep, and list 5,000 entries.

A _name_ is a text, or an object such as {"en": "Flail", "ko": "..."}. The _stats_
are the keys *health*, *attack*, *defense*, *luck* and *dodge*. *effects* is a list
of objects with *status* (stun, bleed, vulnerable, defense_forbidden, disarmed),
*chance*, *turns* and, for bleed, *damage*.

*items* in _items.json_
	*id*, *name*, *slot*, *tier*, *price* and *effects*. With a *rarity* of its own,
	an item takes no prefix. Gear has stats and a *look*: the part of the figure that
	shows it. A consumable has *heals* (in percent), *armor*, *damage* and *cures*.

*prefixes* in _items.json_
	*id*, *name*, *rarity*, the *slots* that it suits, a *percent* to add to the
	item's stats, and stats and *effects* of its own. Its health, attack, defense
	and bleeding are multiplied by the item's tier.

*enemies* in _enemies.json_
	*id*, *nickname*, *name*, *tier*, *elite*, its stats at the tier's first stage,
	*effects* and *look*. *moves* has a weight for each risk under *attack* and
	*defend*.

*players* in _players.json_
	*id*, *name*, *story*, stats, *gold*, *items* and *look*.

A fighter's *look* has the colours *cloth* and *skin*, and a *helmet*, *armor*,
*weapon* and *shield* from the art.

## Art

The _.pix_ files in _art/_ have these lines, and comments after *#*.

*ink* _letter_ _rrggbb_...
	A colour. Several are scattered at random. *cloth* or *skin* and a percentage
	take the wearer's colour.

*picture* _name_ [_x_ _y_]
	Starts a picture, anchored at that pixel. Each row after it starts with | and
	has a letter a pixel, or a dot for none.

*put* _name_ _x_ _y_ [_degrees_]
	Adds an earlier picture, turned anticlockwise. *over* is a put with a shadow.

*glow* _x_ _y_ _radius_ _rrggbb_
	Lights a scene.

*pose* _name_
	Starts a list of puts, from back to front. There, *helmet*, *armor*, *weapon* and
	*shield* stand for what is worn, such as *weapon.axe*, which must exist in both
	sizes. A picture named _name_@_pose_ replaces _name_ in that pose.

A scene needs the inks *sky* (from the top to the horizon) and *light* (808080 is
neutral), and the picture *floor*. It may have a repeated *wall*, a *middle*, and a
*subject* at the left. With ._height_ after its name, one of those three is for
scenes at least that high.

The sounds are in _colosseum/sounds.toml_; see *agdoom-files*(5).

# FILES

_$XDG_DATA_HOME/agdoom/saves/colosseum/save\_slot\_0.json_
	The run.

_$XDG_DATA_HOME/agdoom/saves/colosseum/save\_slot\_1.json_
	Your record, and the ascension levels that you have unlocked.

# SEE ALSO

*agdoom*(6), *agdoom.toml*(5), *agdoom-files*(5)

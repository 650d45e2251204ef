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
|  7 8 9
:  choice7 to choice9
:  Skills
|  0
:  choice0
:  A digit of a seed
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
|  B
:  bestiary
:  What you know of each enemy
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

A blow that your armour takes whole is *parried*: the enemy takes half of it, and is left
Vulnerable. A move that would parry, or win the fight, is marked with *!*.
The enemy's attack grows by 12% each round, so you cannot defend for ever.

A weapon's statuses come only with a blow that draws blood; the enemy's card gives its chances. The number after a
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

# PATTERNS

Each enemy repeats a pattern of moves. Some fly into a rage when badly hurt, and change it; every elite
has a pattern of its own, with such a second phase. The enemy's card shows the moves to come that you have
seen before, in any run, and the bestiary keeps them with their answers.

|[ *Move*
:< *Answer*
|  Wind-up
:  A Risky hit or a stun breaks it; or build armour, and parry what follows
|  Feint
:  It looks like a blow, but shows (?) for its odds. Attack; to defend leaves you Vulnerable
|  Counter
:  Attack with Safe, or not at all
|  Taunt, Bandage
:  Any hit stops it
|  Thrust
:  It goes through armour, so attack

# FAVOUR, SKILLS AND RELICS

The crowd gives two points of *favour* for a Risky move that works, and one for a parry, up
to ten. It lasts between fights, and pays for skills, for other spoils, and in some events.

A *skill* takes no turn, and most change the move that you then make. Each class starts with one of
its five, and can learn two more: from an elite, at a rest, or in an event.

A *relic* bends a rule for the rest of the run, and many work together. The Inventory lists yours.

# STAGES

Stages 1 to 12 are the underground pit, 13 to 24 the Colosseum, and from 25 the
King's arena. Every 12th is an elite. For each of the others you choose among two or three
routes, which include a shop at every 5th and a rest at every 8th.

*Fight*
	A win pays gold, restores a tenth of your health, and offers one of three spoils. One of
	them is better than what you wear, while there is any such.

*Challenge*
	The same against a stronger enemy, who also guards a relic.

*Elite*
	It pays three times as much, restores all, adds to your full health, and
	offers a relic, a skill and rare gear of the next tier.

*Event*
	Someone offers a trade. Its price, its gain and its odds are shown, and you may walk on.

*Rest*
	Heal 60%, train attack or defence, or study a skill.

You wear a weapon, armour, a shield and an accessory, and the bag holds ten more
items. Gear is Common, Uncommon, Rare, Epic or Legendary by its prefix; Unique
items and consumables have none. Gear that you buy is worn at once. What it
replaces goes in the bag; if that is full, you are asked before it is sold.

Beating stage 36 wins, and you may fight on against ever stronger enemies. A win at
your highest *ascension* level unlocks the next of eight, chosen with the class. Each adds a lasting
change to your stats or the enemies', on top of those below it.

# SEEDS

A new run draws a fresh seed, and shows it where you choose your class. Tab there types another in, and
*--seed* gives the first run's. One seed gives everyone the same run for the same choices, and
much the same routes for others. *Daily run* takes the date in UTC as its seed. *History* lists your last 200
runs, and plays any one's seed again.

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
files no longer have. One from a later release is reported and left alone. A run from release 1.0 is given the relics and skills
that it has missed, and has no seed to share.

Under *--script* and *--record* the seed is 1 unless one is given, nothing is saved, and only *--load* reads a save. In a script,
each count of an action is one press, and a line with no action lets animations
play; see *agdoom-files*(5).

# FILES

_$XDG_DATA_HOME/agdoom/saves/colosseum/save\_slot\_0.json_
	The run.

_$XDG_DATA_HOME/agdoom/saves/colosseum/save\_slot\_1.json_
	Your record, ascension levels, bestiary and history.

# SEE ALSO

*agdoom*(6), *agdoom-colosseum-data*(5) for mods, *agdoom.toml*(5), *agdoom-files*(5)

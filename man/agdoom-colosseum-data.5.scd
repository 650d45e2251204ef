agdoom-colosseum-data(5)

# NAME

agdoom-colosseum-data - the items, enemies, patterns, relics and events of Colosseum's Choice

# DESCRIPTION

A file in _colosseum/_, in a mod or beside the config, changes the asset of its name; see
*agdoom-mod*(7). Lists merge by *id*: an entry with a known one changes only the keys that it has,
and with "removed": true takes that entry out. A run records its mods, and waits for one
that is missing. _tuning.toml_ has the game's numbers, and _strings/_ its text.
*agdoom --mode colosseum --check* reads them all, and reports a mistake by file and
id. JSON may have comments, and keys in any letter case. A file may have 1 MB, nest
16 deep, and list 5,000 entries.

A _name_, *text* or *hint* is a text, or an object such as {"en": "Flail", "ko": "..."}. The _stats_
are the keys *health*, *attack*, *defense*, *luck* and *dodge*. *effects* is a list
of objects with *status* (stun, bleed, vulnerable, defense_forbidden, disarmed),
*chance*, *turns* and, for bleed, *damage*. A fighter's *look* has the colours *cloth* and *skin*,
and a *helmet*, *armor*, *weapon* and *shield* from the art.

# ITEMS AND FIGHTERS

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
	*effects*, *look* and *pattern*. In place of a pattern, *moves* has a weight for each risk under
	*attack* and *defend*, and the enemy then picks by chance.

*players* in _players.json_
	*id*, *name*, *story*, stats, *gold*, *items* and *look*.

# PATTERNS

*moves* in _patterns.json_
	*id*, *name*, *hint*, *deed* (attack, defend) and *risk*. *success* and *effect* take the
	place of that risk's. A blow may have *pierces*, and *effects* whose *damage* is in percent of the
	enemy's attack. A *trick* is *wind_up*, *feint*, *counter*, or *taunt*, which *heals* or adds *fury*, in percent.

*patterns* in _patterns.json_
	*id*, *name* and up to 3 *phases*. Each lists up to 8 *moves*, where "cut|swing" is either by
	chance. A later phase begins *below* a percentage of health, and may add *fury*.

```
{"patterns": [{"id": "bull", "name": "Bull", "phases": [
  {"moves": ["cut", "wind_up", "smash"]},
  {"below": 35, "fury": 30, "moves": ["swing", "cut"]}]}]}
```

# RELICS AND SKILLS

*relics* in _relics.json_ have *id*, *name*, *text* and up to 8 *perks*. *skills* in _skills.json_ also
have a *cost* in favour, a *class*, and *innate* if that class starts with it. A skill's perks
count only in the round in which it is used.

```
{"relics": [{"id": "burr", "name": "Burr", "text": "Safe hits disarm.",
  "perks": [{"when": "hit", "risk": "safe",
             "does": "afflict", "status": "disarmed"}]}]}
```

A perk may ask for the *risk* of your move, and *if* foe_bleeds, foe_vulnerable, or you are hurt to
half your health. Its *amount* is a percentage unless the table says otherwise.

*when* attack or defend, it *does*:

|[ odds, power
:< Adds to the move's success, or its effect
|  second_try
:  Rolls a failure again
|  power_from_armor
:  Adds that much of your armour to your attack
|  power_from_favor
:  Adds that much effect for each point of favour
|  pierce
:  Ignores armour and dodging
|  execute
:  Kills a foe that would be left with that much

*when* always:

|[ evade, keep_armor
:< Adds to your dodge, past its limit; to the armour that lasts
|  easy_parry
:  Parries with that much less armour
|  stack_bleeding, no_counter
:  The foe's bleeding adds up; it never counters
|  mercy
:  Spares you if you have that many points of favour

*when* use (of this skill), skill (of any), fight, hit, miss, slip, parry, dodge, wounded, or bleed (the foe's):

|[ strike, guard, heal
:< That much of your attack as damage, defence as armour, or health
|  drain
:  Heals that much of the damage that set it off
|  favor, focus
:  Points of favour; success for your next move
|  fury, calm
:  Adds to your attack for the fight; takes from the foe's fury
|  afflict, suffer
:  A *status* for *turns*, on the foe or on you; bleeding is that much of your attack

# EVENTS

*events* in _events.json_ have *id*, *name*, *text*, *look* and up to 3 *choices*. Each has a *name*, what
you *pay*, what you *gain*, and the *chance* of that. Either side may have *gold*, *life* (in percent of
full health), *favor*, stats and *relics*: so many to choose from, or as a price your oldest. A gain may
also have *skill*, *gear* or an *item*. Gold, health, attack and defense are multiplied by the tier.

# ART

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

# SEE ALSO

*agdoom-colosseum*(6), *agdoom-mod*(7)

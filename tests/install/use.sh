#!/usr/bin/env bash
# use.sh EXAMPLES: plays the agdoom on PATH, then builds each example against agdoom.pc, installs it
# and plays with it. It writes to the current folder and to the game's plugin folder.
set -euo pipefail
readonly examples=$1

fail() {
    echo "install: $*" >&2
    exit 1
}

# play SCRIPT [FLAG]...: leaves the last frame in screen.txt.
play() {
    printf '%b\n' "$1" >script
    rm -f screen.txt trace.json
    agdoom --headless --script script --screenshot screen.txt "${@:2}" ||
        fail "agdoom ${*:2} failed"
}

# holds FILE TEXT COMPLAINT
holds() { grep -qF -- "$2" "$1" || fail "$3; $1 ends with:"$'\n'"$(tail -c 3000 "$1")"; }

# last KEY N: the whole part of a number in the Nth tick from the trace's end.
last() { tail -n "$2" trace.json | sed -En "1s/.*\"$1\":(-?[0-9]+).*/\1/p"; }

# add KIND ID
add() {
    cp -r "$examples/$1" "$1"
    { meson setup --werror "$1/build" "$1" && meson install -C "$1/build"; } >"$1.log" 2>&1 ||
        fail "the example $1 does not build:"$'\n'"$(<"$1.log")"
    agdoom --check-plugin "$1/build/$2.so" >check.txt || fail "the example $1 has flaws: $(<check.txt)"
    rm -r "$1"
    agdoom --list-plugins | awk '{ print $1, $2 }' >plugins.txt
    holds plugins.txt "$1 $2" "the example $1 is not listed"
}

play '35 forward' --warp training --trace trace.json
holds screen.txt HEALTH "doom shows no status bar"
(($(last x 1) > $(last x 35))) || fail "the player does not walk"
play 1 --mode colosseum
holds screen.txt 'New' "the colosseum shows no menu"

add renderer stripes
play 1 --warp training --renderer stripes
holds screen.txt "$(printf '▀%.0s' {1..100})" "the example renderer draws no scan lines"

add weapon nailgun
play '25 forward\n35\n1 fire' --warp E1M1 --trace trace.json # it lies ahead of Freedoom's start
holds trace.json '"weapon":"nailgun"' "the example weapon cannot be picked up"
(($(last ammo 2) - $(last ammo 1) == 1)) || fail "the example weapon does not fire"

add rules bounty
add filter vignette
play 1 --warp training --mod classic --mod grapple
holds screen.txt 'Coins: 0' "the example rules write nothing on the HUD"

add sound raw
play '70 fire' --warp training --set sound.backend=raw
[[ -s agdoom.raw && $(tr -d '\0' <agdoom.raw | wc -c) -gt 1000 ]] ||
    fail "the example sound backend wrote no sound"

add mode snake
play '32 east' --mode snake
holds screen.txt '[][][]' "the example mode draws no snake"

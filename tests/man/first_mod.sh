#!/usr/bin/env bash
# first_mod.sh SOURCE_FOLDER AGDOOM: runs each command of the walk in agdoom-mod(7), in an empty
# folder. Wherever the reader would play the mod, a script plays it through instead.
set -euo pipefail
program=$(realpath "$2")
scratch=$(mktemp -d)
readonly program scratch
trap 'rm -rf "$scratch"' EXIT

sed -n '/^# A FIRST MOD/,/^# MOD.TOML/p' "$1/man/agdoom-mod.7.scd" |
    awk '/^```/ { inside = !inside; next } inside' | sed 's/\\\\/\\/g' >"$scratch/walk.sh"

export HOME=$scratch XDG_DATA_DIRS=$scratch
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME DOOMWADDIR DOOMWADPATH AGDOOM_PLUGIN_PATH
mkdir "$scratch/empty"
cd "$scratch/empty"

# Takes the shotgun, shoots the wasp, and leaves. Then it hooks across the lava, and leaves again.
printf '%s\n' '25 forward' '150 fire' '90 forward' '1 use' 40 '1 use' 10 \
    '1 grapple' 70 '120 forward' '1 use' 40 '1 use' 40 >"$scratch/run.txt"

traced() { grep -q -- "$1" "$scratch/trace" || { echo "agdoom ${*:2}: never $1" >&2 && exit 1; }; }

plays=0
agdoom() {
    if [[ $* == *--check* ]]; then
        "$program" "$@" | tee /dev/stderr | grep 'Warnings: 1. Errors: 0.' >/dev/null # There is no IWAD.
        return
    fi
    "$program" "$@" --headless --script "$scratch/run.txt" --trace "$scratch/trace"
    traced '"map":"CRATER".*"kills":1' "$@"
    traced '"map":"DOME".*"gravity":"inverted".*"weapon":"shotgun"' "$@"
    traced '"map":"DOME","state":"story"' "$@"
    ((++plays))
}

# shellcheck source=/dev/null
source "$scratch/walk.sh"
((plays == 3))

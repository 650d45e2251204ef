#!/usr/bin/env bash
# first_plugin.sh SOURCE_FOLDER AGDOOM COMPILER [FLAG]...: the renderer that agdoom-plugin(7) prints
# builds, without a warning if -Werror is given, and passes --check-plugin.
set -euo pipefail
scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT

sed -n '/^#include <agdoom/,/^```/p' "$1/man/agdoom-plugin.7.scd" | sed '$d' >"$scratch/alarm.c"
"${@:3}" -std=c11 -Wall -Wextra -shared -fPIC -I"$1/core/include" "$scratch/alarm.c" \
    -o "$scratch/alarm.so"
"$2" --check-plugin "$scratch/alarm.so"

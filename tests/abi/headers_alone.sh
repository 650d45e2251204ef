#!/bin/sh
# Each public header must compile with nothing before it, and twice over.
# Usage: headers_alone.sh INCLUDE_DIR COMPILER [FLAG...]
set -eu

include=$1
shift
for header in "$include"/agdoom/*.h "$include"/agdoom/ext/*.h; do
    echo "$header"
    printf '#include "%s"\n' "$header" "$header" |
        "$@" -I"$include" -Wall -Wextra -Wconversion -pedantic -fsyntax-only -
done

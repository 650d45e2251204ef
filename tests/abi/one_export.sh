#!/bin/sh
# A plugin that exports more than its entry can clash with another, and may never be unloaded.
# Usage: one_export.sh PLUGIN...
set -eu

: "${1:?name at least one plugin}"
for plugin in "$@"; do
    exported=$(nm --dynamic --defined-only --portability "$plugin" | cut -d' ' -f1)
    if [ "$exported" != agd_plugin_entry ]; then
        printf '%s must export agd_plugin_entry alone, but exports:\n%s\n' "$plugin" "$exported"
        exit 1
    fi
done

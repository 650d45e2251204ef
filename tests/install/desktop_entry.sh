#!/usr/bin/env bash
# desktop_entry.sh FILE: desktop-file-validate has nothing to say of it, not even a hint.
set -euo pipefail
readonly skipped=77

if ! command -v desktop-file-validate >/dev/null; then
    echo "desktop-file-validate is not installed"
    exit "$skipped"
fi
# Its status tells only of errors.
if ! remarks=$(desktop-file-validate "$1" 2>&1) || [[ -n $remarks ]]; then
    echo "$remarks"
    exit 1
fi

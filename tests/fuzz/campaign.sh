#!/usr/bin/env bash
# campaign.sh BUILD_FOLDER [SECONDS] [TARGET]...: fuzzes one target after another.
# Each has a folder under BUILD_FOLDER/targets, with its log, its findings, and a corpus that the
# next run goes on from.
set -euo pipefail

readonly build=$1 fuzzer=$1/tests/fuzz/fuzzer
shift
seconds=60
if [[ ${1-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi
targets=("$@")
((${#targets[@]} > 0)) || mapfile -t targets < <("$fuzzer")

# Freed memory is held back to catch its use, and counts toward the limit.
export ASAN_OPTIONS=${ASAN_OPTIONS-quarantine_size_mb=64}
LSAN_OPTIONS=suppressions=$(realpath "$(dirname "${BASH_SOURCE[0]}")")/known_leaks.txt
export LSAN_OPTIONS

status=0
for target in "${targets[@]}"; do
    folder=$build/targets/$target
    mkdir -p "$folder/corpus"
    if AGDOOM_FUZZ_TARGET=$target "$fuzzer" "$folder/corpus" -max_total_time="$seconds" \
        -rss_limit_mb=1024 -timeout=10 -print_funcs=0 \
        -artifact_prefix="$folder/" &>"$folder/log"; then
        echo "$target: $(grep -w DONE "$folder/log")"
    else
        status=1
        echo "$target: FAILED; see $folder/log"
        grep -E 'SUMMARY|what\(\)|Test unit written' "$folder/log" || true
    fi
done
exit "$status"

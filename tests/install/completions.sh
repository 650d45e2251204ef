#!/usr/bin/env bash
# completions.sh bash|zsh|fish COMPLETION GAME: what the shell itself offers for agdoom's flags.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
shell=$1
completion=$(realpath "$2")
game=$(realpath "$3")
readonly here shell completion game
readonly skipped=77 bash_completion=/usr/share/bash-completion/bash_completion

if ! command -v "$shell" >/dev/null || [[ $shell == bash && ! -f $bash_completion ]]; then
    echo "completion for $shell is not installed"
    exit "$skipped"
fi

scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# With its generated_completions there, fish does not start to make them from the whole manual.
mkdir -p bin home/.local/share/{doom,fish/generated_completions} wads work/more
ln -s "$game" bin/agdoom
touch home/.local/share/doom/shared.wad wads/{listed.wad,listed.txt} work/more/deep.wad \
    work/{lower.wad,UPPER.WAD,'two words.wad',notes.txt,arena.toml,mine.so}
cd work

# offers LINE: the words offered at the end of the line, each without any "key=" before it.
offers() {
    local -a ask
    case $shell in
    bash) ask=(bash "$here/offers.bash" "$bash_completion") ;;
    zsh) ask=(zsh -f "$here/offers.zsh") ;;
    fish) ask=(fish --no-config "$here/offers.fish") ;;
    esac
    env -i HOME="$scratch/home" PATH="$scratch/bin:$PATH" DOOMWADPATH="/nowhere:$scratch/wads" \
        XDG_DATA_DIRS=/nowhere LANG=C.UTF-8 TERM=dumb "${ask[@]}" "$completion" "agdoom $1" |
        sed -E 's/[=/]$//; s/.*[=/]//'
}

status=0

# expect LINE WORD...: each word is offered, but none that is marked with !.
expect() {
    local offered word found
    if ! offered=$(offers "$1"); then
        echo "$shell fails to complete 'agdoom $1'"
        exit 1
    fi
    for word in "${@:2}"; do
        found=''
        grep -qxF -- "${word#!}" <<<"$offered" || found='!'
        if [[ $found${word#!} != "$word" ]]; then
            echo "after 'agdoom $1', $shell should offer $word, and offers: ${offered//$'\n'/ }"
            status=1
        fi
    done
}

mapfile -t flags < <("$game" --help | grep -oP '^ {2,10}(-\w, *)?\K--[a-z-]+')
expect -- --help --doctor "${flags[@]}"
if ((${#flags[@]} < 20)); then
    echo "only these flags could be read from --help: ${flags[*]}"
    status=1
fi

wads=(lower.wad UPPER.WAD 'two words.wad' more listed.wad shared.wad '!notes.txt' '!listed.txt')
expect '' "${wads[@]}"
expect '--iwad ' "${wads[@]}"
expect '--file lower.wad more/' deep.wad '!lower.wad'
expect '--mode ' doom colosseum '!gritty' '!lower.wad'
expect '--renderer ' gritty red_mist '!doom'
expect '--renderer=r' red_mist '!block'
expect '--skill ' 1 5 '!6'
expect '-skill ' 1 5
expect '--warp ' training E1M1 MAP09 arena.toml '!lower.wad'
expect '--load ' quick 8
expect '--check-plugin ' mine.so '!notes.txt'
expect '--set ' video.gamma keys.fire plugin.doom.ceiling_scale '!lower.wad'
expect '--set video.colors=' auto 256 mono '!gritty'
expect '--set=input.always_run=t' true '!false'
expect '--set plugin.wav.file=no' notes.txt
exit "$status"

# Completion of agdoom for bash, with bash-completion.
# Plugins and settings are asked of the game, so that the player's own are offered too.
# shellcheck shell=bash

# With no state folder, the game leaves the log of its last run alone.
_agdoom_ask() { XDG_STATE_HOME=/dev/null "${words[0]/#\~\//$HOME/}" "$@" 2>/dev/null; }

_agdoom_plugins() { _agdoom_ask --list-plugins | awk -v kind="$1" '$1 == kind { print $2 }'; }

# A line for each setting: its key, then the values that it takes if they are few.
_agdoom_settings() {
    _agdoom_ask --print-config | awk '
        /^\[/ { table = substr($1, 2, length($1) - 2) }
        sub(/^# Takes one of: /, "") { gsub(/,|\.$/, ""); values = $0; next }
        /^[^#]/ && $2 == "=" {
            print table "." $1, ($3 ~ /^(true|false)$/ ? "true false" : values)
            values = ""
        }'
}

# Offers each word on standard input that starts with what was typed, in any letter case.
_agdoom_offer() {
    local word
    while read -r word; do
        if [[ ${word,,} == "${cur,,}"* ]]; then
            COMPREPLY+=("$word")
        fi
    done < <(tr ' ' '\n' | grep .)
}

# Those at the path typed, and those in the folders where the game looks for a bare name.
_agdoom_wads() {
    _filedir '@(wad|Wad|zip|deh|bex)'
    local folder file
    local -a folders data
    IFS=: read -ra folders <<<"${DOOMWADDIR-}:${DOOMWADPATH-}"
    IFS=: read -ra data \
        <<<"${XDG_DATA_HOME:-$HOME/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
    for folder in "${folders[@]}" "${data[@]/%//games/doom}" "${data[@]/%//doom}"; do
        [[ -d $folder ]] || continue
        while IFS= read -r file; do
            file=${file##*/}
            if [[ ${file,,} == *.wad && $file == "$cur"* ]]; then
                COMPREPLY+=("$file")
                compopt -o filenames 2>/dev/null
            fi
        done < <(compgen -f -- "$folder/")
    done
}

_agdoom_set() {
    if [[ $cur != *=* ]]; then
        _agdoom_offer < <(_agdoom_settings | awk '{ print $1 "=" }')
        compopt -o nospace 2>/dev/null
        return
    fi
    local -r key=${cur%%=*}
    cur=${cur#*=} # bash replaces only what follows the =
    case $key in
    *.file | *.soundfont | *.path) _filedir ;;
    *) _agdoom_offer < <(_agdoom_settings | awk -v key="$key" '$1 == key { $1 = ""; print }') ;;
    esac
}

_agdoom() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s || return

    case $prev in
    --mode) _agdoom_offer < <(_agdoom_plugins mode) ;;
    --mod)
        _filedir zip
        _agdoom_offer < <(_agdoom_ask --list-mods | awk '$2 == "on" || $2 == "off" { print $1 }')
        ;;
    --renderer) _agdoom_offer < <(_agdoom_plugins renderer) ;;
    --iwad | -iwad | --file | -file | -merge) _agdoom_wads ;;
    --deh | -deh | -bex) _filedir '@(deh|bex)' ;;
    --complevel | -complevel) _agdoom_offer <<<'vanilla boom mbf mbf21' ;;
    --warp | -warp)
        _filedir toml
        _agdoom_offer < <(echo training AG{1..8} E{1..4}M{1..9} MAP{01..32})
        ;;
    --load | -loadgame) _agdoom_offer < <(echo auto quick {0..8}) ;;
    --skill | -skill) _agdoom_offer < <(echo {1..5}) ;;
    --size) _agdoom_offer <<<'80x24 100x40 160x50' ;;
    --set) _agdoom_set ;;
    --config) _filedir toml ;;
    --plugin-dir) _filedir -d ;;
    --check-plugin) _filedir so ;;
    --screenshot) _filedir '@(txt|ans)' ;;
    --script | --record | --trace) _filedir ;;
    --seed) ;;
    *)
        if [[ $cur == -* ]]; then
            _agdoom_offer <<<'--help --version --mode --iwad --file --warp --load --skill
                --nomonsters --nosound --seed --renderer --config --set --plugin-dir --script
                --record --trace --headless --size --screenshot --check --json --check-plugin
                --mod --list-mods --list-plugins --print-config --doctor --window
                --deh --fast --respawn --complevel --nomusic'
        else
            _agdoom_wads
        fi
        ;;
    esac
}

complete -F _agdoom agdoom

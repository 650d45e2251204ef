#compdef agdoom
# Completion of agdoom for zsh.
# Plugins and settings are asked of the game, so that the player's own are offered too.

# With no state folder, the game leaves the log of its last run alone.
_agdoom_ask() { XDG_STATE_HOME=/dev/null ${game/#\~\//$HOME/} "$@" 2>/dev/null }

_agdoom_plugins() {
    local -a plugins=(${(f)"$(_agdoom_ask --list-plugins | awk -v kind=$1 '
        $1 == kind { id = $2; sub(/^[^ ]+ +[^ ]+ +[^ ]+ +/, ""); sub(/ +\/.*/, ""); print id ":" $0 }
    ')"})
    _describe -t plugins $1 plugins
}

# A line for each setting: its key, its help, and the values that it takes if they are few.
_agdoom_settings() {
    _agdoom_ask --print-config | awk '
        /^\[/ { table = substr($1, 2, length($1) - 2); help = "" }
        sub(/^# Takes one of: /, "") { gsub(/,|\.$/, ""); values = $0; next }
        sub(/^# /, "") { if (help == "") help = $0; next }
        $2 == "=" {
            if (help == "" && match($0, / # /)) help = substr($0, RSTART + 3)
            print table "." $1 "\t" help "\t" ($3 ~ /^(true|false)$/ ? "true false" : values)
            help = values = ""
        }'
}

_agdoom_set() {
    local -a expl settings=(${(f)"$(_agdoom_settings)"})
    local key=${PREFIX%%=*}
    if ! compset -P 1 '*='; then
        settings=(${${settings%$'\t'*}/$'\t'/:})
        _describe -t keys key settings -S =
    elif [[ $key == *.(file|soundfont|path) ]]; then
        _files
    else
        _wanted values expl value compadd -- ${=${(M)settings:#$key$'\t'*}##*$'\t'}
    fi
}

# Those at the path typed, and those in the folders where the game looks for a bare name.
_agdoom_wads() {
    local -a data=(${XDG_DATA_HOME:-~/.local/share} ${(s.:.)${XDG_DATA_DIRS:-/usr/local/share:/usr/share}})
    local -a folders=($DOOMWADDIR ${(s.:.)DOOMWADPATH} $^data/games/doom $^data/doom)
    local -a installed=($^folders/(#i)*.wad(N-.:t))
    _alternative 'files:WAD or mod:_files -g "(#i)*.(wad|zip|deh|bex)(-.)"' 'wads:installed WAD:compadd -a installed'
}

_agdoom_mods() {
    local -a mods=(${(f)"$(_agdoom_ask --list-mods | awk '$2 == "on" || $2 == "off" { print $1 }')"})
    _alternative 'mods:installed mod:compadd -a mods' 'files:mod:_files -g "(#i)*.zip(-.)"'
}

_agdoom_maps() {
    local -a maps=(training AG{1..8} E{1..4}M{1..9} MAP{01..32})
    _alternative 'maps:map:compadd -M "m:{a-z}={A-Z}" -a maps' 'files:text map:_files -g "*.toml(-.)"'
}

_agdoom() {
    local game=${(Q)words[1]}
    local skills='((1\:Stroll 2\:Skirmish 3\:Battle 4\:Slaughter 5\:No\ rest))'
    local slots='(auto quick 0 1 2 3 4 5 6 7 8)'
    local reports='(--check --check-plugin --list-plugins --list-mods --print-config --doctor)'

    # Doom's spellings, marked with !, are understood but not offered.
    _arguments -S \
        '(- *)'{-h,--help}'[print the flags]' \
        '(- *)--version[print the version]' \
        '--mode=[the game to play]:mode:{_agdoom_plugins mode}' \
        '--iwad=[the main WAD]: :_agdoom_wads' \
        '!-iwad: :_agdoom_wads' \
        '*--file=[add-on WADs, loaded in order]: :_agdoom_wads' \
        '!*-file: :_agdoom_wads' \
        '*--deh=[DeHackEd patches, applied in order]:patch:_files -g "(#i)*.(deh|bex)(-.)"' \
        '*--mod=[play with a mod]: :_agdoom_mods' \
        '(--load)--warp=[start at a map]: :_agdoom_maps' \
        '!-warp: :_agdoom_maps' \
        "(--warp)--load=[start from a saved game]:slot:$slots" \
        "!-loadgame:slot:$slots" \
        "--skill=[difficulty]:skill:$skills" \
        "!-skill:skill:$skills" \
        '--nomonsters[leave out the monsters]' \
        '--fast[monsters are as fast as on skill 5]' \
        '--respawn[monsters come back]' \
        '--complevel=[the engine that an add-on was made for]:engine:(vanilla boom mbf mbf21)' \
        '--nomusic[play without music]' \
        '--nosound[play in silence]' \
        "--seed=[seed of the game's chance]:number: " \
        '--renderer=[the look]:renderer:{_agdoom_plugins renderer}' \
        '--config=[read this file as the config]:config:_files -g "*.toml(-.)"' \
        '*--set=[override a config key]: :_agdoom_set' \
        '*--plugin-dir=[also load plugins from here]:folder:_files -/' \
        '--script=[play the actions in a script, then quit]:script:_files' \
        '--record=[write what is played as a script]:script:_files' \
        '--trace=[write the state as a line of JSON each tick]:trace:_files' \
        '--headless[use no terminal, and run as fast as possible]' \
        '--size=[draw at this size]:columns x rows:(80x24 100x40 160x50)' \
        '--screenshot=[write the last frame as .txt or .ans]:picture:_files -g "*.(txt|ans)(-.)"' \
        "$reports--check[load the config, the plugins and every map]" \
        '--json[with --check: report as JSON]' \
        "$reports--check-plugin=[check a plugin's file]:plugin:_files -g '*.so(-.)'" \
        '(--headless)--window[play in a new window of the best terminal installed]' \
        "$reports--list-plugins[list the plugins]" \
        "$reports--list-mods[list the mods]" \
        "$reports--print-config[print a complete, commented config]" \
        "$reports--doctor[say what the terminal can do, and what to change]" \
        '*: :_agdoom_wads'
}

_agdoom "$@"

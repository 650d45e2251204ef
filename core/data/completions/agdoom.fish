# Completion of agdoom for fish.
# Plugins and settings are asked of the game, so that the player's own are offered too.

# With no state folder, the game leaves the log of its last run alone.
function __agdoom_ask
    set -l game (string replace -r '^~/' $HOME/ -- (commandline -opc)[1])
    command -q $game; and env XDG_STATE_HOME=/dev/null $game $argv 2>/dev/null
end

function __agdoom_plugins -a kind
    __agdoom_ask --list-plugins | string replace -rf "^$kind +(\S+) +\S+ +(.*?) +/.*" '$1'\t'$2'
end

# What has been typed of a flag's value.
function __agdoom_typed
    commandline -ct | string replace -r -- '^--[a-z-]+=' ''
end

# Folders, and the files whose ending matches.
function __agdoom_files -a endings
    __fish_complete_path (__agdoom_typed | string unescape) | string replace -r '\t.*' '' |
        string match -rie -- "(?:/|\.(?:$endings))\$"
end

# Those at the path typed, and those in the folders where the game looks for a bare name.
function __agdoom_wads
    __agdoom_files 'wad|zip|deh|bex'
    set -l data (string split -n : -- $XDG_DATA_HOME; or echo ~/.local/share) \
        (string split -n : -- $XDG_DATA_DIRS; or printf '%s\n' /usr/local/share /usr/share)
    for folder in $DOOMWADDIR (string split -n : -- $DOOMWADPATH) $data/games/doom $data/doom
        for file in $folder/*
            string replace -rfi '.*/(.*\.wad)$' '$1\tInstalled WAD' -- $file
        end
    end
end

function __agdoom_mods
    __agdoom_files zip
    __agdoom_ask --list-mods | string replace -rf '^(\S+) +o(?:n|ff) .*' '$1'
end

# The keys, or after an = the values of that key.
function __agdoom_set
    set -l typed (__agdoom_typed | string split -m 1 =)
    set -l key ''
    set -q typed[2]; and set key $typed[1]
    if string match -rq '\.(file|soundfont|path)$' -- $key
        printf '%s\n' $key=(__fish_complete_path $typed[2])
        return
    end
    __agdoom_ask --print-config | awk -v wanted=$key '
        /^\\[/ { table = substr($1, 2, length($1) - 2); help = "" }
        sub(/^# Takes one of: /, "") { gsub(/,|\\.$/, ""); values = $0; next }
        sub(/^# /, "") { if (help == "") help = $0; next }
        $2 == "=" {
            if (help == "" && match($0, / # /)) help = substr($0, RSTART + 3)
            if (wanted == "") print table "." $1 "=\\t" help
            if (wanted == table "." $1) {
                count = split($3 ~ /^(true|false)$/ ? "true false" : values, each, " ")
                for (i = 1; i <= count; i++) print wanted "=" each[i]
            }
            help = values = ""
        }'
end

complete -c agdoom -f
complete -c agdoom -a '(__agdoom_wads)'
complete -c agdoom -l help -s h -d 'Print the flags'
complete -c agdoom -l version -d 'Print the version'

complete -c agdoom -l mode -x -a '(__agdoom_plugins mode)' -d 'The game to play'
complete -c agdoom -l iwad -o iwad -x -a '(__agdoom_wads)' -d 'The main WAD'
complete -c agdoom -l file -o file -x -a '(__agdoom_wads)' -d 'Add-on WADs, loaded in order'
complete -c agdoom -l deh -o deh -o bex -x -a '(__agdoom_files "deh|bex")' -d 'DeHackEd patches'
complete -c agdoom -l mod -x -a '(__agdoom_mods)' -d 'Play with a mod'
complete -c agdoom -l warp -o warp -x -d 'Start at a map' \
    -a 'training AG(seq 8) E(seq 4)M(seq 9) MAP(seq -w 32) (__agdoom_files toml)'
complete -c agdoom -l load -o loadgame -x -a 'auto quick (seq 0 8)' -d 'Start from a saved game'
complete -c agdoom -l skill -o skill -x -d Difficulty \
    -a '1\tStroll 2\tSkirmish 3\tBattle 4\tSlaughter 5\tNo\ rest'
complete -c agdoom -l nomonsters -d 'Leave out the monsters'
complete -c agdoom -l fast -d 'Monsters are as fast as on skill 5'
complete -c agdoom -l respawn -d 'Monsters come back'
complete -c agdoom -l complevel -x -a 'vanilla boom mbf mbf21' -d "The add-on's engine"
complete -c agdoom -l nomusic -d 'Play without music'
complete -c agdoom -l nosound -d 'Play in silence'
complete -c agdoom -l seed -x -d "Random seed"

complete -c agdoom -l renderer -x -a '(__agdoom_plugins renderer)' -d 'The look'
complete -c agdoom -l config -x -a '(__agdoom_files toml)' -d 'Read this file as the config'
complete -c agdoom -l set -x -a '(__agdoom_set)' -d 'Override a config key'
complete -c agdoom -l plugin-dir -x -a '(__fish_complete_directories (__agdoom_typed))' \
    -d 'Also load plugins from here'

complete -c agdoom -l script -rF -d 'Play the actions in a script, then quit'
complete -c agdoom -l record -rF -d 'Write what is played as a script'
complete -c agdoom -l trace -rF -d 'Write the state as a line of JSON each tick'
complete -c agdoom -l headless -d 'Use no terminal, and run as fast as possible'
complete -c agdoom -l size -x -a '80x24 100x40 160x50' -d 'Draw at this size'
complete -c agdoom -l screenshot -x -a '(__agdoom_files "txt|ans")' \
    -d 'Write the last frame as .txt or .ans'

complete -c agdoom -l check -d 'Load the config, the plugins and every map'
complete -c agdoom -l json -d 'With --check: report as JSON'
complete -c agdoom -l check-plugin -x -a '(__agdoom_files so)' -d "Check a plugin's file"
complete -c agdoom -l list-plugins -d 'List the plugins'
complete -c agdoom -l list-mods -d 'List the mods'
complete -c agdoom -l print-config -d 'Print a complete, commented config'
complete -c agdoom -l window -d 'Play in a new window of the best terminal installed'
complete -c agdoom -l doctor -d 'Say what the terminal can do, and what to change'

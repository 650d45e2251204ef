# offers.bash BASH_COMPLETION COMPLETION LINE: prints what bash offers at the end of the line.
# Completions are not written for `set -eu`, so this goes without.
# shellcheck shell=bash disable=SC1090
source "$1"
source "$2"

# As readline does, make a word of each =.
COMP_LINE=$3
COMP_POINT=${#COMP_LINE}
read -ra COMP_WORDS <<<"${COMP_LINE//=/ = }"
[[ $COMP_LINE != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))

read -r _ _ function _ < <(complete -p agdoom)
"$function" agdoom "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"

#!/usr/bin/env bash
# Stands in for the program whose name it is called by, for packages.sh. The folder $SYSTEM has:
#   installed    the packages that are
#   unknown      the packages that apt, or the libraries that pkg-config, cannot find
#   conflicting  the packages that would push another out
#   removed      each install that was free to remove a package
#   calls        each call of a stand-in
set -euo pipefail
readonly tool=${0##*/}
echo "$tool $*" >>"$SYSTEM/calls"

# is_in FILE WORD
is_in() { [[ $'\n'$(<"$SYSTEM/$1")$'\n' == *$'\n'$2$'\n'* ]]; }

refuse() {
    echo "E: $1" >&2
    exit 100
}

apt_install() {
    local word has_conflict=false
    local -a packages=()
    for word in "$@"; do
        [[ $word == -* ]] || packages+=("$word")
    done
    for word in "${packages[@]}"; do
        ! is_in unknown "$word" || refuse "Unable to locate package $word"
        ! is_in conflicting "$word" || has_conflict=true
    done
    if [[ $* == *libfluidsynth-dev* && $* != *jackd2-dev* ]] && is_in installed libjack-jackd2-0; then
        has_conflict=true
    fi
    if [[ $* != *--no-remove* ]]; then
        echo "$*" >>"$SYSTEM/removed"
    elif $has_conflict; then
        refuse 'Packages need to be removed but remove is disabled.'
    fi
    if [[ $* != *--simulate* ]]; then
        [[ -v IS_ROOT ]] || refuse 'Unable to acquire the dpkg frontend lock, are you root?'
        printf '%s\n' "${packages[@]}" >>"$SYSTEM/installed"
    fi
}

case "$tool ${1-}" in
'apt-get update') ;;
'apt-get install') apt_install "${@:2}" ;;
apt-get*) refuse "Invalid operation $1" ;;
dpkg-query*) sed 's/^/installed:/' "$SYSTEM/installed" ;;
'sudo true') ;;
sudo*) IS_ROOT=1 exec "$@" ;;
id*) echo 1000 ;;
pkg-config*) if is_in unknown "${1%% *}"; then exit 1; fi ;;
'meson setup')
    mkdir -p "$2/core"
    touch "$2/build.ninja"
    ln -s "$0" "$2/core/agdoom"
    ;;
ninja*) echo 'ninja: no work to do.' ;;
scdoc*) cat ;;
esac

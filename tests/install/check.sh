#!/usr/bin/env bash
# check.sh BUILD_FOLDER: installs a finished build under a DESTDIR, moves it, and uses it as a
# player and a plugin's author would, with the source and the build out of reach.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
source=$(realpath "$here/../..")
build=$(realpath "${1:?name a build folder}")
scratch=$(realpath "$(mktemp -d)")
readonly here source build scratch
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "install: $*" >&2
    exit 1
}

option() {
    meson introspect --buildoptions "$build" | grep -oP "\"name\": \"$1\", \"value\": \"\\K[^\"]*"
}

meson install -C "$build" --no-rebuild --quiet --destdir "$scratch/staged"
readonly prefix=$scratch/moved
mv "$scratch/staged$(option prefix)" "$prefix"
strays=$(find "$scratch/staged" ! -type d)
[[ -z $strays ]] || fail "these lie outside the prefix: $strays"

bin=$prefix/$(option bindir)
lib=$prefix/$(option libdir)
data=$prefix/$(option datadir)
include=$prefix/$(option includedir)
manual=$prefix/$(option mandir)
readonly bin lib data include manual
readonly completions=$source/core/data/completions

# is_installed ORIGINAL COPY [DIFF OPTION]...
is_installed() { diff -rq "$@" >&2 || fail "${1#"$source"/} is not installed as it should be"; }

is_installed "$source/assets" "$data/agdoom" --exclude=screenshots
is_installed "$source/core/include/agdoom" "$include/agdoom"
is_installed "$source/plugins/examples" "$data/doc/agdoom/examples" --exclude=build
is_installed "$source/LICENSE" "$data/doc/agdoom/LICENSE"
is_installed "$source/core/data/agdoom.desktop" "$data/applications/agdoom.desktop"
is_installed "$source/core/data/agdoom.svg" "$data/icons/hicolor/scalable/apps/agdoom.svg"
is_installed "$completions/agdoom.bash" "$data/bash-completion/completions/agdoom"
is_installed "$completions/agdoom.fish" "$data/fish/vendor_completions.d/agdoom.fish"
is_installed "$completions/agdoom.zsh" "$data/zsh/site-functions/_agdoom"
if [[ $(option man) == enabled ]]; then
    for text in "$source"/man/*.scd; do
        page=$(basename "$text" .scd)
        is_installed "$build/man/$page" "$manual/man${page##*.}/$page"
    done
fi

mkdir "$scratch/home"
cd "$scratch/home"
declare -ra bare=(
    env -i HOME="$PWD" PATH="$bin:$PATH" PKG_CONFIG_LIBDIR="$lib/pkgconfig" LANG=C.UTF-8
)

# The kind and the id of each plugin that the game finds.
plugins_of() { "${bare[@]}" "$1" --list-plugins | awk '{ print $1, $2 }'; }
diff <(plugins_of "$build/core/agdoom") <(plugins_of "$bin/agdoom") >&2 ||
    fail "the installed game does not find the plugins that were built"

# The examples are installed there, which must not be into some other copy of the game.
plugin_folder=$("${bare[@]}" pkg-config --variable=plugindir agdoom)
[[ $plugin_folder -ef $lib/agdoom ]] || fail "agdoom.pc says that plugins go to $plugin_folder"

# In a mount namespace of its own, an empty folder covers each of the two trees.
cp "$here/use.sh" "$scratch"
declare -a unshare=(unshare --mount)
((EUID == 0)) || unshare+=(--map-root-user)
# shellcheck disable=SC2016 # the inner shell expands them
"${unshare[@]}" sh -ec 'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; shift 2; exec "$@"' sh \
    "$build" "$source" "${bare[@]}" "$scratch/use.sh" "$data/doc/agdoom/examples"
echo "install: the moved game plays, and each example builds and works in it"

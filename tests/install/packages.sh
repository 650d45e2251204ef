#!/usr/bin/env bash
# packages.sh SOURCE_FOLDER: what ./run asks of the system's package manager. It runs a copy of the
# scripts on a PATH where apt, sudo and the build tools are stand-ins, so nothing is installed.
# shellcheck disable=SC2317 # the cases are called by name
set -euo pipefail

here=$(dirname "$(realpath "$0")")
source=$(realpath "$1")
scratch=$(mktemp -d)
readonly here source scratch
trap 'rm -rf "$scratch"' EXIT

# A Debian with nothing installed, whose user has sudo; see fake_tool.sh for its files.
new_system() {
    local tool
    cd "$(mktemp -d -p "$scratch")"
    mkdir -p bin agdoom/.ci
    cp -r "$source/run" "$source/man" agdoom
    cp "$source"/.ci/{install-packages,packages} agdoom/.ci
    for tool in bash cat cut dirname env flock grep ln mkdir mktemp readlink rm sed awk touch; do
        ln -s "$(command -v "$tool")" bin
    done
    for tool in apt-get dpkg-query sudo id meson ninja pkg-config c++ scdoc mandoc; do
        ln -s "$here/fake_tool.sh" "bin/$tool"
    done
    touch installed unknown conflicting removed calls
}

fail() {
    printf '%s\n' "$1" "./run said:" "$(<said)" "and called:" "$(<calls)"
    exit 1
}

try_run() {
    : >calls
    env -i PATH="$PWD/bin" SYSTEM="$PWD" agdoom/run "$@" >said 2>&1
}

run() { try_run "$@" || fail "./run $* has failed"; }
run_and_stop() { ! try_run "$@" || fail "./run $* should have stopped"; }

# holds FILE PATTERN..., lacks FILE PATTERN...: each as whole words.
holds() {
    local pattern
    for pattern in "${@:2}"; do
        grep -qwE -- "$pattern" "$1" || fail "'$1' should hold '$pattern'"
    done
}
lacks() {
    local pattern
    for pattern in "${@:2}"; do
        ! grep -qwE -- "$pattern" "$1" || fail "'$1' should not hold '$pattern'"
    done
}

next_start_is_quiet() {
    run
    lacks calls '^(apt-get|sudo|meson)'
    holds calls ^agdoom
    [[ ! -s said ]] || fail "the next start should say nothing"
}

case_a_fresh_system_gets_the_game_with_music() {
    run
    holds installed meson freedoom libfluidsynth-dev libtomlplusplus-dev
    lacks installed git libvterm-dev
    holds calls ^agdoom
    next_start_is_quiet
}

case_no_command_brings_a_service_or_a_shell() {
    local command
    for command in --version man test bench; do
        run "$command"
    done
    holds installed libvterm-dev scdoc chocolate-doom
    lacks installed pulseaudio alsa-utils man-db zsh fish bash-completion
}

case_the_tests_go_without_the_benchmarks_and_clang() {
    run test
    lacks installed libbenchmark-dev chocolate-doom clang-22
}

case_a_conflict_leaves_out_that_package_alone() {
    echo libpulse-dev >conflicting
    run
    holds said 'without libpulse-dev .*need to be removed'
    holds installed meson libpng-dev libfluidsynth-dev
    lacks installed libpulse-dev
    next_start_is_quiet
}

case_an_unknown_package_is_tried_again_once_build_is_deleted() {
    echo timgm6mb-soundfont >unknown
    run
    holds said 'without timgm6mb-soundfont .*Unable to locate' 'delete .*/build'
    next_start_is_quiet
    : >unknown
    rm -r agdoom/build
    run
    holds installed timgm6mb-soundfont
}

case_a_desktop_with_jack_2_keeps_it_and_gets_music() {
    echo libjack-jackd2-0 >installed
    run
    holds installed libfluidsynth-dev
}

case_a_needed_package_in_conflict_stops_the_run() {
    echo libfmt-dev >conflicting
    run_and_stop
    holds said 'cannot install libfmt-dev'
    lacks calls 'meson setup'
}

case_an_unknown_clang_is_explained() {
    echo clang-22 >unknown
    run_and_stop sanitize
    holds said 'cannot install clang-22 .*apt.llvm.org'
}

case_without_a_package_of_toml_the_wrap_gets_git() {
    echo libtomlplusplus-dev >unknown
    run
    holds installed git ca-certificates
    next_start_is_quiet
}

case_without_sudo_the_command_for_root_is_given() {
    rm bin/sudo
    run_and_stop
    holds said 'as root, run: apt-get install --no-remove .* meson'
}

case_without_sudo_an_optional_package_does_not_stop_the_game() {
    run
    sed -i /libpng-dev/d installed
    rm bin/sudo
    run
    holds said 'without libpng-dev'
    next_start_is_quiet
}

case_without_apt_there_are_commands_for_dnf_and_pacman() {
    rm bin/apt-get
    printf '%s\n' nlohmann_json tickit unibilium >unknown
    run_and_stop
    holds said 'sudo dnf install json-devel unibilium-devel libtickit-devel' \
        'sudo pacman -S --needed nlohmann-json unibilium'
    lacks said fmt-devel 'pacman .*libtickit'

    echo libpng >unknown
    run
    holds said 'sudo dnf install.* libpng-devel'
    next_start_is_quiet
}

case_warnings_are_errors_only_when_asked_for() {
    run test
    holds calls 'meson setup .*werror=false'
    env -i PATH="$PWD/bin" SYSTEM="$PWD" AGDOOM_WERROR=true agdoom/run test
    holds calls 'meson configure .*werror=true'
}

status=0
for name in $(compgen -A function case_); do
    (
        new_system
        "$name"
        [[ ! -s removed ]] || fail "apt was free to remove packages: $(<removed)"
    ) &
    # A subshell that is itself the left side of || would not stop at a failed command.
    if wait $!; then
        echo "passed: ${name#case_}"
    else
        echo "FAILED: ${name#case_}"
        status=1
    fi
done
exit "$status"

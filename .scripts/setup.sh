# shellcheck shell=bash
# Installing and building, for play, tests/run and .ci/run. Nothing here reads stdin or writes to
# stdout: both belong to the game.

# Packages, each with a command or a file that shows it is there.
# shellcheck disable=SC2034
ENGINE_PACKAGES=(
    g++:g++ meson:meson ninja-build:ninja libutf8proc-dev:libutf8proc.so
    libboost-program-options-dev:libboost_program_options.so
)
# shellcheck disable=SC2034
TUI_PACKAGES=(libncurses-dev:libncursesw.so)
# shellcheck disable=SC2034
CHECKER_PACKAGES=(
    bubblewrap:bwrap libarchive-tools:bsdtar nlohmann-json3-dev:nlohmann/json.hpp
    libcsv-dev:libcsv.so universal-ctags:ctags-universal
)

is_present() {
    case $1 in
    /*) [[ -e $1 ]] ;;
    *.hpp) [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]] ;;
    *.so) compgen -G "/usr/lib*/$1" || compgen -G "/usr/lib/*/$1" || compgen -G "/usr/local/lib*/$1" ;;
    *) command -v "$1" ;;
    esac >/dev/null
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE:SIGN...
need() {
    local item missing=()
    for item in "$@"; do
        is_present "${item#*:}" || missing+=("${item%%:*}")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! is_present apt-get || { ((EUID != 0)) && ! is_present sudo; }; then
        echo "tictactoe: please install these packages (Debian's names): ${missing[*]}" >&2
        return 2
    fi
    echo "tictactoe: installing with apt: ${missing[*]}" >&2
    {
        as_root apt-get update -qq || true # One dead source should not stop the others.
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2 || return 2
}

# build ROOT NAME [MESON OPTION...] brings ROOT/.build/NAME up to date, and shows the log on failure.
build() {
    local root=$1 folder=$1/.build/$2 setup
    shift 2
    mkdir -p "$folder"
    (
        flock 9 # Graders start many copies at once.
        # A build folder remembers its options, their defaults and the place of the checkout.
        setup="$root $* $(cksum <"$root/meson.build")"
        if [[ ! -e $folder/build.ninja || $(cat "$folder.setup") != "$setup" ]]; then
            echo "tictactoe: building in $folder, once" >&3
            rm -rf "$folder"
            meson setup "$folder" "$root" "$@" && echo "$setup" >"$folder.setup" || exit
        fi
        ninja -C "$folder"
    ) 9>"$folder.lock" 3>&2 </dev/null >"$folder.log" 2>&1 || {
        cat "$folder.log" >&2
        return 2
    }
}

# shellcheck shell=bash
# Installing and building, for play, tests/run and .ci/run. Nothing here reads stdin or writes to
# stdout: both belong to the game.

# Debian's packages, each with a sign that it is there on any system: a command, a library, a header,
# a file or one of the has_ functions below.
# shellcheck disable=SC2034
ENGINE_PACKAGES=(
    g++:has_compiler meson:meson ninja-build:ninja libutf8proc-dev:-lutf8proc
    libboost-program-options-dev:-lboost_program_options
)
# shellcheck disable=SC2034
TUI_PACKAGES=(libncurses-dev:-lncursesw)
# shellcheck disable=SC2034
CHECKER_PACKAGES=(
    bubblewrap:bwrap libarchive-tools:bsdtar nlohmann-json3-dev:nlohmann/json.hpp
    libcsv-dev:-lcsv universal-ctags:has_universal_ctags
)

# The compiler that Meson will choose, with the user's flags. Only it knows where libraries are.
# shellcheck disable=SC2086 # Each variable may hold several words.
compiler() { ${CXX:-c++} ${CPPFLAGS:-} ${CXXFLAGS:-} ${LDFLAGS:-} "$@"; }

has_compiler() { compiler --version; }

has_cram() { type -P cram3 || type -P cram; }

# Debian calls it ctags-universal. Elsewhere it is ctags, but so are two older programs.
has_universal_ctags() {
    [[ $(ctags-universal --version || ctags --version) == "Universal Ctags"* ]]
}

is_present() {
    case $1 in
    has_*) "$1" ;;
    -l*) compiler -shared -nostdlib "$1" -o /dev/null ;;
    *.hpp) compiler -E -x c++ - <<<"#if !__has_include(<$1>)"$'\n#error\n#endif' ;;
    /*) [[ -e $1 ]] ;;
    # Debian 12 keeps GNU Go in /usr/games, which is not on root's PATH.
    *) PATH=$PATH:/usr/games type -P "$1" ;;
    esac </dev/null &>/dev/null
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

# want PACKAGE:SIGN... is `need` for tools that tests only compare us with. Outside CI, we go on
# without them.
want() {
    local item
    for item in "$@"; do
        need "$item" && continue
        [[ -z ${CI:-} ]] || return 2
        echo "tictactoe: going on without ${item%%:*}; what needs it is skipped" >&2
    done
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

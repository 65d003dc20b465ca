# shellcheck shell=bash
# A real terminal emulator, for the scenarios of the full-screen game. It lasts for one command.

emulator() { tmux -u -S "$PWD/tmux.socket" -f /dev/null "$@"; }

# Opens a shell in a window, and types a command at it: open_window COLUMNS ROWS COMMAND
# The shell's prompt gives the last exit status, as in `[0]`.
open_window() {
    trap 'emulator kill-server 2>/dev/null' EXIT
    # shellcheck disable=SC2016
    emulator new-session -d -x "$1" -y "$2" env -u NO_COLOR LC_ALL=C.UTF-8 TERM=screen \
        'PS1=[$?] ' bash --norc --noprofile +o history
    await '[0]'
    press "clear; $3" Enter
}

press() { emulator send-keys "$@"; }

# Rows and columns are counted from 1: click ROW COLUMN
click() { emulator send-keys -l "$(printf '\e[M %b%b' "\\x$(printf %x $((32 + $2)))" "\\x$(printf %x $((32 + $1)))")"; }

resize() { emulator resize-window -x "$1" -y "$2"; }

# The rows of the window, up to the last that is not blank.
# shellcheck disable=SC2120 # Only the scenarios pass options.
screen() { printf '%s\n' "$(emulator capture-pane -p -J "$@" | sed 's/ *$//')"; }

# Waits until the window shows this text, and ends the command if it never does.
await() {
    local tries
    for ((tries = 0; tries < ${AWAIT_TRIES:-1500}; tries++)); do
        [[ $(screen) != *"$1"* ]] || return 0
        sleep 0.02
    done
    printf 'no "%s" in:\n%s\n' "$1" "$(screen)"
    exit 1
}

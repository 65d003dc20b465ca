# Bash completion for tictactoe.

_tictactoe() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
    local computer='--level --seed'
    local play="--style --computer --position --alternate --echo --quiet --batch --no-commands
        --moves --state --strict --review --color $computer"
    local limits='--timeout --max-output --max-memory --user --files --starter'
    local checking="--ignore-trailing-space --ignore-space-change --ignore-space --ignore-case
        --tolerance --absolute-tolerance --numbers --ignore-exit-status --terminal
        --validator --validator-flags --save --jobs --format --output $limits"
    local scoring='--config --points --partial --out-of --marks --accept-proposed --late-penalty --hidden
        --column --feedback
        --feedback-columns'
    COMPREPLY=()

    # With no reply, bash completes file names.
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *' -- '* ]] || return 0
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $previous in
    --style) words='assignment grid match' ;;
    --computer) words='x o both' ;;
    --level) words='easy medium perfect' ;;
    --color) words='auto always never' ;;
    --format)
        words='text tap junit gradescope json csv html'
        [[ ${COMP_WORDS[1]} == replay ]] || words+=' canvas moodle blackboard'
        ;;
    --layout) words='canvas moodle blackboard brightspace gradescope github plain' ;;
    --opponent) words='person computer' ;;
    --convention) words='row-col row-col-0 col-row col-row-0 cell cell-0' ;;
    *)
        if [[ $current == -* ]]; then
            case ${COMP_WORDS[1]} in
            tui) words="--computer --position --moves --alternate --color $computer" ;;
            gtp) words=$computer ;;
            record) words="--force --args --writes $limits $play" ;;
            replay) words="--update $checking" ;;
            grade) words="--source-rules --cases-only --expect --single --layout --thorough
                --opponent --convention --before --compile --no-sandbox --only --play $scoring $checking" ;;
            report) words="--save --format --output $scoring" ;;
            *) words=$play ;;
            esac
            words+=' --help --version'
        elif ((COMP_CWORD == 1)); then
            words='play tui gtp record replay grade report'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

complete -o default -F _tictactoe tictactoe

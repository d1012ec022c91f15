# Commands and flags come from the program's own help.
_jobwright_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} command=()
    ((COMP_CWORD == 1)) || [[ $word == -* ]] || return 0
    ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
    mapfile -t COMPREPLY < <(compgen -W "$("$1" "${command[@]}" --help 2>/dev/null | awk '/^  / { print $1 }')" -- "$word")
}
complete -o default -F _jobwright_cli jobwright-cli

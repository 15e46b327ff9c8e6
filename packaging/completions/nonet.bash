# shellcheck shell=bash

_nonet() {
    COMPREPLY=()
    if [[ $2 == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '--help --help-all --version' -- "$2")
    fi
}

complete -o default -F _nonet nonet

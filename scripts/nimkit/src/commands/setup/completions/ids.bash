    local ids typed="${COMP_WORDS[COMP_CWORD]}"
    ids=$(nimkit completions --ids-after "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
    if [[ -n $ids && $typed != -* ]]; then
        COMPREPLY=($(compgen -W "$ids" -- "$typed"))
        return 0
    fi

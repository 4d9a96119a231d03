    local -a ids
    ids=(${(f)"$(nimkit completions --ids-after ${words[2,CURRENT-1]} 2>/dev/null)"})
    if (( $#ids )) && [[ $PREFIX != -* ]]; then
        compadd -M 'l:|=* r:|=*' -a ids && return 0
    fi

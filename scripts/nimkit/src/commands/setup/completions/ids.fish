function __fish_nimkit_ids
	nimkit completions --ids-after (commandline -opc)[2..] 2>/dev/null
end

complete -c nimkit -n "__fish_nimkit_ids | string length -q" -f -a "(__fish_nimkit_ids)"


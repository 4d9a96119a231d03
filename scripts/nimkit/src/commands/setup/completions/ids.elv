    e:nimkit completions --ids-after (all $words[1..-1]) | from-lines

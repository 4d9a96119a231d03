    $before = @($commandAst.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursorPosition } | ForEach-Object { "$_" })
    $ids = @(nimkit completions --ids-after @before | Where-Object { $_.StartsWith($wordToComplete) })
    if ($ids) { return $ids }

trainer-title = Trainer
trainer-about = Time single cases on your real cube. The slow ones come up more often.
trainer-time = Time the cases
trainer-recognise = Recognise from two sides
trainer-chosen =
    { $count ->
        [0] No case is chosen
        [one] 1 case
       *[other] { $count } cases
    }
trainer-choose-first = Tick some cases first.
trainer-choose-last-layer = Tick some cases of OLL or PLL first. Two sides may not show a pair.
trainer-weakest = Your weakest
trainer-cases = Cases
trainer-all = All
trainer-none = None
trainer-train = Train
trainer-train-label = Train: { $title }
trainer-stop = Stop training
trainer-start =
    { $family ->
        [pll] From solved, with <b>{ $top }</b> on top and <b>{ $front }</b> in front
        [oll] From an oriented last layer, with <b>{ $top }</b> on top
       *[f2l] From two solved layers, with <b>{ $top }</b> on top and <b>{ $front }</b> in front
    }
trainer-last = The last case
trainer-failed = Failed
trainer-deleted = That time is deleted.
trainer-which = Which case is it?
trainer-was-right = Yes, { $title }: { $time } s
trainer-was-wrong = No, it is { $title }.
trainer-times = Solving
trainer-looks = Recognising
trainer-record =
    { $count ->
        [0] Not tried yet
        [one] 1 try, mean { $mean }, best { $best }
       *[other] { $count } tries, recent mean { $mean }, best { $best }
    }
trainer-own = Your own algorithm
trainer-use = Use
trainer-yours = Yours. Hints and CFOP lessons use it too.
trainer-use-usual = Go back to the usual one
trainer-too-long = An algorithm can have up to { $most } moves.
trainer-other-case = That solves another case: { $case }.
trainer-no-case = That keeps the first two layers, but solves no case.
trainer-breaks-layers = That leaves the first two layers unsolved. Is a move missing?

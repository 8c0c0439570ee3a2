## Timing

timer-hold-screen = Hold here, and let go to start
timer-hold-space = Hold Space, and let go to start
timer-tap-to-inspect = Tap here to inspect
timer-press-to-inspect = Press Space to inspect
timer-tap-to-split = Tap when you have memorised it
timer-press-to-split = Press a key when you have memorised it
timer-memo = Memorised in { $time }
timer-drawing = Getting a scramble ready…
timer-call = { $seconds } seconds
timer-cancel = Cancel the inspection
timer-not-kept = Not saved yet
timer-picture = The scrambled cube, unfolded
timer-other-puzzle = Untwist has no scrambles for this puzzle, but it keeps your times.
timer-new-scramble = Skip this scramble
timer-new-scramble-caption = Skip
timer-type = Type a time
timer-type-caption = Type
timer-time = The time
timer-add = Add
timer-typed = Added { $time }.
timer-plus-two = +2
timer-dnf = DNF
timer-late = Late start
timer-delete = Delete
timer-deleted = Solve { $number } is deleted.
timer-undone = Undone.
timer-redone = Done again.
timer-record = New best { $figures }!

## A session

timer-times = Times
timer-session = Session
timer-play-session = { $size } on Play
timer-event =
    { $discipline ->
        [oneHanded] { $puzzle } one-handed
        [blindfold] { $puzzle } blindfold
        [fewestMoves] Fewest moves
       *[speed] { $puzzle }
    }
timer-solved = solved
timer-success = { $solved } solved, which is { $percent }%.
timer-count =
    { $count ->
        [one] 1 solve
       *[other] { $digits } solves
    }
timer-figure =
    { $solves ->
        [1] single
        [3] mo3
       *[other] ao{ $solves }
    }
timer-current = current
timer-best = best
timer-chart = The trend, and beside it the spread. Mean { $mean }, standard deviation { $deviation }.
timer-trend = Your times have gone from about { $first } to about { $last }.
timer-no-solves = Your solves will be here. Each shows the best ways that its scramble had.
timer-newer = Newer
timer-older = Older

## One solve

timer-review = Review
timer-comment = Comment
timer-replay = Your moves
timer-cross = { CAPITAL($colour) } cross
timer-cfop = CFOP
timer-layers = Layer by layer
timer-shortest = Shortest solution
timer-shortest-so-far = Shortest so far
timer-proving = { $count }, still looking…

## Where the browser may erase the solves

timer-risk = This browser may erase your solves. <b>Keep them safe</b>
timer-risk-title = Keep your solves
timer-risk-safari = Safari erases what a site has stored after seven days without a visit. On your Home Screen, Untwist keeps everything, but it starts there empty.
timer-risk-browser = Your solves are only in this browser, which may erase them when it runs short of space or when you have not been here for a while.
timer-risk-back-up = Save a copy of everything.
timer-risk-add = Tap your browser’s <b>Share</b> button, then <b>Add to Home Screen</b>. On a Mac it is <b>Add to Dock</b>.
timer-risk-restore = Open Untwist from there, and choose that file under <b>Settings</b>, <b>Restore</b>.
timer-risk-install = Choose <b>Install</b> or <b>Add to Home Screen</b> in your browser’s menu, or allow it to keep Untwist’s data if it asks. Your solves come along.
timer-risk-accept = Stop reminding me

## Options

timer-options = Options
timer-inspection = Inspection
timer-no-inspection = None
timer-with-inspection = 15 seconds
timer-split = Split
timer-with-split = After memorising
timer-session-name = The session’s name
timer-new-session = New { $size } session
timer-delete-session = Delete this session
timer-session-deleted = The session is deleted.
timer-files = Other timers
timer-files-advice = Import reads csTimer’s backup and CSV, and Twisty Timer’s backup.
timer-import = Import
timer-export-cstimer = Export for csTimer
timer-export-csv = Export CSV
timer-imported =
    { $added ->
        [0] No solve is new.
        [one] 1 solve has been added.
       *[other] { $added } solves have been added.
    } { $known ->
        [0] {""}
        [one] 1 was here already.
       *[other] { $known } were here already.
    } { $bad ->
        [0] {""}
        [one] 1 row could not be read:
       *[other] { $bad } rows could not be read:
    }
timer-on-line = Line { $line }: { $cause }

## The fewest moves

timer-fewest-advice = You have an hour to write down a short solution. The scramble appears when you start.
timer-start-hour = Start the hour
timer-niss = Which scramble you are working on
timer-normal = Normal
timer-inverse = Inverse
timer-solution = Your solution
timer-solution-advice = Moves on the inverse go in round brackets. // starts a comment.
timer-erase = Delete the last move
timer-solves = It solves the cube.
timer-last-minutes = Five minutes remain.
timer-hand-in = Hand in
timer-give-up-title = This would be a DNF
timer-give-up = Hand in as a DNF

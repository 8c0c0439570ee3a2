## The Goal dialog on Solve

goal-title = Goal
goal-target = Take my cube to
goal-solved = Solved
goal-painted = A target that I paint
goal-parts = Parts of a solve
goal-side = Bottom colour
goal-best-side = Best of all

goal-cross = Cross
goal-xcross = XCross
goal-f2l = First two layers
goal-eo = Edge orientation
goal-eoline = EOLine
goal-fb = Roux’s first block
goal-dr = Domino reduction
goal-htr = Half-turn reduction
goal-about-cross = The four bottom edges.
goal-about-xcross = The cross and one pair, in its best slot.
goal-about-f2l = Everything but the last layer. A quick way comes first, since the shortest can take minutes to find.
goal-about-eo = Every edge can go home with no quarter turn of the front or the back.
goal-about-eoline = Oriented edges, and the bottom edges at the front and the back.
goal-about-fb = A block of one by two by three, at the bottom on the left.
goal-about-dr = Turns of the top and the bottom, with half turns of the sides, can finish.
goal-about-htr = Half turns alone can finish.

goal-about-painted = Tap stickers to make them grey: any colour will do there. The cube may end held any way.
goal-brush = Paint with
goal-grey = grey, for any colour
goal-all-grey = All grey
goal-all-solved = All solved

goal-options = Moves and counting
goal-moves = Moves to use
goal-all-moves = All
goal-moves-placeholder = Or others: R U D F2
goal-use-moves = Use
goal-metric = Count in
goal-htm = Half turns
goal-qtm = Quarter turns
goal-stm = Slice turns
goal-how-many = Ways to find

goal-find = Find the way
goal-stop = Stop
goal-looking = Looking…
goal-trying = Trying { $atLeast } moves…
goal-building = Making a table: { $percent }%
goal-stopped =
    { $atLeast ->
        [0] Stopped.
        [one] Stopped.
       *[other] Stopped while trying { $atLeast } moves.
    }
goal-there = Your cube is there already.
goal-no-more = There are no other ways.
goal-ways = Ways to the goal
goal-shortest = { $length }, the fewest
goal-quick = { $length }; there may be a shorter way
goal-made-on = With { $bottom } as the bottom colour.
goal-made-facing = With { $bottom } as the bottom colour, and { $front } as the front.
goal-follow = Show me
goal-copy-all = Copy all
goal-copied =
    { $count ->
        [one] Moves copied.
       *[other] { $count } ways copied.
    }

## On other pages

goal-offer = Make this from your own cube?
goal-enter-first = Enter your cube as it is now, and the way to the pattern follows.
goal-reached = You have reached your goal

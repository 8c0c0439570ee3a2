## Choosing a way

learn-way = How to solve it
learn-short-way = Short way
learn-beginner = Beginner
learn-cfop = CFOP
learn-about-beginner = Learn to do it yourself, one piece at a time, with a reason for every step.
learn-about-cfop = The speedcuber’s method: a cross, four pairs, OLL and PLL.
learn-lessons = Lessons
learn-promise = Solve it by yourself
learn-with-mine = Learn with my cube
learn-on-screen = Watch a lesson on the screen
learn-start = Start the lesson
learn-turns =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
learn-length =
    { $count ->
        [one] { $turns } in 1 stage
       *[other] { $turns } in { $count } stages
    }
learn-options = Lesson options
learn-first-colour = Start with
learn-any-colour = The best of six
learn-last-layer = OLL and PLL
learn-one-look = One look
learn-two-look = Two looks
learn-how = Learn how
learn-how-advice = You can learn to solve it without any help. Mix your cube up and enter it again, and the lesson will be about that very cube.
learn-on-own-cube = Enter my mixed-up cube
learn-on-same-cube = Watch it on the last cube

## Following a lesson

learn-stage = { $number }. { $title }
learn-skipped = Nothing to do here.
learn-opening = Stage { $number } of { $count }: { $title }
learn-step = { $title }: { $number } of { $count }
learn-all-done = Every stage done
learn-goal = Your goal
learn-goal-from-below = Your goal, seen from below
learn-hold = Now: <b>{ $front }</b> centre facing you, <b>{ $top }</b> on top
learn-hold-corner = Top left: <b>{ $front }</b> facing you, <b>{ $top }</b> on top
learn-slip-title = Your cube by now
learn-own-move = That was a move of your own. Hint goes on from here, and Undo goes back to the lesson.

## Practice

learn-hints-follow = Which way should hints and solutions go?
learn-why = Why?
learn-moves = Show the moves
learn-stage-finished = { $title }: done!
learn-practise = Practise
learn-practise-how = Pick one, and get a cube that is set up for it. Finish { $count } in a row with no hints, and it is ticked as learnt.
learn-cases = { $title }: { $learnt } of { $count } cases learnt
learn-learnt = Learnt
learn-learnt-label = Learnt: { $title }
learn-streak = { $streak } of { $count } in a row
learn-again = New cube
learn-stop-drill = Stop practising

## The primer

learn-primer-cube = A cube that shows the move
learn-primer-tap = Tap a move to see it.
learn-primer-more = <b>x y z</b> turn the whole cube, as R, U and F go. On a 3x3, <b>M E S</b> turn a middle layer, as L, D and F go, and a <b>w</b> takes the middle layer along with a face.

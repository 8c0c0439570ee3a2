## The path

course-title = Course
course-views = Ways to learn
course-today = Today
course-chapters = Chapters
course-pieces = Pieces and turns
course-whole = The whole cube
course-chapter = Chapter { $number } of { $count }.
course-recall-first =
    { $count ->
        [one] First, one thing to remember.
       *[other] First, { $count } things to remember.
    }
course-rest = That’s all for today
course-tomorrow = Come back tomorrow for “{ $title }”.
course-finished = You can solve the cube!
course-come-back =
    { $days ->
        [one] Come back tomorrow, so that you don’t forget.
       *[other] Come back in { $days } days, so that you don’t forget.
    }
course-keep-it = Solve it once more, so that you don’t forget.
course-start = Start
course-more-today = Do more now
course-done = Done

## Learners

course-who = Who is learning?
course-unnamed =
    { $number ->
        [1] Me
       *[other] Learner { $number }
    }
course-name = Your name
course-add-learner = Add someone
course-remove-learner = Remove
course-remove-question = Remove “{ $name }”, with all their chapters, times and algorithms? This cannot be undone.
course-keep-learner = Keep

## A chapter

course-part =
    { $part ->
        [watch] { $title }: watch
        [together] { $title }: together
       *[alone] { $title }: by yourself
    }
course-to-path = Back to the course
course-cube = The cube
course-from-below = Seen from below
course-your-goal = Your goal
course-pieces-aim = Meet the pieces of your cube, and the letters for its turns.
course-whole-aim = You know every stage. Now put them together, and solve any cube.
course-watch-first = Watch how
course-know-this = I know this
course-only-watch = Put your cube down, and just watch.
course-replay = Again
course-mix = Pick up your cube, and mix it up well. Then show it to me.
course-mix-and-build = Mix your cube up, and do all that you know, up to “{ $title }”. Then show it to me.
course-is-solved = Mine is solved
course-no-camera = Go on without
course-mix-first = That one is solved already!
course-other-cube = That is a { $found }, and this course is for the { $wanted }.
course-again = You need something to solve. A few turns undo just this stage.
course-undo-stage = Undo the stage
course-mix-instead = Mix it up
course-done-already = This stage is done on your cube, so we undo it first.
course-undoing = These turns undo the stage. Grey stickers can have any colour.
course-undone = Ready! Now we solve it.
course-earlier = First comes “{ $title }”.
course-take-cube = Hold your cube like this.
course-hold = <b>{ CAPITAL($front) }</b> centre facing you, <b>{ $top }</b> centre on top.
course-hold-corner =
    { $place ->
        [front_right] The { $corner } corner at the <b>bottom front right</b>, with <b>{ $bottom }</b> underneath.
        [front_left] The { $corner } corner at the <b>bottom front left</b>, with <b>{ $bottom }</b> underneath.
        [back_right] The { $corner } corner at the <b>bottom back right</b>, with <b>{ $bottom }</b> underneath.
       *[back_left] The { $corner } corner at the <b>bottom back left</b>, with <b>{ $bottom }</b> underneath.
    }
course-hold-any-way = Any side can face you. Keep it there.
course-differs = Mine is different
course-your-turn = Now do it by yourself.
course-solve-alone = Solve the whole cube by yourself. Take your time.
course-compare = Does your cube have these colours now?
course-show-me = Show me
course-did-it = I did it on mine
course-turned-since = A hint is for the cube that I saw last. If you have turned yours since, show it to me again.
course-not-turned = I haven’t turned it
course-need-to-see = Show me your cube, and we go on from there.
course-go-on-alone = I can go on
course-piece =
    { $sides ->
        [2] The { $colours } edge
       *[other] The { $colours } corner
    }
course-not-yet = Not yet, but nothing is lost.
course-not-home = Not yet. { $piece } is not right.
course-not-up = Not yet. { $piece } does not have { $top } on top.
course-now-alone = Well done! Next, you do it by yourself.
course-with-help = Good! Now try once more, without being shown the moves.
course-chapter-done =
    { $topic ->
        [whole] You solved it all by yourself. Go and show someone!
       *[other] You did it by yourself. This chapter is finished!
    }
course-once-more = Once more

## Finding

course-layer-question = { $find } Which layer is it in?
course-case-question =
    { $stage ->
        [top_cross] Look at the top of your cube, and forget the corners. What shape does { $top } make?
        [top_face] Look at the top of your cube. How many corners have { $top } on top?
        [top_corners] Look round your cube. How many sides have two top corners of one colour, like headlights?
       *[top_edges] Look round your cube. How many of its four sides are all one colour?
    }
course-answer =
    { $answer ->
        [top] Top
        [middle] Middle
        [bottom] Bottom
        [dot] A dot
        [hook] A hook, like an L
        [line] A line
        [none] None
        [one] One
        [two] Two
        [three] Three
       *[four] Four
    }
course-right = Yes, that’s right!
course-look-again = Not quite. Look again.

## Pieces and turns

course-tour =
    { $topic ->
        [centre] A centre has one colour. It never leaves its side, so it tells you which colour that side will be.
        [edge] An edge has two colours. It belongs between the centres of those colours.
        [corner] A corner has three colours. The cube has eight corners.
        [together] The colours of a piece always stay together. So you solve pieces, and not stickers.
        [right] Each turn has a letter. <b>R</b> turns the <b>right</b> side away from you.
        [prime] A little mark means the other way. <b>R'</b> turns the right side towards you.
        [top] <b>U</b> is for <b>up</b>. It turns the top layer to the left.
        [twice] A 2 means twice. <b>U2</b> is half a turn.
        [others] <b>F</b> is the front, <b>L</b> is the left, and <b>B</b> is the back. Each goes clockwise when you look at it.
        [spin] <b>y</b> spins the whole cube. The top stays on top.
       *[letters] R turns the right side away from you, and U turns the top to the left. A little mark means the other way.
    }
course-first-turns = Make each turn on your cube, whatever its colours. It will end as it began.
course-look-at =
    { $sides ->
        [0] The letter says which layer turns.
       *[other] Look at the piece with the rings.
    }
course-colours-question = Find a corner on your cube. How many colours does it have?
course-letter-question = What does <b>{ $letter }</b> tell you to do?
course-journey-question = Put a finger on the top front right corner, and turn <b>{ $moves }</b>. Where is that corner now?
course-then = { $first }. { $second }.
course-height =
    { $height ->
        [top] Top
       *[bottom] Bottom
    }
course-depth =
    { $depth ->
        [front] front
       *[back] back
    }
course-side =
    { $side ->
        [left] left
       *[right] right
    }
course-place = { course-height } { course-depth } { course-side }

## Recall

course-recall = Do you remember?
course-which-turns = Tap the turns, in order.
course-it-is = That one is <b>{ $letter }</b>. { $words }.
course-forgot = I forgot
course-not-now = Not now
course-remembered = You remembered it all!
course-again-tomorrow = Read them once more. I will ask again tomorrow.

## The method on one page

course-rules = Rules
course-method = The method on one page
course-method-title = How to solve the { $puzzle }
course-print = Print
course-save-page = Save to print
course-legend = <b>R</b> right side away from you · <b>L</b> left side towards you · <b>U</b> top to the left · <b>F</b> front clockwise · <b>B</b> back · <b>'</b> the other way · <b>2</b> half a turn
course-diagrams = A flat picture shows the top from above, with the front at its lower edge.
course-approach =
    { $stage ->
        [cross] Keep the { $top } centre on top. Make a daisy, and then take its petals down. Before you lift an edge, turn the top until no petal is on the side that you turn.
        [first_layer] Find a corner with { $bottom } in the top layer. Turn the top until it is between the centres of its other two colours. Hold it at the front right.
        [no_centres] Hold any corner at the bottom, with { $bottom } underneath. Find a corner with { $bottom } that goes next to a finished one, where their colours match. Turn the top until it is over that place. Hold it at the front right.
        [second_layer] Find an edge with no { $top } in the top layer. Turn the top until its side colour is over the centre of that colour. Hold that side facing you.
        [top_cross] Look at the edges that have { $top } on top. Go on until all four do.
        [top_face] Count the corners that have { $top } on top. Go on until all four do.
        [top_corners] Two top corners of one colour on one side are headlights. Count the sides that have them.
       *[top_edges] Count the sides that are all one colour. Go on until all four are.
    }
course-rule =
    { $rule ->
        [daisy] A daisy: four edges with { $bottom } facing up.
        [edge_on_right] An edge on the right has { $bottom } facing you.
        [edge_on_left] An edge on the left has { $bottom } facing you.
        [edge_underneath] An edge at the front has { $bottom } underneath.
        [edge_facing] An edge at the top or bottom has { $bottom } facing you.
        [petal] The daisy is whole. Turn the top until a petal matches its centre. Hold it facing you.
        [corner_right] The corner has { $bottom } facing right.
        [corner_front] The corner has { $bottom } facing you.
        [corner_up] The corner has { $bottom } facing up. Roll it over.
        [corner_stuck] A corner is stuck at the bottom. Hold it at the front right.
        [edge_to_right] The edge’s top colour is that of the centre on the right.
        [edge_to_left] The edge’s top colour is that of the centre on the left.
        [edge_stuck] An edge is stuck in the middle layer. Hold it at the front right.
        [dot] No edge has { $top } on top: a dot.
        [hook] Two edges make a hook. Hold them at the back and the left.
        [line] Two edges make a line. Hold them at the left and the right.
        [no_corner] No corner has { $top } on top. Hold the front left one with { $top } facing left.
        [two_corners] Two corners have { $top } on top. Hold the front left one with { $top } facing you.
        [fish] One corner has { $top } on top. With it at the front left, the front right one has { $top } facing you.
        [other_fish] One corner has { $top } on top. With it at the back right, the front left one has { $top } facing you.
        [no_headlights] No side has headlights.
        [headlights] One side has headlights. Hold it at the back.
        [all_headlights] All four sides have headlights. Turn the top until they match the sides.
        [no_side] No side is all one colour.
        [edges_right] One side is all one colour. Hold it at the back. The front edge belongs on the right.
       *[edges_left] One side is all one colour. Hold it at the back. The front edge belongs on the left.
    }

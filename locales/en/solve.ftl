## Entering a cube

solve-cube = Your cube
solve-solve = Solve
solve-clear = Clear
solve-random = Random
solve-preview = Your cube so far, in 3D
solve-palette = Colour to paint with
solve-palette-fills = Colour of the outlined sticker
solve-left = { $count } left
solve-extra = { $count } extra
solve-sticker = { CAPITAL($face) } face, row { $row }, column { $column }: { $colour }
solve-sticker-numbered = { CAPITAL($face) } face, sticker { $number } of { $count }: { $colour }
solve-sticker-inferred = filled in for you
solve-sticker-suspect = may be wrong
solve-choose-face = Choose a face
solve-show-face = Show the { $face } face
solve-previous-face = Previous face
solve-next-face = Next face
solve-next-colour = Next: { $colour } side
solve-next-named = Next: { $face } side
solve-tap-colours = Tap the colour of the outlined sticker
solve-tap-on = Tap the rest of this face, or Solve
solve-face-full = This face is full. To change a sticker, tap it and then its colour.
solve-centre-tapped = That was { $count } colours, so the middle one is now the centre.
solve-still-blank =
    { $count ->
        [one] 1 sticker still to colour.
       *[other] { $count } stickers still to colour.
    }

## The guide

solve-guide = How to hold the cube
solve-face = { CAPITAL($face) } face
solve-face-number = { $number } of { $count }
solve-centres = { CAPITAL($front) } centre facing you, { $top } on top.
solve-how = How to enter a cube
solve-to-go =
    { $count ->
        [one] 1 sticker to go
       *[other] { $count } stickers to go
    }
solve-how-hold = Hold your cube as the guide says, and look at the side that faces you.
solve-how-paint = Pick a colour, then tap or drag over the stickers that have it. Or type <b>{ $initials }</b>, row by row.
solve-how-go-on = Go on to the next face. The solution appears with the last sticker.
solve-how-fill = Tap the colour of the outlined sticker, and the outline moves on.
solve-how-change = To change a sticker, tap it and then its colour.
solve-other-centres = Are your centres different? Hold the cube any way you like, and tap a centre to match: the others follow. Other colours are in the settings.
solve-any-front = Any side can be the front. Just remember which one you chose.

## The cube as text

solve-text-label = A scramble or stickers, as text
solve-text-placeholder = Or type a scramble or stickers
solve-load = Load
solve-no-text = Type stickers or a scramble first.
solve-from-solved = From solved, with { $top } on top and { $front } in front:

## Inferred stickers

solve-inferred =
    { $count ->
        [one] 1 ringed sticker filled in for you. Please check it.
       *[other] { $count } ringed stickers filled in for you. Please check them.
    }
solve-check-faces = Check the { $faces }
solve-check-question = We filled in the ringed stickers. Does your cube look like this?
solve-check-hold = <b>{ CAPITAL($face) }.</b> { $instruction }
solve-confirm = Yes, solve it
solve-correct = No, I’ll tap in what I see
solve-check-first = First check the stickers that were filled in.

## A cube that cannot be

solve-impossible = Something doesn’t add up
solve-failed = That didn’t work
solve-compare = Compare the stickers marked <b>!</b> with your cube.
solve-more-repairs =
    { $count ->
        [one] 1 more repair
       *[other] { $count } more repairs
    }
solve-check-repair = Check that on your cube first.
solve-apply = Fix it

## The solution

solve-result = Result
solve-solving = Solving…
solve-stopped = Not solved yet
solve-preparing = Getting ready for the { $puzzle }…
solve-preparing-once = This takes a few seconds, and only the first time.
solve-in-stages = In { $count } stages, with a picture to check after each.
solve-already-solved = This cube is already solved
solve-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
solve-quarter-turns =
    { $count ->
        [one] 1 quarter turn
       *[other] { $count } quarter turns
    }
solve-found-in = Found in { $time }.
solve-shortest = The shortest possible.
solve-one-at-a-time = You’ll see each one in turn.
solve-place =
    { $count ->
        [one] You have made 1 of them.
       *[other] You have made { $count } of them.
    }
solve-start = Start
solve-start-again = Start again
solve-edit = Edit colours
solve-details = Notation, lessons, goals and proofs
solve-shortening = Looking for a shorter one…
solve-steps = The steps
solve-copy = Copy
solve-copied = Solution copied.
solve-nothing-to-copy = There is no solution to copy yet.
solve-offer-shortest = The shortest solution has { $length }. It starts from the cube as you entered it.
solve-offer-shorter = A shorter solution has { $length }. It starts from the cube as you entered it.
solve-show-shorter = Show the shorter one
solve-offer-marked = You were at step { $step } of one with { $length }.
solve-show-marked = Go back to it
solve-hold = <b>Hold the cube like this</b>, as you did for the front face, and keep it facing that way. Each step is a quarter turn unless it says half.
solve-letters = What the letters mean
solve-notation = <b>U D R L F B</b> are the up, down, right, left, front and back faces. A letter alone turns that face a quarter clockwise, as if you were looking straight at it. With <b>'</b> it goes anticlockwise, and with <b>2</b> half a turn.

## Proofs

solve-prove = Prove shortest
solve-stop-proving = Stop proving
solve-proof-starting = Starting the proof…
solve-proof-bound = None has fewer than <b>{ $count }</b> moves.
solve-proof-trying = Trying { $count }…
solve-proof-of = The proof for the { $size }
solve-proof-going-on = The proof for your { $size } is going on.

## Options of the 2x2

solve-options =
    { $count ->
        [0] Options
        [one] Options, and 1 other solution
       *[other] Options, and { $count } other solutions
    }
solve-half-turn = Count a half turn as
solve-one-move = One move
solve-two-moves = Two
solve-turn-only = Turn only

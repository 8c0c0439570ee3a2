## The cube

play-cube = The cube
play-solved-cube = A solved { $size } cube
play-scrambled-cube = A scrambled { $size } cube
play-no-webgl = This device has no WebGL for 3D, so the cube is shown unfolded.
play-from-behind = From behind
play-last-move = Move { $number }: { $words }
play-celebration = Solved!
play-timer-ready = Ready
play-timer-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
play-timer-paused = { $moves }, paused
play-timer-helped = With help: not kept

## Controls

play-controls = Controls
play-how = Swipe a row to turn it. Drag beside the cube to look around.
play-pad = The pad of moves
play-pad-caption = Moves
play-scramble = Scramble
play-hint = Hint
play-take-hint = Do it
play-hide-hint = Hide the hint
play-solve = Solve from here
play-reset = Reset
play-patterns = Patterns
play-layer = Layer to turn
play-layer-chosen = The keys now turn layer { $layer }.
play-pad-faces = Faces
play-pad-others = Further moves
play-pad-slices = Slices and the whole cube
play-pad-wide = Several layers at once
play-text-label = An algorithm
play-text-placeholder = Type or paste an algorithm
play-apply = Apply
play-copy = Copy moves
play-set-up = Set up with <b>{ $moves }</b>

## Notices

play-already-solved = This cube is already solved.
play-copied = Moves copied.
play-nothing-to-copy = There are no moves to copy yet.
play-no-text = Type some moves first, such as R U R' U'.
play-too-many-moves = That is too many moves: the limit is { $limit } on one cube. To go on from here, choose Open in Solve, and then Open in Play.
play-no-layer = A { $size } has no layer for { $move } to turn.
play-left-solution = That move left the solution. Undo goes back to it.
play-not-next = { $move } is not the next move.

## Following a solution

play-solution = The solution
play-get-ready = Get ready
play-keep-holding = Keep it that way for every step.
play-auto = Auto
play-hands-free = Hands free
play-not-solved = Mine isn’t
play-step = Step { $number } of { $count }
play-stage-step = { $title } · { $number } of { $count }
play-stage-done = Stage { $number } of { $count } done
play-stage-picture = Your cube should look like this
play-stage-compare = If yours differs, tap “{ play-slipped }”. What is done stays done.
play-preparing = Getting ready for the { $puzzle }, only this once: { $percent }%
play-all-done =
    { $count ->
        [one] All 1 step done
       *[other] All { $count } steps done
    }
play-finished = Your cube is solved
play-halfway = Halfway there: one more quarter turn.
play-hold = Hold your cube with the <b>{ $front }</b> centre facing you, and <b>{ $top }</b> on top.
play-hold-corner = Hold your cube with <b>{ $front }</b> facing you at the top left, and <b>{ $top }</b> just above it.
play-stop-following = Stop following
play-play = Play the moves
play-play-caption = Play
play-pause = Pause
play-speed = Seconds for each move
play-speak = Say each move aloud
play-another = Another cube
play-back = Back
play-next = Next
play-slipped = I slipped
play-slip-title =
    { $step ->
        [0] Your cube at the start
       *[other] Your cube after step { $step }
    }
play-slip-picture = How the cube should look, unfolded
play-slip-advice = It should look like this. If it doesn’t, scan it and go on from there. Or re-enter it: you start from this picture, and change the stickers that differ.
play-re-enter = Re-enter my cube
play-matches = It matches

## Every control. In a list, each line has a key or gesture in bold, and then what it does.

play-help = Help
play-help-keys = With a keyboard
play-help-touch = Touch and mouse
play-help-touch-list =
    <b>Swipe the cube</b> turn that layer
    <b>Drag beside it</b> look around
    <b>Pinch, wheel</b> zoom
    <b>Tap the compass</b> the usual view
play-help-buttons = Buttons
play-help-buttons-list =
    <b>Hint</b> helps with the next step
    <b>Solve from here</b> leads you to the end
    <b>Moves</b> opens the pad of moves
    <b>A letter</b> turns that face clockwise
    <b>With ' or 2</b> anticlockwise, or half a turn
play-help-turning = Turning
play-help-turning-list =
    <b>F B U D L R</b> a face, clockwise
    <b>M E S</b> a slice
    <b>X Y Z</b> the whole cube
    <b>with Shift</b> anticlockwise
    <b>with Alt</b> two layers at once
    <b>] [, PgDn PgUp</b> on a large cube, a deeper layer or back
play-help-looking = Looking, with the numpad or the digits
play-help-looking-list =
    <b>Arrows, 4 6 8 2</b> look around
    <b>1 3 7</b> front, right, up
    <b>9</b> the other side
    <b>5, Home</b> the usual view
    <b>+ −</b> zoom
    <b>V</b> the hidden faces
play-help-solving = Solving
play-help-solving-list =
    <b>H</b> hint
    <b>Enter</b> solve from here
    <b>Space</b> the next move
    <b>Backspace</b> the move before
    <b>P</b> play or pause
    <b>Esc</b> stop following
play-help-editing = Editing
play-help-editing-list =
    <b>Ctrl+Z</b> undo
    <b>Ctrl+Shift+Z</b> redo
    <b>Ctrl+V</b> paste a cube or scramble
    <b>Ctrl+C</b> copy the moves made
    <b>Ctrl+Shift+C</b> copy the stickers
play-help-app = The app
play-help-app-list =
    <b>Ctrl+{ $digits }</b> { $pages }
    <b>?</b> this list
    <b>On macOS</b> Cmd stands for Ctrl

## Keys

keys-change = Change the keys
keys-title = Keys for turning
keys-rebound = You have chosen other keys. Where one has taken H, P or V, add Shift for its usual meaning.
keys-advice = Choose a move, and then press its new key.
keys-press = Press the key for { $move }. Backspace leaves it without one.

## The algorithm editor

editor-open = Editor
editor-close = Close the editor
editor-offer = The set-up and the moves are pasted. The editor steps through them.
editor-set-up = Set-up
editor-solution = Moves
editor-line-counts = Half turns in each line: { $counts }
editor-invert = Invert
editor-mirror = Mirror
editor-cancel = Cancel moves
editor-counts = Turns: { $halfTurns } half, { $quarterTurns } quarter, { $sliceTurns } slice
editor-order =
    { $order ->
        [one] Order 1: the cube ends as it began
       *[other] Order { $order }: repeated so often, it restores the cube
    }
editor-pieces = The pieces that it moves
editor-no-pieces = None.
editor-no-set-up = The moves that made this { $puzzle } are not known, and Untwist cannot work them out. Reset or scramble it first.
editor-cycle = { $places }
editor-cycle-flipped = { $places }, flipped
editor-cycle-clockwise = { $places }, twisted clockwise
editor-cycle-anticlockwise = { $places }, twisted anticlockwise

## What sentences are made of

verbatim = { $text }
sentences = { $first } { $second }
list-more = { $first }, { $rest }
list-last = { $first } and { $rest }
number-group = ,
number-point = .

## Colours and places

colour =
    { $colour ->
        [white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
        [purple] purple
        [grey] grey
        [lime] lime
        [sky] light blue
        [cream] cream
        [pink] pink
       *[blue] blue
    }
symbol = “{ $symbol }”
symbol-zero = “0” (a zero, not the letter { $letter })
symbol-look-alike = “{ $symbol }” (not the letter { $letter })
face =
    { $face ->
        [top] top
        [right] right
        [front] front
        [bottom] bottom
        [left] left
        [frontLeft] front-left
        [frontRight] front-right
        [backLeft] upper back-left
        [backRight] upper back-right
        [lowLeft] lower back-left
        [lowRight] lower back-right
       *[back] back
    }
sticker-place =
    { $cell ->
        [0] top-left sticker
        [1] top-middle sticker
        [2] top-right sticker
        [3] middle-left sticker
        [4] centre
        [5] middle-right sticker
        [6] bottom-left sticker
        [7] bottom-middle sticker
       *[8] bottom-right sticker
    }
sticker = the { sticker-place } of the { face } face
sticker-in-row = the sticker in row { $row } and column { $column } of the { face } face
piece-with = the piece with { $sticker }
corner = the { $first }-{ $second }-{ $third } corner
edge = the { $first }-{ $second } edge

## How to hold the cube to see each face

hold-front = Hold the cube level, with one side facing you. That side is the front.
hold-right = Spin the whole cube a quarter turn to the left, so that its right side faces you. The top stays on top.
hold-back = Spin it to the left again, so that the back faces you. Don't tip it over: the top stays on top.
hold-left = Spin it to the left once more, so that the left side faces you. The top stays on top.
hold-top = Spin it left until the front faces you again. Then tip the top towards you: the front is now underneath.
hold-bottom = Roll it away from you by half a turn, past the front, until the bottom faces you. The front is now on top.

## Moves, for someone who keeps the front facing them

move-layer =
    { $face ->
        [top] top layer
        [right] right side
        [front] front
        [bottom] bottom layer
        [left] left side
       *[back] back
    }
move-clockwise =
    { $face ->
        [top] to the left
        [right] away from you
        [front] clockwise
        [bottom] to the right
        [left] towards you
       *[back] so that its top goes left
    }
move-anticlockwise =
    { $face ->
        [top] to the right
        [right] towards you
        [front] anticlockwise
        [bottom] to the left
        [left] away from you
       *[back] so that its top goes right
    }
move-way =
    { $quarters ->
        [1] { move-clockwise }
        [2] half a turn
       *[3] { move-anticlockwise }
    }
move-face = Turn the { move-layer } { move-way }
move-slice = Turn the layer between { face } and { $opposite } { move-way }
move-layers =
    { $count ->
        [2] two
        [3] three
       *[other] { $count }
    }
move-block =
    { $face ->
        [top] Turn the top { move-layers } layers together { move-way }
        [bottom] Turn the bottom { move-layers } layers together { move-way }
        [front] Turn the front { move-layers } layers together { move-way }
        [right] Turn the { move-layers } right layers together { move-way }
        [left] Turn the { move-layers } left layers together { move-way }
       *[back] Turn the back { move-layers } layers together { move-way }
    }
move-inner = Turn layer { $layer } from the { face } { move-way }
move-range = Turn layers { $first } to { $last } from the { face } { move-way }
move-rotation =
    { $quarters ->
        [2] Turn the whole cube half a turn, { move-clockwise }
       *[other] Turn the whole cube { move-way }
    }

## The stages of a large cube's solution

large-stage =
    { $stage ->
        [Centres] Centres
        [InnerEdges] Inner edges
        [Edges] Edges
       *[Rest] The rest
    }
large-stage-outcome =
    { $stage ->
        [Centres] The middle of each side now has at most two colours.
        [InnerEdges] The innermost stickers of each side and of each edge now match.
        [Edges] The middle of each side now has one colour, and so has each edge.
       *[Rest] The cube is solved.
    }
parity-explained = This is parity: pieces that look alike have changed places unseen, so an edge seems flipped or two seem swapped. Your cube is not broken.

## Why no cube has some stickers

fault-stickers-of = { $count } { $colour }
fault-uneven-colours = A { $size } has { $each } stickers of each colour, but this one has { $counts }.
fault-one-colour = A cube has six colours, but this one has only one: { $counts }.
fault-not-six-colours = A { $size } has six colours with { $each } stickers each, but this one has { $colours } colours, with { $counts }.
fault-many-colours = A cube has six colours, but this one has { $colours }.
fault-shared-centres = The centres of the { $faces } faces are each { $colour }, but every centre has a colour of its own.
fault-colour-twice = { CAPITAL($piece) } has { $colour } twice, and no piece does.
fault-opposite-colours = { CAPITAL($piece) } has { $colours }, which belong on opposite sides of this cube.
fault-mirrored-piece = { CAPITAL($piece) } has { $colours } in mirrored order.
fault-more-pieces =
    { $count ->
        [one] One more piece is impossible too.
       *[other] { $count } more pieces are impossible too.
    }
fault-duplicate-piece = A cube has only one piece that is { $colours }, but here it is { $pieces }.
fault-backwards-wing = Two edge pieces are { $colours } the same way round, but on a cube they are mirror images. One of them is in backwards: { $first } or { $second }.
fault-too-many-pieces = A cube has { $copies } pieces of this kind that are { $colours }, but here they are { $pieces }.
fault-unreachable = Every piece is there, but { $faults }, and no turning can undo that. If the stickers do match your cube, { $cures }. Then change those stickers here to match.
fault-twist = a corner is twisted in place
fault-flip = an edge is flipped in place
fault-swap = two pieces have changed places
way-round =
    { $thirds ->
        [1] clockwise
       *[2] anticlockwise
    }
cure-twist = twist any one corner a third of a turn { way-round }, as seen from its tip
cure-flip = prise out any one edge and put it back the other way round
cure-swap = prise out two edges of the top layer and exchange them, keeping their top colours on top
cure-then = { $first }; then { $second }
fault-tied-repairs = { $count } repairs are equally likely, so compare with your cube before you choose one.
fault-more-tied-repairs = { $count } repairs are equally likely and only { $offered } are offered, so compare with your cube before you choose one.

## Repairs

repairs-heading = You may have meant:
repair = { CAPITAL($changes) }.
repair-recolour = change { $sticker } from { $from } to { $to }
repair-exchange = exchange { $first } ({ $firstColour }) with { $second } ({ $secondColour })
repair-turn-face =
    { $quarters ->
        [1] rotate the { face } face's stickers a quarter turn clockwise
        [2] rotate the { face } face's stickers half a turn
       *[3] rotate the { face } face's stickers a quarter turn anticlockwise
    }
repair-mirror-sideways = mirror the { face } face's stickers left to right
repair-mirror-upright = mirror the { face } face's stickers top to bottom
repair-exchange-faces = exchange the { $faces } faces
repair-face-order = read the faces in the order { $faces }
repair-flip = flip { $piece }
repair-twist = twist { $piece } { way-round }
repair-exchange-pieces = exchange { $first } with { $second }, moving its { $colour } sticker to the { face } face

## Patterns

pattern-four-columns = Four columns
pattern-four-checkerboards = Four checkerboards
pattern-cube-in-a-cube = Cube in a cube
pattern-checkerboard = Checkerboard
pattern-superflip = Superflip
pattern-nested-cubes = Three nested cubes
pattern-cubes-in-cubes = Cubes in cubes
pattern-six-spots = Six spots
pattern-crosses = Crosses
pattern-anaconda = Anaconda
pattern-stripes = Stripes

## Whether cubes with no equal neighbours are harder

verdict-clear =
    { $way ->
        [harder] Cubes with no equal neighbours seem harder, by { $low } to { $high } moves on average, with 95% confidence.
       *[easier] Cubes with no equal neighbours seem easier, by { $low } to { $high } moves on average, with 95% confidence.
    }
verdict-unclear =
    { $way ->
        [harder] These samples show no clear difference: with 95% confidence, cubes with no equal neighbours are between { $low } moves easier and { $high } moves harder on average.
       *[easier] These samples show no clear difference: with 95% confidence, cubes with no equal neighbours are between { $low } moves harder and { $high } moves easier on average.
    }

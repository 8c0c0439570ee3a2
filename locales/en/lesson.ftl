lesson-stage =
    { $stage ->
        [cross] Cross
        [first_layer] First layer
        [second_layer] Second layer
        [top_cross] Top cross
        [top_face] Top face
        [top_corners] Top corners
        [top_edges] Top edges
        [pair] Pair
        [oll] OLL
       *[pll] PLL
    }
lesson-algorithm =
    { $name ->
        [right_insert] Down to the right
        [left_insert] Down to the left
        [cross_maker] Cross maker
        [sune] Sune
        [antisune] Antisune
        [corner_swap] Corner swap
        [edges_right] Edges to the right
       *[edges_left] Edges to the left
    }
lesson-chunk =
    { $name ->
        [fetch] Fetch the corner
        [both_home] Take both home
        [open] Open the door
        [shuffle] Shuffle
        [close] Close the door
        [out] Go out
        [walk] One more step
        [far_home] Long way home
        [far_out] Long way out
        [home] Come home
        [come] Wind up
        [flip] Back flip
        [go] Unwind
        [hop] Hop
        [climb] Two stairs up
        [drop] One stair down
        [swing] Swing
        [descend] Two stairs down
        [land] Land
       *[roll] Roll over
    }
lesson-shape =
    { $shape ->
        [dot] Dot
        [square] Square
        [small_lightning] Small lightning
        [fish] Fish
        [knight] Knight move
        [h] H
        [pi] Pi
        [headlights] Headlights
        [chameleon] Chameleon
        [bowtie] Bowtie
        [antisune] Antisune
        [sune] Sune
        [corners] Corners oriented
        [awkward] Awkward
        [p] P
        [t] T
        [c] C
        [w] W
        [big_lightning] Big lightning
        [l] Small L
       *[line] Line
    }
lesson-f2l-case = F2L { $number }
lesson-oll-case = OLL { $number } ({ $shape })
lesson-pll-case = { $letters } perm
lesson-pairs = Four pairs
lesson-aim =
    { $stage ->
        [cross] Make a { $bottom } cross underneath. Each of its edges has to match the centre of its side.
        [first_layer] Finish the { $bottom } layer underneath, so that its colours also match all round the sides.
        [second_layer] Fill in the middle layer, so that two layers are finished.
        [top_cross] Make a { $top } cross on top. The sides do not have to match yet.
        [top_face] Make the whole top { $top }. The sides do not have to match yet.
        [top_corners] Move the top corners to their places, so that they match the sides.
        [top_edges] Move the top edges to their places, and the cube is solved.
        [pair] Join a corner and its edge, and put them in their slot together.
        [oll] Orient the last layer, so that the top is all { $top }.
       *[pll] Permute the last layer, and the cube is solved.
    }
lesson-tip =
    { $stage ->
        [cross] An edge is a piece with two colours. First bring the four with { $bottom } to the top, like the petals of a daisy. A ring marks each one.
        [first_layer] A corner is a piece with three colours. Look for the four that have { $bottom }. A ring marks each one, and dots mark its place.
        [second_layer] Look on top for an edge with no { $top }. Eight turns take it down, to the right or to the left.
        [top_cross] Look only at the edges. Is the { $top } on top a dot, a hook like an L, or a line? The same six turns work for all three.
        [top_face] Count the corners that have { $top } on top. The cube will look mixed up half way, so keep going.
        [top_corners] Look round the sides for two top corners of one colour, like the headlights of a car.
        [top_edges] Look round the sides for one that is all one colour. That one goes at the back.
        [pair] Find a corner with { $bottom }, and then the edge that has its other two colours.
        [oll] Look at the shape that { $top } makes on top, and then at where the rest of it faces.
       *[pll] Look round the sides for headlights and for blocks of one colour.
    }
lesson-only-3x3 = CFOP is for the 3x3. The beginner’s method solves a 2x2.
lesson-hold-centres = Turn the whole cube until the { $bottom } centre is underneath and the { $front } centre faces you.
lesson-hold-corner = Find the { $corner } corner. Hold the cube with it at the bottom, back and left, and its { $bottom } side underneath.

## Which piece a step is about

lesson-find-centre = Find the { $bottom } centre.
lesson-find-edge = Find the { $edge } edge.
lesson-find-corner = Find the { $corner } corner.
lesson-find-top-edges = Find the four edges that have { $top }. Which ones have it on top?
lesson-find-top-corners = Find the four corners that have { $top }. Which ones have it on top?
lesson-find-headlights = Look at the top corners from each side. Do any two match?
lesson-find-side = Look at the top edges. Does any match its side?
lesson-find-cross = Find the four edges that have { $bottom }.
lesson-find-pair = Find the { $pair } edge, and the corner that has those and { $bottom }.
lesson-find-top-colour = Look at where { $top } is on the last layer.
lesson-find-top = Look at the sides of the last layer.

## The beginner's cross

lesson-daisy-room = A petal of the daisy is in the way. Turn the top until no petal is over the { $side } centre.
lesson-daisy-from-bottom = The { $edge } edge has { $bottom } underneath. Turn the side with the { $side } centre half way round, to make it a petal.
lesson-daisy-off-top = The { $edge } edge is on top, but { $bottom } does not face up. Turn the side with the { $side } centre, to bring it to the middle layer.
lesson-daisy-off-bottom = The { $edge } edge is at the bottom, with { $bottom } on its side. Turn the side with the { $side } centre, to bring it to the middle layer.
lesson-daisy-from-middle = The { $edge } edge is in the middle layer. Lift it with the side that has the { $side } centre, so that { $bottom } faces up like a petal.
lesson-petal-over-centre = The { $edge } edge is a petal of the daisy. Turn the top until it is over the { $side } centre.
lesson-petal-down = The { $edge } edge is over the { $side } centre. Turn that side half way round to take it down.

## Part way through

lesson-half-way = The cube looks mixed up, but nothing is lost. You are part way through some turns.
lesson-finish = You stopped part way through some turns that belong together. Finish them, and what you built comes back.

## The first layer

lesson-corner-at-bottom = The { $corner } corner is at the bottom, but not in its place. Spin the whole cube until it is at the front, on the right.
lesson-corner-up = The { $corner } corner is stuck at the bottom. Lift it with the right side, move it away, and put that side back.
lesson-corner-place = The { $corner } corner goes between the centres of its colours. Spin the whole cube until { $front } faces you and { $right } is on the right.
lesson-corner-place-beside = The { $corner } corner goes next to a finished corner, on the side where their colours match. Spin the whole cube until that place is at the front, on the right.
lesson-corner-over-place = The { $corner } corner is on top. Turn the top until it is over its place, at the front on the right.
lesson-corner-roll = The { $bottom } sticker of the { $corner } corner faces up. Roll it over so that it faces right.
lesson-corner-in-by-right = The { $bottom } sticker of the { $corner } corner faces right. Lift the right side, slide the corner in, and bring it down.
lesson-corner-in-by-front = The { $bottom } sticker of the { $corner } corner faces you. Lift its place with the front, slide the corner in, and bring it down.

## The second layer

lesson-edge-stuck = The { $edge } edge is stuck in the middle layer. Spin the whole cube until it is at the front, on the right.
lesson-edge-push-out = The { $edge } edge is stuck in the middle layer. Send another edge in, to push it out to the top.
lesson-face-side-colour = The { $edge } edge is on top, with { $side } on its side. Spin the whole cube until the { $side } centre faces you.
lesson-edge-over-centre = The { $edge } edge is on top. Turn the top until it is over the { $side } centre.
lesson-edge-in-right = The { $edge } edge has { $top } on top, and the { $top } centre is on the right. Send it down to the right.
lesson-edge-in-left = The { $edge } edge has { $top } on top, and the { $top } centre is on the left. Send it down to the left.

## The last layer

lesson-dot = No edge has { $top } on top, so you see a dot. Make it a hook.
lesson-hook-hold = Two edges make a { $top } hook on top. Spin the whole cube until they are at the back and on the left.
lesson-hook = The { $top } hook points to the back and the left. Make it a line.
lesson-line-hold = Two edges make a { $top } line on top. Spin the whole cube until it runs from left to right.
lesson-line = The { $top } line runs from left to right. Make it a cross.
lesson-no-corner-hold = No corner has { $top } on top. Spin the whole cube until the front left corner has { $top } facing left.
lesson-no-corner = No corner has { $top } on top, and the front left one has it facing left. These turns bring it to the top of one.
lesson-two-corners-hold = Two corners have { $top } on top. Spin the whole cube until the front left corner has { $top } facing you.
lesson-two-corners = Two corners have { $top } on top, and the front left one has it facing you. These turns leave it on top of just one.
lesson-fish-hold = One corner has { $top } on top. Spin the whole cube until it is at the front, on the left.
lesson-fish = The front left corner has { $top } on top, and the front right one has it facing you. These turns make the whole top { $top }.
lesson-other-fish-hold = One corner has { $top } on top. With it at the front left, no { $top } would face you. So spin the whole cube until it is at the back, on the right.
lesson-other-fish = The back right corner has { $top } on top, and the front left one has it facing you. These turns make the whole top { $top }.
lesson-no-headlights = No side has two top corners of one colour, like headlights. Swap some corners to get a pair.
lesson-headlights-hold = One side has two top corners of one colour, like headlights. Spin the whole cube until they are at the back.
lesson-headlights = The two matching corners are at the back. Swap corners so that every side has a pair.
lesson-line-up = Turn the top until its corners match the sides below them.
lesson-no-side-done = No side is finished yet. Move three top edges round, and one will be.
lesson-side-done-hold = One side is finished. Spin the whole cube until it is at the back.
lesson-edges-right = The top edge that faces you is { $side }, and the { $side } side is on the right. Send it to the right.
lesson-edges-left = The top edge that faces you is { $side }, and the { $side } side is on the left. Send it to the left.

## CFOP

lesson-cross = Make the { $bottom } cross in the fewest moves.
lesson-pair-hold = Bring the { $pair } slot to the front.
lesson-pair = Solve the { $pair } pair.
lesson-set-up = Turn the top to set up { $case }.
lesson-oll-edges = Orient the edges, for a { $top } cross.
lesson-oll = Orient the last layer, so that the top is all { $top }.
lesson-pll-corners = Permute the corners.
lesson-pll = Permute the last layer.

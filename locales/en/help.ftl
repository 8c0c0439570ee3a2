### The help of the command. An attribute is named after an argument or one of its values.
### `help-shared` is the heading of the examples, and has what several commands take.

help-untwist = Solve, scan, check and scramble cubes from the 2x2 to the 7x7
    .json = Print one JSON object a line, errors too
    .notes =
        A CUBE is a scramble, or all its stickers in any six symbols. The faces
        come in the order U R F D L B, each row by row as it lies on this net:

              U          up
            L F R B      left, front, right, back
              D          down

        The exit code is 0 for success, 1 for bad input or no result, 2 for bad usage.

help-solve = Solve a cube, or a file of cubes
    .cube = Stickers in the order U R F D L B, or a scramble
    .file = Solve each cube of a list, a table or a timer's export; - is standard input
    .method = Solve in stages, as a person would, with a reason for each step
    .first = The colour that a method starts with, or any for the best [default: white]
    .beginner = Layer by layer, with eight algorithms
    .cfop = Cross, four pairs, OLL and PLL
    .cfop2 = The same, with OLL and PLL each in two looks
    .to = End at this cube instead of solved; in its stickers, ? is any colour
    .goal = End at cross, xcross, f2l, eo, eoline, fb, dr or htr, on face D or as given: cross:U, cross:any
    .moves = Use only these moves, with their doubles and inverses, such as "R U"
    .count = Give this many solutions, shortest first
    .words = Explain each move in plain words
    .max_length = Accept no longer solution, however long that takes
    .time = Keep shortening each solution for this many milliseconds
    .optimal = Prove the solution shortest
    .all = List every shortest solution
    .metric = How to count moves
    .fixed_corner = The corner of a 2x2 to hold still
    .memory = The most memory for the tables of a proof or a goal, or for a large cube, such as 2G
    .portable = Prove without vector instructions
    .dbl = Down-back-left: turn R, U and F
    .ufl = Up-front-left: turn R, D and B
    .notes =
        Stickers are any six symbols, with the faces in the order up, right, front,
        down, left, back. A solution is for the cube as you hold it.

        A 2x2 always gets a shortest solution. A 3x3 gets one of at most 20 moves, or
        on the rare cubes where that takes over a second, the best found by then.
        Proving a random 3x3 takes some seconds, and far less with --memory 2G.

        From the 4x4 up, a cube is solved in outer block turns, such as R, Rw and 3Rw, and may
        end held any way. Its tables are built the first time, which takes a few seconds.

        With any five faces, a 3x3 is still solved at once. With fewer, or towards a part
        of the cube, the first solution is a shortest one, and --time limits the search.
        If that takes long, five faces give a quick one instead, unless --optimal is given.

help-apply = Show the stickers after some moves
    .niss = Read moves in round brackets as made on the inverse scramble
    .moves = The moves, in WCA or SiGN notation
    .size = The cube's size; stickers give their own, and otherwise it is 3
    .from = Start from a scramble, or from stickers, whose symbols are kept
    .notes =
        Moves: R R' R2, wide Rw or r, slices M E S, rotations x y z, groups (R U)3,
        (R U)x3 and (R U)', commutators [R, U], conjugates [R: U], and // comments.
        A link to alg.cubing.net or Twizzle gives its moves.

help-check = Say whether a cube can be solved, and if not, how to repair it
    .cube = Stickers in the order U R F D L B, or a scramble
    .notes =
        A cube that cannot be solved gets its cause, the stickers to look at again,
        and up to five repairs.

help-scan = Read a cube from photos
    .photos = JPEG, PNG or WebP files, of up to 50 megapixels each
    .size = The cube's size [default: what the photos show]
    .mirrored = Whether the photos are mirrored, as a front camera may save them
    .faces = Report the faces in each photo, instead of a whole cube
    .notes =
        Six photos in the order U R F D L B, each as it lies on the net, give the cube held
        that way. From the 3x3 up they may come in any order and any way up, and two of
        opposite corners are enough. A Pyraminx or a Skewb needs a photo of each face.

help-scramble = Draw uniformly random cubes, or from the 5x5 up random moves
    .event = Scramble by the WCA's rules for this event
    .size = The cube's size [default: 3]
    .count = How many cubes to draw
    .seed = The same seed gives the same cubes
    .no_equal_neighbours = Draw only cubes on which no two neighbouring stickers have one colour
    .rule = Which stickers have to differ
    .sides = Those that share a side
    .diagonals = Those too that share a corner
    .threads = How many cubes to work on at once [default: one for each core]

help-serve = Answer requests in JSON, one a line, until the input ends
    .notes =
        "command" is solve, apply, check, scramble or scan, and solve unless it is given. The other
        fields are its arguments and flags, with _ for -. Each answer has the request's "id", and
        "more": true if another follows. The command cancel stops the request with that "id".

help-times = Give the best times and averages in a timer's export
    .file = csTimer's backup or CSV, Twisty Timer's backup, or an export of Untwist; - is standard input
    .notes =
        Singles are truncated and averages rounded, to hundredths. An average drops
        5% of its solves at each end, rounded up, and is a DNF if a DNF remains.

help-count = Count the cubes on which no two neighbouring stickers have one colour
    .size = The cube's size [default: 3]
    .rule = Which stickers have to differ
    .method = How to count
    .distribution = Count the cubes with 0, 1, 2… pairs of equal neighbours; minutes for a 3x3
    .samples = How many cubes to draw [default: { $cubes }M], or descents to make [default: { $descents }M]
    .seed = The same seed gives the same estimate, on any number of threads
    .sides = Those that share a side
    .diagonals = Those too that share a corner
    .exact = To the last digit
    .sample = From uniformly random cubes
    .tree = From random cubes that are built piece by piece to keep the rule
    .notes =
        A cube has no equal neighbours when no two stickers that share a side on one
        face have one colour. Estimates come with a 95% interval.

help-hardness = Compare the shortest solutions of those cubes with those of all cubes
    .size = The cube's size [default: 3]
    .metric = How to count the moves of a 2x2
    .rule = Which stickers have to differ
    .sides = Those that share a side
    .diagonals = Those too that share a corner
    .samples = How many 3x3s of each kind, in all shards together
    .seed = The same seed gives the same cubes
    .shard = Do only one of N parts, numbered from 0 or from 1
    .out = Add each result to this file as it comes, and skip those that it has
    .merge = Solve nothing, and sum up the results in these files
    .memory = The most memory for the table, such as 2G
    .notes =
        A 2x2 is surveyed whole. For a 3x3, random cubes of both kinds are solved
        optimally; `untwist tables build --tier optimal` makes that much faster.

help-tables = Manage the cached tables of the solvers
    .tier = Which table [default: the default tier to build, and otherwise all]
    .memory = The most memory for an optimal tier, such as 2G [default: a quarter of the device's, up to 2G]
    .list = Show the cached tables
    .build = Generate the tables, unless they are there and sound
    .verify = Check the cached tables
    .clear = Delete the cached tables
    .default = For quick solutions
    .optimal = For --optimal and --all
    .optimal-qtm = For those with --metric qtm
    .notes =
        The 3x3 needs no cached table; with one it finds the same solutions sooner.
        A larger cube builds its own when it first needs them, or with --tier 4x4 to 7x7.
        Tables are kept in your cache folder, or in UNTWIST_CACHE_DIR.

help-completions = Print the script that lets a shell complete these commands
    .shell = The shell that the script is for
    .notes = Save the script where your shell looks for it. The Debian package does so.

help-manual = Print the man page

help-shared = Examples:
    .puzzle = Another puzzle, in place of a size
    .size = The cube's size; stickers give their own, and a scramble is for a 3x3
    .form = Read the cube this way, instead of guessing
    .htm = Any turn of a face is one move
    .qtm = A half turn is two moves
    .stm = A slice is one move
    .export = Write the details to a .csv or .json file too
    .threads = How many threads to use [default: one for each core]

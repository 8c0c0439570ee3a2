## Text that is no cube

input-sticker-count = There are { $found } stickers, but a 2x2 has 24 and a 3x3 has 54. Larger cubes have 96, 150, 216 or 294.
input-sticker-count-for = There are { $found } stickers, but a { $size } has { $expected }.
input-net-row = Row { $row } of the net has { $found } stickers, but needs { $expected }.
input-piece-count = There are { $edges } edges and { $corners } corners, but a 3x3 has 12 and 8.
input-several-cubes = Besides a net, the text holds another cube: give one at a time.
input-unmarked-moves = These { $count } letters have no prime or number to mark them as moves, and as stickers they make no cube. If they are moves, put them in round brackets, as in (R U F).
input-not-stickers = This is neither moves nor stickers: it has { $count } different symbols, and a cube has six colours.
input-too-long = The text is too long: the limit is { $limit } characters.
input-too-deep = Brackets are nested too deeply: the limit is { $limit } levels.
input-too-many-moves = That is too many moves: the limit is { $limit }, with repeats written out.

## Notation

notation-not-a-move = “{ $part }” at character { $at } is not a move: moves are letters such as R, U' or F2.
notation-lone-comma = “{ $part }” at character { $at } is unclear here: leave it out, or write a commutator in brackets, as in [R, U].
notation-second-solve = “{ $part }” at character { $at } is the time of another solve: give one scramble at a time.
notation-wrong-length-tag = “{ $part }” at character { $at } looks like a length tag, but is not the number of moves before it: leave it out, or write { $length }Fw for the move.
notation-repeat-or-rotation = “{ $part }” at character { $at } has two readings: write { $repeated } to repeat the group, or { $rotated }, with a space, to rotate the cube.
notation-face-or-rotation = “{ $part }” at character { $at } has two readings: leave out the brackets to turn the face, or write it in lower case, as in [r], to rotate the cube.
notation-empty-brackets = “{ $part }” at character { $at } holds no moves.
notation-one-sided = “{ $part }” at character { $at } needs moves on both sides.
notation-never-closed = “{ $part }” at character { $at } is never closed.
notation-lone-number = “{ $part }” at character { $at } belongs to no move: a number goes right after its letter, as in R2.
notation-second-number = “{ $part }” at character { $at } is a second number on one move.
notation-zero = “{ $part }” at character { $at } is no amount of turning: start from 1.
notation-lone-prime = “{ $part }” at character { $at } belongs to no move: one prime goes right after its move, as in R'.
notation-never-opened = “{ $part }” at character { $at } closes no bracket of its kind.
notation-misplaced-separator = “{ $part }” at character { $at } is out of place: it goes once inside square brackets, as in [R, U].
notation-label-or-set-up = “{ $part }” at character { $at } has two readings: put spaces between its moves if it is a set-up, or leave it out if it is a label.
notation-open-comment = “{ $part }” at character { $at } opens a comment that is never closed.
notation-lone-times = “{ $part }” at character { $at } repeats nothing: it goes between a group and a number, as in (R U)×3.
notation-no-middle-layer = “{ $part }” at character { $at } turns a middle layer, and a { $size } has none.
notation-numbered-slice = “{ $part }” at character { $at } has a layer number, which only a face can have.
notation-no-such-layer = “{ $part }” at character { $at } turns a layer that a { $size } doesn't have.
notation-after-link = “{ $part }” at character { $at } comes after a link: give one cube at a time.
notation-link-for-other-puzzle = “{ $part }” at character { $at } is the link's puzzle, which Untwist doesn't know.
notation-link-for-other-size = “{ $part }” at character { $at } makes this a link for a { $own }, not for a { $size }.
notation-empty-link = “{ $part }” at character { $at } is a link with no moves in it: it has no setup and no alg.

## Requests with no result

error-incomplete =
    { $count ->
        [one] One sticker is still without a colour.
       *[other] { $count } stickers are still without a colour.
    }
error-no-solution = This cube has no solution of length { $length } or less.
error-out-of-time = No solution of length { $length } or less was found in the time given.
error-other-puzzle = This scramble is for “{ $puzzle }”, which Untwist cannot solve.
error-unable =
    { $ability ->
        [Count] Untwist cannot count the states of a { $puzzle } in this way.
        [Estimate] Untwist cannot count the states of a { $puzzle }, or draw one with no equal neighbours.
        [Solve] Untwist cannot solve a { $puzzle }. You can play with it and time it.
        [Scan] Untwist cannot scan a { $puzzle }.
        [Teach] Untwist has no lessons for a { $puzzle }.
        [Draw] Untwist cannot draw a { $puzzle } uniformly for this.
        [Aim] On a { $puzzle }, Untwist finds one solution, in its own way. It has no proof on request, and no targets, chosen moves or other metrics.
       *[other] Untwist cannot solve a { $puzzle } in this way.
    }
error-cancelled = Cancelled.
error-internal = Untwist has a fault: { $fault }.
distribution-sides-only = The distribution is counted exactly, and only by the rule of sides.
samples-out-of-range = The number of samples has to be from 1 to { $limit }.

## Files

error-io = Could not { $cause }: { $reason }.
io-read = read { $path }
io-write = write { $path }
io-write-output = write the output
io-save = save { $path }
io-delete = delete { $path }
io-set-aside = set { $path } aside
io-thread = start a thread
io-seed = draw a random seed
times-unknown-file = No solves were found in this file. It needs a column called Time, a list of times, or a timer's backup.
times-too-large = This file is too large for a timer's export: the limit is 64 MiB.
times-no-time = “{ $text }” is not a time.
times-bad-solve = In solve { $number } of session { $session }: { $cause }
times-bad-session = Session { $session } is no list of solves.
times-type-a-time = That is not a time. Type one such as 12.34, 1:02.50, 9.87+2 or DNF, of up to a day.
times-unread-lines = Lines of your saved times that are damaged, or from a newer Untwist: { $count }. They stay in their files, and the rest is shown.
backup-damaged = This file is no backup of Untwist, or it is damaged. Nothing has been changed.
backup-newer = This backup is from a newer Untwist. Nothing has been changed.
backup-too-large = This file is too large for a backup: the limit is 128 MiB.
saved-damaged = The saved { $name } file is damaged. It has been kept as { $path }.
saved-newer = The saved { $name } file is from a newer Untwist. It has been kept as { $path }.
saved-kept = { $cause } The file has been kept as { $path }.
file-too-large-for-memory = This file is too large for the memory that Untwist may use here.
file-long-line = Line { $line } is too long: the limit is 400,000 bytes.
file-no-scramble-column = This table has no column called Scramble, and this row has no cube.
json-without-scrambles = This JSON holds no scrambles.
json-too-long = The JSON is too long: the limit is { $limit } MiB.
json-cut-short = The JSON that begins here is cut short.
json-broken = The JSON is broken on this line.

## Tables

error-damaged-table = { $path } is damaged: { $cause }. Building the tables again replaces it.
table-wrong-size = it has the wrong size
table-checksum = its checksum is wrong
table-other-version = it is not from this version of Untwist
table-garbled = its header is garbled
table-missing-states = the table leaves out states that belong in it
table-no-cache = This user has no cache folder: set UNTWIST_CACHE_DIR to one.
table-no-memory = There is not enough memory for a table of { $megabytes } MB.
table-too-small = The tables for this need at least { $megabytes } MB.
table-too-large = That table takes { $megabytes } MB, and there is room for { $room } MB.

## The study of the 3x3

study-too-large = A study takes at most { $limit } cubes of each kind.
study-half-turns-only = The study of the 3x3 counts half turns only.
study-bad-line = Line { $line } of { $path } is no result of the study: { $cause }.
study-not-json = it is not JSON
study-newer = it is from a newer Untwist
study-no-cube = its stickers are no 3x3
study-no-solution = its moves do not solve its cube in that length
study-other-cube = its seed, index and kind give another cube
study-differs = another result for that cube differs from it

## Photos

photo-no-picture = { $photo } is not a picture that Untwist can read. Use a JPEG, PNG or WebP.
photo-other-format = { $photo } is in the { $format } format, which Untwist cannot read. Save it as a JPEG, PNG or WebP.
photo-no-rows = { $photo } is not whole rows of RGB or RGBA pixels, with a byte for each channel.
photo-damaged = { $photo } is damaged: { $reason }
photo-too-large = { $photo } is too large. A photo may have up to 50 megapixels.
photo-no-memory = There is not enough memory to read { $photo }. Use a smaller photo.
scan-no-cube = There is no cube to be seen in { $photo }. Show a whole side, sharp and well lit.
scan-too-large = { $photo } shows an 8x8 or a larger cube. Untwist solves cubes up to the 7x7.
scan-other-size = { $photo } shows a { $size }, which is not the puzzle that was asked for.
scan-missing-faces =
    { $count ->
        [one] One face is missing. Add a photo of it.
       *[other] { $count } faces are missing. Add photos of them.
    }
scan-missing-centres =
    { $count ->
        [one] The face with the { $colours } centre is missing. Add a photo of it.
       *[other] The faces with the { $colours } centres are missing. Add photos of them.
    }
scan-foreign = { $photo } does not fit the other photos. It is of another cube, or a layer was turned between them. Replace it.
scan-mixed-cubes = { $photos } do not fit together. One is of another cube, or a layer was turned between them.
scan-repeat = { $photo } adds nothing, since another photo shows the same.
scan-repeats = { $photos } repeat each other.
scan-mirrored = The colours are those of a usual cube in a mirror, and a front camera may save its photos mirrored. Say whether these are, with --mirrored yes or --mirrored no.
scan-if-mirrored = If the photos are mirrored (--mirrored yes)
scan-if-not-mirrored = If the cube has its colours that way round (--mirrored no)
scan-too-many-photos = A scan takes at most { $most } photos at once.

## Goals

goal-unreachable = Those moves can never take this cube to that goal.
goal-impossible = No turning of this cube gives that target. Look at its colours again.
goal-out-of-time = The time ran out. A way to that goal has at least { $length } moves.
goal-only-3x3 = The named goals are for the 3x3. On a 2x2, give a target with stickers of any colour.
goal-other-symbols = The target has a symbol that the cube lacks. Use the cube’s own symbols or U R F D L B, and ? for any colour.
goal-give-moves = Give turns of faces or layers, such as R U. Turning the whole cube is not one.
goal-count = Ask for 1 to { $limit } solutions.

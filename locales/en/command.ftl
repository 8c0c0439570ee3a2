## Results

command-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
command-quarter-turns =
    { $count ->
        [one] 1 quarter turn
       *[other] { $count } quarter turns
    }
command-shortest = { $length }, the shortest possible
command-all-shortest = { $count } solutions of { $length }, the shortest possible
command-several = { $count } solutions, the first of { $length }
command-side = The first solution makes the goal on side { $side }.
command-already-there = The cube is at its goal already.
command-already-solved = The cube is already solved.
command-solved = The cube is solved.
command-scan-unsure =
    { $count ->
        [one] The sticker in brackets is a close call. Compare it with your cube.
       *[other] The { $count } stickers in brackets are close calls. Compare them with your cube.
    }
command-solvable = This { $size } can be solved.
command-no-cubes = The file holds no cubes.
command-table-state =
    { $state ->
        [cached] cached
        [sound] sound
        [deleted] deleted
       *[ready] ready
    }
command-no-tables = No tables are cached. `untwist tables build` makes the 3x3 solver faster.

## Counts

command-exactly = Exactly { $count } of { $total } cubes
command-about = About { $count } of { $total } cubes
command-share = { $cubes }: 1 in { $ratio }
command-none-found = None found
command-interval = 95% interval: { $low } to { $high }
command-hits = Hits: { $hits } of { $samples }, with seed { $seed }
command-levels = pieces  ways to place them
command-roughly = about { $count }
command-column-moves = moves
command-column-all = all cubes
command-column-special = no equal neighbours
command-column-pairs = pairs
command-column-cubes = cubes
command-mean = mean
command-no-mean = none
command-partial-study = Partial: some cubes of the study are missing. Solved are { $all } from all cubes and { $special } with no equal neighbours.

## Progress. $elapsed, $done and their like are filled in by the progress bar.

command-searching = Searching for { $elapsed }
command-best-so-far = (best so far: { $length } moves)
command-at-least = (at least { $length } moves)
command-bounds = (from { $low } to { $high } moves)
command-cubes-done = { $done } cubes in { $elapsed }
command-scrambles-done = { $done } of { $all } scrambles
command-time-left = { $percent }%, { $time } left
command-will-build = Building a table of { $size }, which takes about { $seconds } s.
command-how-to-cancel = Ctrl+C cancels.
command-building = (building a table of { $size }: { $percent }%)

## Times

command-session =
    { $name }: { $count ->
        [one] 1 solve
       *[other] { $count } solves
    }
command-current = current
command-best = best
command-no-solves = The file has no solves.

## Errors and notes

command-error = error: { $text }
command-note = note: { $text }
command-on-line = line { $line }: { $text }
command-suspects = Look again at the stickers in brackets:
command-how-to-read = To say how to read it, add --as facelets|scramble.
command-perhaps-stickers = If these are stickers, add --as facelets.
command-lower-case = Lower-case letters were read as wide turns. For face turns, use capitals.
command-lower-case-with = Lower-case letters were read as wide turns. For face turns, use capitals: { $moves }
command-give-count = give a whole number from 1 up, such as 5000 or 2e9
command-give-goal = give one of { $names }
command-give-side = after the colon, give a face such as D, a bottom and a front such as DR, or any
command-give-threads = give a number from 1 to 1024
command-give-memory = give a size such as 512M or 2G
command-give-shard = give a part and the number of parts, such as 2/8
command-give-export = give a name that ends in .csv or .json
command-no-folder = its folder does not exist
command-unread-fields =
    { $count ->
        [one] The field { $fields } is not read here. `untwist serve` takes options on each line.
       *[other] The fields { $fields } are not read here. `untwist serve` takes options on each line.
    }
request-no-object = A request is a JSON object, with a field such as "cube".
request-no-command = There is no command "{ $name }". There are { $names }.
request-no-field = { $command } has no field "{ $field }". It has { $names }.
request-give-truth = Give true or false for "{ $field }".
request-give-text = Give text or a number for "{ $field }".
request-too-long = A line can have up to { $limit } MiB.
request-cancel-what = To cancel a request, give its "id" and no other field.

analyse-answers = The answers
analyse-such-a-cube = One such cube
analyse-answer-share = <b>1 in { $ratio }</b> of all { $size }s has no two touching stickers of one colour.
analyse-answer-harder = On average, such a 2x2 takes <b>{ $two }</b> moves more to solve, and a 3x3 about <b>{ $three }</b>.
analyse-answers-note = Rule: { $rule }. A half turn is one move. The 3x3’s moves are estimated, and the rest is exact.

## The question

analyse-opening = The question
analyse-question = How many cubes have no two touching stickers of one colour?
analyse-definition = Such a cube has <b>no equal neighbours</b> on any of its six faces. Centres count. The counts are worked out on this device.
analyse-touching = What counts as touching
analyse-rule =
    { $rule ->
        [sides] Sides touch
       *[diagonals] Diagonals too
    }
analyse-example-counts = Counts
analyse-example-fails = Doesn’t count
analyse-example-corner-fine = a shared corner is fine
analyse-example-side = two alike share a side
analyse-example-apart = no two alike touch
analyse-example-corner = two alike share a corner
analyse-scope = Size: { $size }. Rule: { $rule }. Unit: { $unit }.
analyse-scope-unit =
    { $unit ->
        [moves] moves
        [pairs] pairs
        [ways] ways
        [htm] moves (a half turn is one)
        [qtm] quarter turns
       *[cubes] cubes
    }

## The counts

analyse-size = The { $size }
analyse-exact = Exact
analyse-estimated = Estimated
analyse-partial = Partial
analyse-not-counted = Not counted
analyse-one-in = 1 in { $ratio }
analyse-none = None found
analyse-none-yet = None found yet
analyse-exactly = <b>{ $count }</b> of { $total } cubes.
analyse-count = Count
analyse-count-again = Count again

## Hardness

analyse-harder = Are they harder to solve?
analyse-hardness = Hardness of the { $size }
analyse-every-pocket = Every 2x2
analyse-metrics = How moves are counted
analyse-metric =
    { $metric ->
        [htm] Half turns
       *[qtm] Quarters
    }
analyse-unit =
    { $metric ->
        [htm] moves
       *[qtm] quarter turns
    }
analyse-nearest = The { $all } cubes within { $length } { $unit } of solved, of which { $special } have no equal neighbours. The nearest cubes are no fair sample, so there are no means without the rest.
analyse-difference =
    { $way ->
        [harder] { $difference } { $unit } harder on average.
       *[easier] { $difference } { $unit } easier on average.
    }
analyse-means = With no equal neighbours, a shortest solution takes { $special } { $unit }, against { $all } for all cubes.
analyse-solve-all = Solve all
analyse-solve-again = Solve again
analyse-study = Random 3x3s
analyse-study-means = Their mean is { $special } moves, against { $all } for all cubes.
analyse-study-from = That is from { $cubes } cubes.
analyse-study-size = <b>{ $cubes }</b> cubes, of the two kinds in turn, have each been solved in the fewest moves. The study comes with Untwist, and this device can add to it.
analyse-study-more = Solve { $count } more

## The distribution

analyse-distribution = How many equal neighbours do cubes have?
analyse-distribution-of = Pairs on the { $size }
analyse-distribution-means = A { $size } has <b>{ $mean }</b> pairs of equal neighbours on average, and most often { $mode }.
analyse-rarity =
    { $way ->
        [few] Only 1 cube in { $ratio } has so few equal sides.
        [many] Only 1 cube in { $ratio } has so many equal sides.
       *[usual] That is a usual number of equal sides.
    }

## Estimates

analyse-by-chance = Check the count by chance
analyse-sampling = Sampling
analyse-sampling-how = Draw cubes at random, and see what share have no equal neighbours.
analyse-tree = The tree
analyse-tree-how = Build such a cube piece by piece at random, and multiply the numbers of choices on the way.
analyse-samples =
    { $method ->
        [sample] cubes
       *[tree] descents
    }
analyse-how-many =
    { $method ->
        [sample] How many cubes
       *[tree] How many descents
    }
analyse-seed = Seed
analyse-any-seed = Any seed
analyse-bad-seed = A seed is a whole number below 2⁶⁴. Leave it empty for a random one.
analyse-start = Start
analyse-interval = 95% interval: { $low } to { $high }
analyse-hits = Hits: { $hits } of <b>{ $samples }</b>. Seed { $seed }.

## Cubes to look at

analyse-see = See for yourself
analyse-gallery = Gallery
analyse-no-equal-neighbours = No equal neighbours
analyse-draw-more = Draw more
analyse-play = Play
analyse-play-cube = Play cube { $number }
analyse-solve = Solve
analyse-solve-cube = Solve cube { $number }
analyse-any-cube = Any cube
analyse-scramble-neighbours = Scramble with no equal neighbours
analyse-any-scramble = Any scramble
analyse-from-page = From { $page }
analyse-pairs =
    { $count ->
        [one] 1 pair of equal neighbours, dotted
       *[other] { $count } pairs of equal neighbours, dotted
    }
analyse-copy = Copy the scramble
analyse-copied = Scramble copied.
analyse-nothing-to-copy = This cube has no scramble to copy.

## Jobs and their results

job-cancel = Cancel
job-cancel-other = Cancel { $choices }
job-cancel-first = That is still running. Cancel it to start again.
job-progress = Progress
job-progress-other = Progress of { $choices }
job-still-running = Still running: { $choices }
job-starting = Starting
job-time-left = { $time } left
job-building = Building a table, { $percent }%
job-took = Took { $time }
job-failed = Failed
job-cancelled = Cancelled
job-partial = Partial result
job-finished = Finished result
job-export = Export as { $format }
job-export-where = Save as a file

## Charts

chart-note = { $accuracy }. { $scope }
chart-band = The estimate and its 95% band, as the { $samples } add up
chart-estimate = estimate
chart-low = low
chart-high = high
chart-exact = exact
chart-lengths = The share of states with each length of shortest solution, in { $unit }
chart-all-cubes = All states
chart-levels = Ways to place the first pieces, on a logarithmic scale
chart-pieces-column = pieces
chart-ways-column = ways
chart-pieces =
    { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }
chart-pairs = The share of { $size }s with each number of pairs of equal neighbours
chart-pairs-column = pairs
chart-logarithmic = Log scale
chart-save = Save the chart as { $format }
chart-not-drawn = The picture could not be made. Try SVG.

## Other puzzles

analyse-others = And other puzzles?
analyse-sizes = The larger the cube, the rarer
analyse-sizes-note = By the rule of sides. The 2x2 and the 3x3 are counted, and larger cubes are estimated to within 1%.
analyse-estimate-large = Estimate the large cubes
analyse-large = About { $estimate } { $size }s have no equal neighbours: from { $low } to { $high }, with 95% confidence.
analyse-large-so-far = So far, about { $estimate } { $size }s: from { $low } to { $high }, with 95% confidence.
analyse-play-one = Play such a { $puzzle }
analyse-survey = Visit every state
analyse-surveyed = <b>{ $count }</b> of its { $total } states have no equal sides, which is 1 in { $ratio }.
analyse-surveyed-means =
    { $puzzle ->
        [Pyraminx] Without the tips, these take { $special } moves, against { $all } for all states. They also need all four tips turned.
       *[other] These take { $special } moves, against { $all } for all states.
    }
chart-sizes = The share with no equal neighbours. A bar twice as long has twice as many digits.
chart-share-column = Share

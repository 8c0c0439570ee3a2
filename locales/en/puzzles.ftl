## The Pyraminx

pyraminx-hold-front = Hold it with one tip on top and one side facing you. That side is the front.
pyraminx-hold-right = Spin it to the left until the next side faces you. The top stays on top.
pyraminx-hold-left = Spin it to the left once more, to the third side. The top stays on top.
pyraminx-hold-bottom = Keep the right tip where it is, and roll the puzzle away from you until the bottom faces you.
pyraminx-corner =
    { $corner ->
        [top] top
        [right] right
        [left] left
       *[back] back
    }
pyraminx-move =
    { $layers ->
        [tip] Turn only the { pyraminx-corner } tip { $way }
        [corner] Turn the { pyraminx-corner } corner, two layers deep, { $way }
        [middle] Turn the layer under the { pyraminx-corner } tip { $way }
        [base] Turn the layer furthest from the { pyraminx-corner } tip { $way }
        [rest] Turn all but the { pyraminx-corner } tip { $way }
       *[whole] Turn the whole puzzle about its { pyraminx-corner } tip, { $way }
    }
pyraminx-tip = the { pyraminx-corner } tip
pyraminx-under-tip = the piece under the { pyraminx-corner } tip
pyraminx-holding = Hold it with a side facing you, and on top the tip that is <b>{ $front }</b> in front and <b>{ $top }</b> on the right.

## The Skewb

skewb-move = Turn the half with { $corner }, so that the { $from } centre goes to the { $to }
skewb-rotation = Turn the whole puzzle about { $corner }, so that the { $from } centre goes to the { $to }

## The Megaminx

megaminx-amount =
    { $fifths ->
        [1] a fifth of a turn
       *[2] two fifths of a turn
    }
megaminx-move =
    { $layers ->
        [face] Turn the { $face } face { megaminx-amount } { $way }
        [middle] Turn all between the { $face } face and its opposite { megaminx-amount } { $way }
        [rest] Hold the { $face } face, and turn the rest { megaminx-amount } { $way }, as seen from that face
       *[whole] Turn the whole puzzle { megaminx-amount } { $way }, as seen from the { $face } face
    }

## Their faults and repairs

notation-not-own = “{ $part }” at character { $at } is not a move of a { $puzzle }, which has { $moves }.
sticker-on = the { $face } sticker of { $piece }
fault-other-colours = A { $size } has { $faces } colours, but this one has { $colours }.
fault-tips = some tips are on the wrong corners
cure-tips = move each tip to the corner that has its three colours
cure-twist-this = twist { $piece } a third of a turn { $way }, as seen from its tip
cure-swap-any =
    { $sides ->
        [1] prise out two centres and exchange them
        [2] prise out two edges and exchange them
       *[3] prise out two corners that can take each other's places, and exchange them
    }
repair-turn-polygon = rotate the { $face } face's stickers { $steps }/{ $corners } of a turn clockwise

## Counting

count-sides-only = On a { $puzzle }, neighbours are the stickers that share a side. The diagonal rule is for the 2x2 and the 3x3.
count-one-method = A { $puzzle } is counted only with --method { $method }.

## The fewest moves

fewest-unsolved = It does not solve the cube yet.
fewest-slice = { $part } turns a middle layer, which the rules do not allow. Write it as two turns and a rotation.
fewest-too-long = It has more than { $limit } moves, with its rotations.
fewest-derived = Its first { $count } moves undo the scramble, which the rules do not allow.

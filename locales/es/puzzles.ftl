## The Pyraminx

pyraminx-hold-front = Sujétalo con una punta arriba y un lado hacia ti. Ese lado es el frente.
pyraminx-hold-right = Gíralo a la izquierda hasta ver el lado siguiente. Lo de arriba sigue arriba.
pyraminx-hold-left = Gíralo otra vez a la izquierda, hasta el tercer lado. Lo de arriba sigue arriba.
pyraminx-hold-bottom = Deja la punta derecha donde está, y hazlo rodar alejándolo de ti hasta ver la base.
pyraminx-corner =
    { $corner ->
        [top] de arriba
        [right] derecha
        [left] izquierda
       *[back] de atrás
    }
pyraminx-move =
    { $layers ->
        [tip] Gira solo la punta { pyraminx-corner } { $way }
        [corner] Gira la esquina { pyraminx-corner }, con dos capas, { $way }
        [middle] Gira la capa que hay bajo la punta { pyraminx-corner } { $way }
        [base] Gira la capa más alejada de la punta { pyraminx-corner } { $way }
        [rest] Gira todo menos la punta { pyraminx-corner } { $way }
       *[whole] Gira todo el rompecabezas sobre su punta { pyraminx-corner }, { $way }
    }
pyraminx-tip = la punta { pyraminx-corner }
pyraminx-under-tip = la pieza bajo la punta { pyraminx-corner }
pyraminx-holding = Sujétalo con un lado hacia ti, y arriba la punta que tiene <b>{ $front }</b> delante y <b>{ $top }</b> a la derecha.

## The Skewb

skewb-move = Gira la mitad con { $corner }, y lleva el centro de la cara { $from } a la { $to }
skewb-rotation = Gira todo el rompecabezas sobre { $corner }, y lleva el centro de la cara { $from } a la { $to }

## The Megaminx

megaminx-amount =
    { $fifths ->
        [1] un quinto de vuelta
       *[2] dos quintos de vuelta
    }
megaminx-move =
    { $layers ->
        [face] Gira la cara { $face } { megaminx-amount } { $way }
        [middle] Gira lo que hay entre la cara { $face } y su opuesta { megaminx-amount } { $way }
        [rest] Sujeta la cara { $face } y gira el resto { megaminx-amount } { $way }, visto desde esa cara
       *[whole] Gira todo el rompecabezas { megaminx-amount } { $way }, visto desde la cara { $face }
    }

## Their faults and repairs

notation-not-own = «{ $part }», en el carácter { $at }, no es un movimiento de un { $puzzle }, que tiene { $moves }.
sticker-on = la pegatina { $face } de { $piece }
fault-other-colours = Un { $size } tiene { $faces } colores, pero este tiene { $colours }.
fault-tips = algunas puntas están en esquinas que no son las suyas
cure-tips = lleva cada punta a la esquina que tiene sus tres colores
cure-twist-this = tuerce { $piece } un tercio de vuelta { $way }, vista desde su punta
cure-swap-any =
    { $sides ->
        [1] saca dos centros e intercámbialos
        [2] saca dos aristas e intercámbialas
       *[3] saca dos esquinas que puedan ocupar una el sitio de la otra, e intercámbialas
    }
repair-turn-polygon = rota las pegatinas de la cara { $face } { $steps }/{ $corners } de vuelta en sentido horario

## Counting

count-sides-only = En un { $puzzle }, son vecinas las pegatinas que comparten un lado. La regla de las diagonales es para el 2x2 y el 3x3.
count-one-method = Un { $puzzle } solo se cuenta con --method { $method }.

## The fewest moves

fewest-unsolved = Todavía no resuelve el cubo.
fewest-slice = { $part } gira una capa central, y el reglamento no lo permite. Escríbelo como dos giros y una rotación.
fewest-too-long = Tiene más de { $limit } movimientos, contando las rotaciones.
fewest-derived = Sus primeros { $count } movimientos deshacen la mezcla, y el reglamento no lo permite.

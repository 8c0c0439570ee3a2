### Translated by machine, and not checked by a native speaker.

## What sentences are made of

verbatim = { $text }
sentences = { $first } { $second }
list-more = { $first }, { $rest }
list-last = { $first } y { $rest }
number-group = { "\u202F" }
number-point = ,

## Colours and places

colour =
    { $colour ->
        [white] blanco
        [red] rojo
        [green] verde
        [yellow] amarillo
        [orange] naranja
        [purple] morado
        [grey] gris
        [lime] lima
        [sky] celeste
        [cream] crema
        [pink] rosa
       *[blue] azul
    }
symbol = «{ $symbol }»
symbol-zero = «0» (un cero, no la letra { $letter })
symbol-look-alike = «{ $symbol }» (no la letra { $letter })
face =
    { $face ->
        [top] superior
        [right] derecha
        [front] frontal
        [bottom] inferior
        [left] izquierda
        [frontLeft] frontal izquierda
        [frontRight] frontal derecha
        [backLeft] trasera izquierda alta
        [backRight] trasera derecha alta
        [lowLeft] trasera izquierda baja
        [lowRight] trasera derecha baja
       *[back] trasera
    }
sticker-place =
    { $cell ->
        [0] de arriba a la izquierda
        [1] de arriba en medio
        [2] de arriba a la derecha
        [3] de en medio a la izquierda
        [4] central
        [5] de en medio a la derecha
        [6] de abajo a la izquierda
        [7] de abajo en medio
       *[8] de abajo a la derecha
    }
sticker = la pegatina { sticker-place } de la cara { face }
sticker-in-row = la pegatina de la fila { $row } y la columna { $column } de la cara { face }
piece-with = la pieza con { $sticker }
corner = la esquina { $first } { $second } { $third }
edge = la arista { $first } { $second }

## How to hold the cube to see each face

hold-front = Sujeta el cubo recto, con un lado hacia ti. Ese lado es el frente.
hold-right = Gira todo el cubo un cuarto de vuelta a la izquierda, para ver su lado derecho. Lo de arriba sigue arriba.
hold-back = Gíralo otra vez a la izquierda, para ver la parte de atrás. No lo vuelques: lo de arriba sigue arriba.
hold-left = Gíralo una vez más a la izquierda, para ver su lado izquierdo. Lo de arriba sigue arriba.
hold-top = Gíralo a la izquierda hasta ver otra vez el frente. Luego inclina lo de arriba hacia ti: el frente queda debajo.
hold-bottom = Hazlo rodar media vuelta alejándolo de ti, pasando por el frente, hasta ver la base. El frente queda arriba.

## Moves, for someone who keeps the front facing them

move-layer =
    { $face ->
        [top] la capa de arriba
        [right] el lado derecho
        [front] el frente
        [bottom] la capa de abajo
        [left] el lado izquierdo
       *[back] la parte de atrás
    }
move-clockwise =
    { $face ->
        [top] hacia la izquierda
        [right] alejándolo de ti
        [front] en sentido horario
        [bottom] hacia la derecha
        [left] hacia ti
       *[back] de modo que lo de arriba vaya a la izquierda
    }
move-anticlockwise =
    { $face ->
        [top] hacia la derecha
        [right] hacia ti
        [front] en sentido antihorario
        [bottom] hacia la izquierda
        [left] alejándolo de ti
       *[back] de modo que lo de arriba vaya a la derecha
    }
move-way =
    { $quarters ->
        [1] { move-clockwise }
        [2] media vuelta
       *[3] { move-anticlockwise }
    }
move-face = Gira { move-layer } { move-way }
move-slice = Gira el corte entre las caras { face } y { $opposite } { move-way }
move-layers =
    { $count ->
        [2] dos
        [3] tres
       *[other] { $count }
    }
move-block =
    { $face ->
        [top] Gira el bloque de { move-layers } capas de arriba { move-way }
        [right] Gira el bloque de { move-layers } capas de la derecha { move-way }
        [front] Gira el bloque de { move-layers } capas del frente { move-way }
        [bottom] Gira el bloque de { move-layers } capas de abajo { move-way }
        [left] Gira el bloque de { move-layers } capas de la izquierda { move-way }
       *[back] Gira el bloque de { move-layers } capas de atrás { move-way }
    }
move-inner = Gira la capa { $layer } desde la cara { face } { move-way }
move-range = Gira las capas { $first } a { $last } desde la cara { face } { move-way }
move-rotation =
    { $quarters ->
        [2] Gira todo el cubo media vuelta, { move-clockwise }
       *[other] Gira todo el cubo { move-way }
    }

## The stages of a large cube's solution

large-stage =
    { $stage ->
        [Centres] Centros
        [InnerEdges] Aristas interiores
        [Edges] Aristas
       *[Rest] El resto
    }
large-stage-outcome =
    { $stage ->
        [Centres] El medio de cada cara tiene ya dos colores como mucho.
        [InnerEdges] Las pegatinas más interiores de cada cara y de cada arista ya coinciden.
        [Edges] El medio de cada cara ya es de un solo color, y cada arista también.
       *[Rest] El cubo está resuelto.
    }
parity-explained = Esto es paridad: unas piezas iguales han cambiado de sitio sin que se note, y parece que hay una arista volteada o dos intercambiadas. Tu cubo no está roto.

## Why no cube has some stickers

fault-stickers-of = { $count } de color { $colour }
fault-uneven-colours = Un { $size } tiene { $each } pegatinas de cada color, pero este tiene { $counts }.
fault-one-colour = Un cubo tiene seis colores, pero este solo tiene uno: { $counts }.
fault-not-six-colours = Un { $size } tiene seis colores con { $each } pegatinas cada uno, pero este tiene { $colours } colores, con { $counts }.
fault-many-colours = Un cubo tiene seis colores, pero este tiene { $colours }.
fault-shared-centres = Los centros de las caras { $faces } son de color { $colour }, pero cada centro tiene un color propio.
fault-colour-twice = { CAPITAL($piece) } tiene dos veces el color { $colour }, y ninguna pieza es así.
fault-opposite-colours = { CAPITAL($piece) } tiene { $colours }, que van en lados opuestos de este cubo.
fault-mirrored-piece = { CAPITAL($piece) } tiene { $colours } en orden invertido.
fault-more-pieces =
    { $count ->
        [one] Hay otra pieza imposible.
       *[other] Hay otras { $count } piezas imposibles.
    }
fault-duplicate-piece = Un cubo solo tiene una pieza con { $colours }, pero aquí son { $pieces }.
fault-backwards-wing = Dos piezas de arista son de color { $colours } en el mismo sentido, pero en un cubo una es el reflejo de la otra. Una está al revés: { $first } o { $second }.
fault-too-many-pieces = Un cubo tiene { $copies } piezas de este tipo de color { $colours }, pero aquí son { $pieces }.
fault-unreachable = Están todas las piezas, pero { $faults }, y eso no se arregla girando. Si las pegatinas sí coinciden con tu cubo, { $cures }. Luego cambia aquí esas pegatinas para que coincidan.
fault-twist = una esquina está torcida en su sitio
fault-flip = una arista está volteada en su sitio
fault-swap = dos piezas están intercambiadas
way-round =
    { $thirds ->
        [1] en sentido horario
       *[2] en sentido antihorario
    }
cure-twist = tuerce cualquier esquina un tercio de vuelta { way-round }, vista desde su punta
cure-flip = saca cualquier arista y vuelve a ponerla al revés
cure-swap = saca dos aristas de la capa de arriba e intercámbialas, con sus colores de arriba hacia arriba
cure-then = { $first }; después { $second }
fault-tied-repairs = Hay { $count } arreglos igual de probables, así que compara con tu cubo antes de elegir uno.
fault-more-tied-repairs = Hay { $count } arreglos igual de probables y solo se ofrecen { $offered }, así que compara con tu cubo antes de elegir uno.

## Repairs

repairs-heading = Quizá querías decir:
repair = { CAPITAL($changes) }.
repair-recolour = cambia { $sticker } de { $from } a { $to }
repair-exchange = intercambia { $first } ({ $firstColour }) con { $second } ({ $secondColour })
repair-turn-face =
    { $quarters ->
        [1] rota las pegatinas de la cara { face } un cuarto de vuelta en sentido horario
        [2] rota las pegatinas de la cara { face } media vuelta
       *[3] rota las pegatinas de la cara { face } un cuarto de vuelta en sentido antihorario
    }
repair-mirror-sideways = refleja las pegatinas de la cara { face } de izquierda a derecha
repair-mirror-upright = refleja las pegatinas de la cara { face } de arriba abajo
repair-exchange-faces = intercambia las caras { $faces }
repair-face-order = lee las caras en el orden { $faces }
repair-flip = voltea { $piece }
repair-twist = tuerce { $piece } { way-round }
repair-exchange-pieces = intercambia { $first } con { $second }, llevando su pegatina de color { $colour } a la cara { face }

## Patterns

pattern-four-columns = Cuatro columnas
pattern-four-checkerboards = Cuatro dameros
pattern-cube-in-a-cube = Cubo en un cubo
pattern-checkerboard = Damero
pattern-superflip = Superflip
pattern-nested-cubes = Tres cubos anidados
pattern-cubes-in-cubes = Cubos dentro de cubos
pattern-six-spots = Seis puntos
pattern-crosses = Cruces
pattern-anaconda = Anaconda
pattern-stripes = Rayas

## Whether cubes with no equal neighbours are harder

verdict-clear =
    { $way ->
        [harder] Los cubos sin vecinas iguales parecen más difíciles, entre { $low } y { $high } movimientos de media, con un 95 % de confianza.
       *[easier] Los cubos sin vecinas iguales parecen más fáciles, entre { $low } y { $high } movimientos de media, con un 95 % de confianza.
    }
verdict-unclear =
    { $way ->
        [harder] Estas muestras no dan una diferencia clara: con un 95 % de confianza, los cubos sin vecinas iguales necesitan de media entre { $low } movimientos menos y { $high } más.
       *[easier] Estas muestras no dan una diferencia clara: con un 95 % de confianza, los cubos sin vecinas iguales necesitan de media entre { $low } movimientos más y { $high } menos.
    }

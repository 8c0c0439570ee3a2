### Translated by machine, and not checked by a native speaker.

## El camino

course-title = Curso
course-views = Formas de aprender
course-today = Hoy
course-chapters = Capítulos
course-pieces = Piezas y giros
course-whole = El cubo entero
course-chapter = Capítulo { $number } de { $count }.
course-recall-first =
    { $count ->
        [one] Antes, una cosa que recordar.
       *[other] Antes, { $count } cosas que recordar.
    }
course-rest = Por hoy ya está
course-tomorrow = Vuelve mañana para «{ $title }».
course-finished = ¡Ya sabes resolver el cubo!
course-come-back =
    { $days ->
        [one] Vuelve mañana, para no olvidarlo.
       *[other] Vuelve en { $days } días, para no olvidarlo.
    }
course-keep-it = Resuélvelo otra vez, para no olvidarlo.
course-start = Empezar
course-more-today = Seguir ahora
course-done = Hecho

## Quién aprende

course-who = ¿Quién aprende?
course-unnamed =
    { $number ->
        [1] Yo
       *[other] Alumno { $number }
    }
course-name = Tu nombre
course-add-learner = Añadir a alguien
course-remove-learner = Quitar
course-remove-question = ¿Quitar a «{ $name }», con todos sus capítulos, tiempos y algoritmos? No se puede deshacer.
course-keep-learner = Conservar

## Un capítulo

course-part =
    { $part ->
        [watch] { $title }: mira
        [together] { $title }: juntos
       *[alone] { $title }: sin ayuda
    }
course-to-path = Volver al curso
course-cube = El cubo
course-from-below = Visto desde abajo
course-your-goal = Tu meta
course-pieces-aim = Conoce las piezas de tu cubo y las letras de sus giros.
course-whole-aim = Ya sabes todas las etapas. Ahora júntalas y resuelve cualquier cubo.
course-watch-first = Ver cómo
course-know-this = Ya lo sé
course-only-watch = Deja tu cubo y solo mira.
course-replay = Otra vez
course-mix = Toma tu cubo y mézclalo bien. Luego enséñamelo.
course-mix-and-build = Mezcla tu cubo y haz todo lo que sabes, hasta «{ $title }». Luego enséñamelo.
course-is-solved = El mío está resuelto
course-no-camera = Seguir sin cámara
course-mix-first = ¡Ese ya está resuelto!
course-other-cube = Eso es un { $found }, y este curso es del { $wanted }.
course-again = Necesitas algo que resolver. Unos pocos giros deshacen solo esta etapa.
course-undo-stage = Deshacer la etapa
course-mix-instead = Mezclarlo
course-done-already = Esta etapa ya está hecha en tu cubo, así que antes la deshacemos.
course-undoing = Estos giros deshacen la etapa. Las pegatinas grises pueden ser de cualquier color.
course-undone = ¡Listo! Ahora a resolverlo.
course-earlier = Primero va «{ $title }».
course-take-cube = Sujeta tu cubo así.
course-hold = Centro <b>{ $front }</b> hacia ti, centro <b>{ $top }</b> arriba.
course-hold-corner =
    { $place ->
        [front_right] La esquina de color { $corner } <b>abajo, delante y a la derecha</b>, con el <b>{ $bottom }</b> debajo.
        [front_left] La esquina de color { $corner } <b>abajo, delante y a la izquierda</b>, con el <b>{ $bottom }</b> debajo.
        [back_right] La esquina de color { $corner } <b>abajo, atrás y a la derecha</b>, con el <b>{ $bottom }</b> debajo.
       *[back_left] La esquina de color { $corner } <b>abajo, atrás y a la izquierda</b>, con el <b>{ $bottom }</b> debajo.
    }
course-hold-any-way = Cualquier lado puede mirar hacia ti. Déjalo así.
course-differs = El mío es distinto
course-your-turn = Ahora hazlo tú.
course-solve-alone = Resuelve el cubo entero sin ayuda. Tómate tu tiempo.
course-compare = ¿Tu cubo tiene ahora estos colores?
course-show-me = Enséñamelo
course-did-it = Ya lo hice en el mío
course-turned-since = La pista es para el último cubo que vi. Si has girado el tuyo desde entonces, enséñamelo otra vez.
course-not-turned = No lo he girado
course-need-to-see = Enséñame tu cubo y seguimos desde ahí.
course-go-on-alone = Ya puedo seguir
course-piece =
    { $sides ->
        [2] La arista de color { $colours }
       *[other] La esquina de color { $colours }
    }
course-not-yet = Todavía no, pero no se ha perdido nada.
course-not-home = Todavía no. { $piece } no está bien.
course-not-up = Todavía no. { $piece } no tiene el { $top } arriba.
course-now-alone = ¡Muy bien! Ahora te toca sin ayuda.
course-with-help = ¡Bien! Prueba otra vez, sin que te enseñe los giros.
course-chapter-done =
    { $topic ->
        [whole] Lo has resuelto sin ayuda. ¡Ve a enseñárselo a alguien!
       *[other] Lo has hecho sin ayuda. ¡Capítulo terminado!
    }
course-once-more = Una vez más

## Buscar

course-layer-question = { $find } ¿En qué capa está?
course-case-question =
    { $stage ->
        [top_cross] Mira tu cubo por arriba, sin fijarte en las esquinas. ¿Qué figura forma el { $top }?
        [top_face] Mira tu cubo por arriba. ¿Cuántas esquinas tienen el { $top } arriba?
        [top_corners] Mira tu cubo por los lados. ¿Cuántos tienen dos esquinas de arriba del mismo color, como faros?
       *[top_edges] Mira tu cubo por los lados. ¿Cuántos de los cuatro son de un solo color?
    }
course-answer =
    { $answer ->
        [top] Arriba
        [middle] Central
        [bottom] Abajo
        [dot] Un punto
        [hook] Un gancho, como una L
        [line] Una línea
        [none] Cero
        [one] Uno
        [two] Dos
        [three] Tres
       *[four] Cuatro
    }
course-right = ¡Sí, eso es!
course-look-again = Casi. Mira otra vez.

## Piezas y giros

course-tour =
    { $topic ->
        [centre] Un centro tiene un color. Nunca deja su lado, así que te dice de qué color será ese lado.
        [edge] Una arista tiene dos colores. Su sitio está entre los centros de esos colores.
        [corner] Una esquina tiene tres colores. El cubo tiene ocho esquinas.
        [together] Los colores de una pieza van siempre juntos. Por eso se resuelven piezas, no pegatinas.
        [right] Cada giro tiene una letra. <b>R</b> gira el lado <b>derecho</b> alejándolo de ti.
        [prime] Una comilla significa al revés. <b>R'</b> gira el lado derecho hacia ti.
        [top] <b>U</b> es la capa de <b>arriba</b>. La gira hacia la izquierda.
        [twice] Un 2 significa dos veces. <b>U2</b> es media vuelta.
        [others] <b>F</b> es el frente, <b>L</b> la izquierda y <b>B</b> atrás. Cada una gira como un reloj si la miras de frente.
        [spin] <b>y</b> gira el cubo entero. Lo de arriba sigue arriba.
       *[letters] R gira el lado derecho alejándolo de ti, y U gira la capa de arriba a la izquierda. Una comilla significa al revés.
    }
course-first-turns = Haz cada giro en tu cubo, tenga los colores que tenga. Acabará como empezó.
course-look-at =
    { $sides ->
        [0] La letra dice qué capa gira.
       *[other] Mira la pieza con los aros.
    }
course-colours-question = Busca una esquina de tu cubo. ¿Cuántos colores tiene?
course-letter-question = ¿Qué te pide hacer <b>{ $letter }</b>?
course-journey-question = Pon un dedo en la esquina de arriba, delante y a la derecha, y gira <b>{ $moves }</b>. ¿Dónde está ahora?
course-then = { $first }. { $second }.
course-height =
    { $height ->
        [top] Arriba
       *[bottom] Abajo
    }
course-depth =
    { $depth ->
        [front] delante
       *[back] atrás
    }
course-side =
    { $side ->
        [left] izquierda
       *[right] derecha
    }
course-place = { course-height }, { course-depth }, { course-side }

## Repaso

course-recall = ¿Te acuerdas?
course-which-turns = Toca los giros, en orden.
course-it-is = Ese es <b>{ $letter }</b>. { $words }.
course-forgot = No me acuerdo
course-not-now = Ahora no
course-remembered = ¡Te acordabas de todo!
course-again-tomorrow = Léelos otra vez. Mañana te los vuelvo a preguntar.

## El método en una página

course-rules = Reglas
course-method = El método en una página
course-method-title = Cómo resolver el { $puzzle }
course-print = Imprimir
course-save-page = Guardar para imprimir
course-legend = <b>R</b> lado derecho alejándolo · <b>L</b> lado izquierdo hacia ti · <b>U</b> arriba a la izquierda · <b>F</b> frente como un reloj · <b>B</b> atrás · <b>'</b> al revés · <b>2</b> media vuelta
course-diagrams = Un dibujo plano muestra la capa de arriba, con el frente en el borde de abajo.
course-approach =
    { $stage ->
        [cross] Deja el centro { $top } arriba. Haz una margarita y luego baja sus pétalos. Antes de subir una arista, gira la capa de arriba hasta que no haya pétalo en el lado que giras.
        [first_layer] Busca arriba una esquina con { $bottom }. Gira la capa de arriba hasta que quede entre los centros de sus otros dos colores. Ponla delante a la derecha.
        [no_centres] Pon abajo una esquina cualquiera, con el { $bottom } debajo. Busca otra con { $bottom } que vaya junto a una terminada, donde coincidan sus colores. Gira la capa de arriba hasta que quede sobre ese sitio. Ponla delante a la derecha.
        [second_layer] Busca arriba una arista sin { $top }. Gira la capa de arriba hasta que su color lateral quede sobre el centro de ese color. Pon ese lado hacia ti.
        [top_cross] Mira las aristas con el { $top } arriba. Sigue hasta que sean las cuatro.
        [top_face] Cuenta las esquinas con el { $top } arriba. Sigue hasta que sean las cuatro.
        [top_corners] Dos esquinas de arriba del mismo color en un lado son unos faros. Cuenta los lados que los tienen.
       *[top_edges] Cuenta los lados de un solo color. Sigue hasta que sean los cuatro.
    }
course-rule =
    { $rule ->
        [daisy] Una margarita: cuatro aristas con el { $bottom } arriba.
        [edge_on_right] Una arista de la derecha tiene el { $bottom } hacia ti.
        [edge_on_left] Una arista de la izquierda tiene el { $bottom } hacia ti.
        [edge_underneath] Una arista de delante tiene el { $bottom } debajo.
        [edge_facing] Una arista de arriba o de abajo tiene el { $bottom } hacia ti.
        [petal] La margarita está entera. Gira arriba hasta que un pétalo coincida con su centro. Ponlo hacia ti.
        [corner_right] La esquina tiene el { $bottom } hacia la derecha.
        [corner_front] La esquina tiene el { $bottom } hacia ti.
        [corner_up] La esquina tiene el { $bottom } hacia arriba. Dale la vuelta.
        [corner_stuck] Una esquina está atascada abajo. Ponla delante a la derecha.
        [edge_to_right] El color de arriba de la arista es el del centro de la derecha.
        [edge_to_left] El color de arriba de la arista es el del centro de la izquierda.
        [edge_stuck] Una arista está atascada en la capa central. Ponla delante a la derecha.
        [dot] Ninguna arista tiene el { $top } arriba: un punto.
        [hook] Dos aristas forman un gancho. Ponlas atrás y a la izquierda.
        [line] Dos aristas forman una línea. Ponlas a izquierda y derecha.
        [no_corner] Ninguna esquina tiene el { $top } arriba. Pon la de delante a la izquierda con el { $top } a la izquierda.
        [two_corners] Dos esquinas tienen el { $top } arriba. Pon la de delante a la izquierda con el { $top } hacia ti.
        [fish] Una esquina tiene el { $top } arriba. Con ella delante a la izquierda, la de la derecha tiene el { $top } hacia ti.
        [other_fish] Una esquina tiene el { $top } arriba. Con ella atrás a la derecha, la de delante a la izquierda tiene el { $top } hacia ti.
        [no_headlights] Ningún lado tiene faros.
        [headlights] Un lado tiene faros. Ponlo atrás.
        [all_headlights] Los cuatro lados tienen faros. Gira arriba hasta que coincidan con los lados.
        [no_side] Ningún lado es de un solo color.
        [edges_right] Un lado es de un solo color. Ponlo atrás. La arista de delante va a la derecha.
       *[edges_left] Un lado es de un solo color. Ponlo atrás. La arista de delante va a la izquierda.
    }

lesson-stage =
    { $stage ->
        [cross] Cruz
        [first_layer] Primera capa
        [second_layer] Segunda capa
        [top_cross] Cruz de arriba
        [top_face] Cara de arriba
        [top_corners] Esquinas de arriba
        [top_edges] Aristas de arriba
        [pair] Par
        [oll] OLL
       *[pll] PLL
    }
lesson-algorithm =
    { $name ->
        [right_insert] Bajar a la derecha
        [left_insert] Bajar a la izquierda
        [cross_maker] Hacer la cruz
        [sune] Sune
        [antisune] Antisune
        [corner_swap] Cambio de esquinas
        [edges_right] Aristas a la derecha
       *[edges_left] Aristas a la izquierda
    }
lesson-chunk =
    { $name ->
        [fetch] Busca la esquina
        [both_home] Las dos a casa
        [open] Abre la puerta
        [shuffle] Baraja
        [close] Cierra la puerta
        [out] Sal
        [walk] Un paso más
        [far_home] Vuelve de lejos
        [far_out] Sal lejos
        [home] Vuelve a casa
        [come] Da cuerda
        [flip] Voltereta
        [go] Suelta la cuerda
        [hop] Salta
        [climb] Sube dos peldaños
        [drop] Baja un peldaño
        [swing] Colúmpiate
        [descend] Baja dos peldaños
        [land] Aterriza
       *[roll] Rueda
    }
lesson-shape =
    { $shape ->
        [dot] Punto
        [square] Cuadrado
        [small_lightning] Rayo pequeño
        [fish] Pez
        [knight] Salto de caballo
        [h] H
        [pi] Pi
        [headlights] Faros
        [chameleon] Camaleón
        [bowtie] Pajarita
        [antisune] Antisune
        [sune] Sune
        [corners] Esquinas orientadas
        [awkward] Rara
        [p] P
        [t] T
        [c] C
        [w] W
        [big_lightning] Rayo grande
        [l] L pequeña
       *[line] Línea
    }
lesson-f2l-case = F2L { $number }
lesson-oll-case = OLL { $number } ({ $shape })
lesson-pll-case = Permutación { $letters }
lesson-pairs = Cuatro pares
lesson-aim =
    { $stage ->
        [cross] Haz abajo una cruz de color { $bottom }. Cada arista debe coincidir con el centro de su lado.
        [first_layer] Termina abajo la capa de color { $bottom }, con sus colores bien también por los lados.
        [second_layer] Completa la capa central, para tener dos capas terminadas.
        [top_cross] Haz arriba una cruz de color { $top }. Los lados aún no tienen que coincidir.
        [top_face] Deja todo { $top } arriba. Los lados aún no tienen que coincidir.
        [top_corners] Lleva las esquinas de arriba a su sitio, para que coincidan con los lados.
        [top_edges] Lleva las aristas de arriba a su sitio, y el cubo estará resuelto.
        [pair] Une una esquina con su arista y mételas juntas en su hueco.
        [oll] Orienta la última capa, para que arriba todo sea { $top }.
       *[pll] Permuta la última capa, y el cubo estará resuelto.
    }
lesson-tip =
    { $stage ->
        [cross] Una arista es una pieza de dos colores. Primero sube las cuatro con { $bottom }, como pétalos de una margarita. Un aro marca cada una.
        [first_layer] Una esquina es una pieza de tres colores. Busca las cuatro con { $bottom }. Un aro marca cada una, y unos puntos su sitio.
        [second_layer] Busca arriba una arista sin { $top }. Ocho giros la bajan, a la derecha o a la izquierda.
        [top_cross] Mira solo las aristas. ¿El { $top } de arriba es un punto, un gancho o una línea? Los mismos seis giros sirven para todos.
        [top_face] Cuenta las esquinas que tienen el { $top } arriba. A medio camino el cubo parecerá mezclado: sigue.
        [top_corners] Busca por los lados dos esquinas de arriba del mismo color, como los faros de un coche.
        [top_edges] Busca un lado que sea todo de un color. Ese va atrás.
        [pair] Busca una esquina con { $bottom }, y luego la arista con sus otros dos colores.
        [oll] Mira la figura que forma el { $top } arriba, y luego hacia dónde mira el resto.
       *[pll] Busca por los lados faros y bloques de un color.
    }
lesson-only-3x3 = CFOP es para el 3x3. El método del principiante resuelve un 2x2.
lesson-hold-centres = Sujeta el cubo con el centro { $bottom } abajo y el centro { $front } hacia ti.
lesson-hold-corner = Busca la esquina de color { $corner }. Sujeta el cubo con ella abajo, atrás y a la izquierda, y su lado { $bottom } hacia abajo.

## De qué pieza trata un paso

lesson-find-centre = Busca el centro { $bottom }.
lesson-find-edge = Busca la arista de color { $edge }.
lesson-find-corner = Busca la esquina de color { $corner }.
lesson-find-top-edges = Busca las cuatro aristas con { $top }. ¿Cuáles lo tienen arriba?
lesson-find-top-corners = Busca las cuatro esquinas con { $top }. ¿Cuáles lo tienen arriba?
lesson-find-headlights = Mira las esquinas de arriba desde cada lado. ¿Hay dos iguales?
lesson-find-side = Mira las aristas de arriba. ¿Alguna coincide con su lado?
lesson-find-cross = Busca las cuatro aristas con { $bottom }.
lesson-find-pair = Busca la arista de color { $pair }, y la esquina que tiene esos y el { $bottom }.
lesson-find-top-colour = Mira dónde está el { $top } en la última capa.
lesson-find-top = Mira los lados de la última capa.

## La cruz del principiante

lesson-daisy-room = Un pétalo de la margarita estorba. Gira la capa de arriba hasta que no haya ninguno sobre el centro { $side }.
lesson-daisy-from-bottom = La arista de color { $edge } tiene el { $bottom } debajo. Da media vuelta a la cara del centro { $side }, y será un pétalo.
lesson-daisy-off-top = La arista de color { $edge } está arriba, pero el { $bottom } no mira hacia arriba. Llévala a la capa central con la cara del centro { $side }.
lesson-daisy-off-bottom = La arista de color { $edge } está abajo, con el { $bottom } de lado. Llévala a la capa central con la cara del centro { $side }.
lesson-daisy-from-middle = La arista de color { $edge } está en la capa central. Súbela con la cara del centro { $side }: el { $bottom } quedará arriba, como un pétalo.
lesson-petal-over-centre = La arista de color { $edge } es un pétalo de la margarita. Gira la capa de arriba hasta que quede sobre el centro { $side }.
lesson-petal-down = La arista de color { $edge } está sobre el centro { $side }. Da media vuelta a esa cara para bajarla.

## A medias

lesson-half-way = El cubo parece mezclado, pero no has perdido nada. Estás a mitad de unos giros.
lesson-finish = Te has parado a mitad de unos giros que van juntos. Termínalos, y volverá lo que habías hecho.

## La primera capa

lesson-corner-at-bottom = La esquina de color { $corner } está abajo, pero no en su sitio. Gira el cubo entero hasta que quede delante, a la derecha.
lesson-corner-up = La esquina de color { $corner } está atascada abajo. Súbela con el lado derecho, apártala y devuelve ese lado.
lesson-corner-place = La esquina de color { $corner } va entre los centros de sus colores. Gira el cubo entero hasta tener el { $front } delante y el { $right } a la derecha.
lesson-corner-place-beside = La esquina de color { $corner } va junto a una esquina terminada, por el lado donde coinciden sus colores. Gira el cubo entero hasta que ese sitio quede delante, a la derecha.
lesson-corner-over-place = La esquina de color { $corner } está arriba. Gira la capa de arriba hasta que quede sobre su sitio, delante a la derecha.
lesson-corner-roll = El lado { $bottom } de la esquina de color { $corner } mira hacia arriba. Hazla rodar para que mire a la derecha.
lesson-corner-in-by-right = El lado { $bottom } de la esquina de color { $corner } mira a la derecha. Sube el lado derecho, mete la esquina y bájalo.
lesson-corner-in-by-front = El lado { $bottom } de la esquina de color { $corner } mira hacia ti. Sube su sitio con el frente, mete la esquina y bájalo.

## La segunda capa

lesson-edge-stuck = La arista de color { $edge } está atascada en la capa central. Gira el cubo entero hasta que quede delante, a la derecha.
lesson-edge-push-out = La arista de color { $edge } está atascada en la capa central. Mete otra arista para sacarla hacia arriba.
lesson-face-side-colour = La arista de color { $edge } está arriba, con el { $side } de lado. Gira el cubo entero hasta que el centro { $side } mire hacia ti.
lesson-edge-over-centre = La arista de color { $edge } está arriba. Gira la capa de arriba hasta que quede sobre el centro { $side }.
lesson-edge-in-right = La arista de color { $edge } tiene el { $top } arriba, y el centro { $top } está a la derecha. Bájala a la derecha.
lesson-edge-in-left = La arista de color { $edge } tiene el { $top } arriba, y el centro { $top } está a la izquierda. Bájala a la izquierda.

## La última capa

lesson-dot = Ninguna arista tiene el { $top } arriba, así que ves un punto. Conviértelo en un gancho.
lesson-hook-hold = Dos aristas forman arriba un gancho { $top }. Gira el cubo entero hasta que queden atrás y a la izquierda.
lesson-hook = El gancho { $top } apunta atrás y a la izquierda. Conviértelo en una línea.
lesson-line-hold = Dos aristas forman arriba una línea de color { $top }. Gira el cubo entero hasta que vaya de izquierda a derecha.
lesson-line = La línea de color { $top } va de izquierda a derecha. Conviértela en una cruz.
lesson-no-corner-hold = Ninguna esquina tiene el { $top } arriba. Gira el cubo entero hasta que la esquina de delante a la izquierda tenga el { $top } hacia la izquierda.
lesson-no-corner = Ninguna esquina tiene el { $top } arriba, y la de delante a la izquierda lo tiene hacia la izquierda. Pon una hacia arriba.
lesson-two-corners-hold = Dos esquinas tienen el { $top } arriba. Gira el cubo entero hasta que la esquina de delante a la izquierda tenga el { $top } hacia ti.
lesson-two-corners = Dos esquinas tienen el { $top } arriba, y la de delante a la izquierda lo tiene hacia ti. Deja solo una hacia arriba.
lesson-fish-hold = Una esquina tiene el { $top } arriba. Gira el cubo entero hasta que quede delante, a la izquierda.
lesson-fish = La esquina de delante a la izquierda tiene el { $top } arriba, y la de la derecha lo tiene hacia ti. Estos giros completan la cara.
lesson-other-fish-hold = Una esquina tiene el { $top } arriba. Con ella delante a la izquierda, ningún { $top } miraría hacia ti. Así que gira el cubo entero hasta que quede atrás, a la derecha.
lesson-other-fish = La esquina de atrás a la derecha tiene el { $top } arriba, y la de delante a la izquierda lo tiene hacia ti. Estos giros completan la cara.
lesson-no-headlights = Ningún lado tiene dos esquinas de arriba del mismo color, como faros. Intercambia esquinas para tener un par.
lesson-headlights-hold = Un lado tiene dos esquinas de arriba del mismo color, como faros. Gira el cubo entero hasta que queden atrás.
lesson-headlights = Las dos esquinas iguales están atrás. Intercambia esquinas para que cada lado tenga un par.
lesson-line-up = Gira la capa de arriba hasta que sus esquinas coincidan con los lados de debajo.
lesson-no-side-done = Aún no hay ningún lado terminado. Rota tres aristas de arriba y habrá uno.
lesson-side-done-hold = Hay un lado terminado. Gira el cubo entero hasta que quede atrás.
lesson-edges-right = La arista de arriba que mira hacia ti es de color { $side }, y el lado { $side } está a la derecha. Llévala a la derecha.
lesson-edges-left = La arista de arriba que mira hacia ti es de color { $side }, y el lado { $side } está a la izquierda. Llévala a la izquierda.

## CFOP

lesson-cross = Haz la cruz de color { $bottom } en el mínimo de movimientos.
lesson-pair-hold = Trae al frente el hueco de color { $pair }.
lesson-pair = Resuelve el par de color { $pair }.
lesson-set-up = Gira la capa de arriba para preparar { $case }.
lesson-oll-edges = Orienta las aristas, para formar una cruz de color { $top }.
lesson-oll = Orienta la última capa, para que arriba todo sea { $top }.
lesson-pll-corners = Permuta las esquinas.
lesson-pll = Permuta la última capa.

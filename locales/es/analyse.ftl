### Translated by machine, and not checked by a native speaker.

analyse-answers = Las respuestas
analyse-such-a-cube = Uno de esos cubos
analyse-answer-share = <b>1 de cada { $ratio }</b> cubos { $size } no tiene dos pegatinas contiguas del mismo color.
analyse-answer-harder = De media, un 2x2 así necesita <b>{ $two }</b> movimientos más, y un 3x3, unos <b>{ $three }</b>.
analyse-answers-note = Regla: { $rule }. Media vuelta es un movimiento. Los movimientos del 3x3 son estimados, y lo demás es exacto.

## The question

analyse-opening = La pregunta
analyse-question = ¿Cuántos cubos no tienen dos pegatinas contiguas del mismo color?
analyse-definition = Un cubo así <b>no tiene vecinas iguales</b> en ninguna de sus seis caras. Los centros cuentan. Los recuentos se calculan en este dispositivo.
analyse-touching = Qué cuenta como contiguo
analyse-rule =
    { $rule ->
        [sides] Por los lados
       *[diagonals] También diagonales
    }
analyse-example-counts = Cuenta
analyse-example-fails = No cuenta
analyse-example-corner-fine = vale compartir esquina
analyse-example-side = dos iguales comparten lado
analyse-example-apart = no se tocan dos iguales
analyse-example-corner = dos iguales comparten esquina
analyse-scope = Tamaño: { $size }. Regla: { $rule }. Unidad: { $unit }.
analyse-scope-unit =
    { $unit ->
        [moves] movimientos
        [pairs] pares
        [ways] formas
        [htm] movimientos (R2 es uno)
        [qtm] cuartos de vuelta
       *[cubes] cubos
    }

## The counts

analyse-size = El { $size }
analyse-exact = Exacto
analyse-estimated = Estimado
analyse-partial = Parcial
analyse-not-counted = Sin contar
analyse-one-in = 1 de cada { $ratio }
analyse-none = Ninguno encontrado
analyse-none-yet = Ninguno por ahora
analyse-exactly = <b>{ $count }</b> de { $total } cubos.
analyse-count = Contar
analyse-count-again = Contar otra vez

## Hardness

analyse-harder = ¿Son más difíciles de resolver?
analyse-hardness = Dificultad del { $size }
analyse-every-pocket = Todos los 2x2
analyse-metrics = Cómo se cuentan los movimientos
analyse-metric =
    { $metric ->
        [htm] Medias vueltas
       *[qtm] Cuartos
    }
analyse-unit =
    { $metric ->
        [htm] movimientos
       *[qtm] cuartos de vuelta
    }
analyse-nearest = Los { $all } cubos a { $length } { $unit } o menos de estar resueltos, de los que { $special } no tienen vecinas iguales. Los más cercanos no son una muestra justa, así que sin el resto no hay medias.
analyse-difference =
    { $way ->
        [harder] { $difference } { $unit } más de media.
       *[easier] { $difference } { $unit } menos de media.
    }
analyse-means = Sin vecinas iguales, la solución más corta tiene { $special } { $unit }, frente a { $all } en todos los cubos.
analyse-solve-all = Resolver todos
analyse-solve-again = Resolver otra vez
analyse-study = 3x3 al azar
analyse-study-means = Su media es de { $special } movimientos, frente a { $all } en todos los cubos.
analyse-study-from = Eso sale de { $cubes } cubos.
analyse-study-size = Se han resuelto con el mínimo de movimientos <b>{ $cubes }</b> cubos, de los dos tipos por turnos. El estudio viene con Untwist, y este dispositivo puede ampliarlo.
analyse-study-more = Resolver { $count } más

## The distribution

analyse-distribution = ¿Cuántas vecinas iguales tienen los cubos?
analyse-distribution-of = Pares en el { $size }
analyse-distribution-means = Un { $size } tiene de media <b>{ $mean }</b> pares de vecinas iguales, y lo más frecuente es { $mode }.
analyse-rarity =
    { $way ->
        [few] Solo 1 de cada { $ratio } cubos tiene tan pocos lados iguales.
        [many] Solo 1 de cada { $ratio } cubos tiene tantos lados iguales.
       *[usual] Es un número habitual de lados iguales.
    }

## Estimates

analyse-by-chance = Comprueba el recuento al azar
analyse-sampling = Muestreo
analyse-sampling-how = Saca cubos al azar y mira qué parte no tiene vecinas iguales.
analyse-tree = El árbol
analyse-tree-how = Monta un cubo así pieza a pieza, al azar, y multiplica el número de opciones de cada paso.
analyse-samples =
    { $method ->
        [sample] cubos
       *[tree] descensos
    }
analyse-how-many =
    { $method ->
        [sample] Cuántos cubos
       *[tree] Cuántos descensos
    }
analyse-seed = Semilla
analyse-any-seed = Semilla libre
analyse-bad-seed = Una semilla es un número entero menor que 2⁶⁴. Déjala vacía para usar una al azar.
analyse-start = Empezar
analyse-interval = Intervalo del 95 %: de { $low } a { $high }
analyse-hits = Aciertos: { $hits } de <b>{ $samples }</b>. Semilla { $seed }.

## Cubes to look at

analyse-see = Míralo tú mismo
analyse-gallery = Galería
analyse-no-equal-neighbours = Sin vecinas iguales
analyse-draw-more = Sacar más
analyse-play = Jugar
analyse-play-cube = Jugar con el cubo { $number }
analyse-solve = Resolver
analyse-solve-cube = Resolver el cubo { $number }
analyse-any-cube = Cualquier cubo
analyse-scramble-neighbours = Mezcla sin vecinas iguales
analyse-any-scramble = Cualquier mezcla
analyse-from-page = De { $page }
analyse-pairs =
    { $count ->
        [one] 1 par de vecinas iguales, con un punto
       *[other] { $count } pares de vecinas iguales, con un punto
    }
analyse-copy = Copiar la mezcla
analyse-copied = Mezcla copiada.
analyse-nothing-to-copy = Este cubo no tiene ninguna mezcla que copiar.

## Jobs and their results

job-cancel = Cancelar
job-cancel-other = Cancelar { $choices }
job-cancel-first = Eso sigue en marcha. Cancélalo para empezar de nuevo.
job-progress = Progreso
job-progress-other = Progreso de { $choices }
job-still-running = Sigue en marcha: { $choices }
job-starting = Empezando
job-time-left = Quedan { $time }
job-building = Creando una tabla, { $percent } %
job-took = Tardó { $time }
job-failed = Ha fallado
job-cancelled = Cancelado
job-partial = Resultado parcial
job-finished = Resultado completo
job-export = Exportar como { $format }
job-export-where = Guardar como archivo

## Charts

chart-note = { $accuracy }. { $scope }
chart-band = La estimación y su banda del 95 %, según se suman los { $samples }
chart-estimate = estimación
chart-low = mínimo
chart-high = máximo
chart-exact = exacto
chart-lengths = La parte de los estados con cada longitud de solución más corta, en { $unit }
chart-all-cubes = Todos los estados
chart-levels = Formas de colocar las primeras piezas, en escala logarítmica
chart-pieces-column = piezas
chart-ways-column = formas
chart-pieces =
    { $count ->
        [one] 1 pieza
       *[other] { $count } piezas
    }
chart-pairs = La parte de los { $size } con cada número de pares de vecinas iguales
chart-pairs-column = pares
chart-logarithmic = Escala log.
chart-save = Guardar el gráfico como { $format }
chart-not-drawn = No se ha podido crear la imagen. Prueba con SVG.

## Other puzzles

analyse-others = ¿Y otros rompecabezas?
analyse-sizes = Cuanto mayor el cubo, más raro
analyse-sizes-note = Con la regla de los lados. El 2x2 y el 3x3 se cuentan, y los cubos mayores se estiman con un margen del 1 %.
analyse-estimate-large = Estimar los cubos grandes
analyse-large = Unos { $estimate } cubos { $size } no tienen vecinas iguales: de { $low } a { $high }, con un 95 % de confianza.
analyse-large-so-far = Por ahora, unos { $estimate } cubos { $size }: de { $low } a { $high }, con un 95 % de confianza.
analyse-play-one = Jugar con un { $puzzle } así
analyse-survey = Recorrer todos los estados
analyse-surveyed = <b>{ $count }</b> de sus { $total } estados no tienen lados iguales: 1 de cada { $ratio }.
analyse-surveyed-means =
    { $puzzle ->
        [Pyraminx] Sin las puntas, necesitan { $special } movimientos, frente a { $all } para todos los estados. Además hay que girar las cuatro puntas.
       *[other] Necesitan { $special } movimientos, frente a { $all } para todos los estados.
    }
chart-sizes = La proporción sin vecinas iguales. Una barra el doble de larga tiene el doble de cifras.
chart-share-column = Proporción

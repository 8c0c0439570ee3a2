### Translated by machine, and not checked by a native speaker.

## The cube

play-cube = El cubo
play-solved-cube = Un cubo { $size } resuelto
play-scrambled-cube = Un cubo { $size } mezclado
play-no-webgl = Este dispositivo no tiene WebGL para el 3D, así que el cubo se muestra desplegado.
play-from-behind = Por detrás
play-last-move = Movimiento { $number }: { $words }
play-celebration = ¡Resuelto!
play-timer-ready = Listo
play-timer-moves =
    { $count ->
        [one] 1 movimiento
       *[other] { $count } movimientos
    }
play-timer-paused = { $moves }, en pausa
play-timer-helped = Con ayuda: no se guarda

## Controls

play-controls = Controles
play-how = Desliza una fila para girarla. Arrastra junto al cubo para mirar alrededor.
play-pad = El panel de giros
play-pad-caption = Giros
play-scramble = Mezclar
play-hint = Pista
play-take-hint = Hazlo
play-hide-hint = Ocultar la pista
play-solve = Resolver desde aquí
play-reset = Reiniciar
play-patterns = Patrones
play-layer = Capa que gira
play-layer-chosen = Las teclas giran ahora la capa { $layer }.
play-pad-faces = Caras
play-pad-others = Más movimientos
play-pad-slices = Cortes y todo el cubo
play-pad-wide = Varias capas a la vez
play-text-label = Un algoritmo
play-text-placeholder = Escribe o pega un algoritmo
play-apply = Aplicar
play-copy = Copiar giros
play-set-up = Preparado con <b>{ $moves }</b>

## Notices

play-already-solved = Este cubo ya está resuelto.
play-copied = Movimientos copiados.
play-nothing-to-copy = Aún no hay movimientos que copiar.
play-no-text = Escribe primero algunos movimientos, como R U R' U'.
play-too-many-moves = Son demasiados movimientos: el límite es de { $limit } por cubo. Para seguir desde aquí, elige Abrir en Resolver y luego Abrir en Jugar.
play-no-layer = Un { $size } no tiene ninguna capa que girar con { $move }.
play-left-solution = Ese movimiento se sale de la solución. Deshacer vuelve a ella.
play-not-next = { $move } no es el giro siguiente.

## Following a solution

play-solution = La solución
play-get-ready = Prepárate
play-keep-holding = Mantenlo así en todos los pasos.
play-auto = Auto
play-hands-free = Manos libres
play-not-solved = El mío no
play-step = Paso { $number } de { $count }
play-stage-step = { $title } · { $number } de { $count }
play-stage-done = Etapa { $number } de { $count } hecha
play-stage-picture = Tu cubo debería verse así
play-stage-compare = Si el tuyo es distinto, toca «{ play-slipped }». Lo hecho se conserva.
play-preparing = Preparando el { $puzzle }, solo esta vez: { $percent } %
play-all-done =
    { $count ->
        [one] Hecho el único paso
       *[other] Hechos los { $count } pasos
    }
play-finished = Tu cubo está resuelto
play-halfway = Vas por la mitad: un cuarto de vuelta más.
play-hold = Sujeta el cubo con el centro <b>{ $front }</b> hacia ti y el <b>{ $top }</b> arriba.
play-hold-corner = Sujeta el cubo con <b>{ $front }</b> hacia ti arriba a la izquierda, y <b>{ $top }</b> justo encima.
play-stop-following = Dejar de seguirla
play-play = Reproducir los giros
play-play-caption = Reproducir
play-pause = Pausa
play-speed = Segundos por movimiento
play-speak = Decir cada giro en voz alta
play-another = Otro cubo
play-back = Atrás
play-next = Siguiente
play-slipped = Me perdí
play-slip-title =
    { $step ->
        [0] Tu cubo al principio
       *[other] Tu cubo tras el paso { $step }
    }
play-slip-picture = Cómo debería estar el cubo, desplegado
play-slip-advice = Debería estar así. Si no, escanéalo y sigue desde ahí. O vuelve a introducirlo: partes de esta imagen y cambias las pegatinas distintas.
play-re-enter = Volver a introducir mi cubo
play-matches = Coincide

## Every control. In a list, each line has a key or gesture in bold, and then what it does.

play-help = Ayuda
play-help-keys = Con un teclado
play-help-touch = Pantalla táctil y ratón
play-help-touch-list =
    <b>Desliza el cubo</b> girar esa capa
    <b>Arrastra a su lado</b> mirar alrededor
    <b>Pellizco, rueda</b> acercar
    <b>Toca la brújula</b> la vista habitual
play-help-buttons = Botones
play-help-buttons-list =
    <b>Pista</b> ayuda con el paso siguiente
    <b>Resolver desde aquí</b> te guía hasta el final
    <b>Giros</b> abre el panel de giros
    <b>Una letra</b> gira esa cara en sentido horario
    <b>Con ' o 2</b> al revés, o media vuelta
play-help-turning = Girar
play-help-turning-list =
    <b>F B U D L R</b> una cara, en sentido horario
    <b>M E S</b> un corte
    <b>X Y Z</b> todo el cubo
    <b>con Mayús</b> en sentido antihorario
    <b>con Alt</b> dos capas a la vez
    <b>] [, AvPág RePág</b> en un cubo grande, una capa más adentro o más afuera
play-help-looking = Mirar, con el teclado numérico o los dígitos
play-help-looking-list =
    <b>Flechas, 4 6 8 2</b> mirar alrededor
    <b>1 3 7</b> frente, derecha, arriba
    <b>9</b> el otro lado
    <b>5, Inicio</b> la vista habitual
    <b>+ −</b> acercar
    <b>V</b> las caras ocultas
play-help-solving = Resolver
play-help-solving-list =
    <b>H</b> pista
    <b>Intro</b> resolver desde aquí
    <b>Espacio</b> el movimiento siguiente
    <b>Retroceso</b> el movimiento anterior
    <b>P</b> reproducir o pausar
    <b>Esc</b> dejar de seguir
play-help-editing = Editar
play-help-editing-list =
    <b>Ctrl+Z</b> deshacer
    <b>Ctrl+Mayús+Z</b> rehacer
    <b>Ctrl+V</b> pegar un cubo o una mezcla
    <b>Ctrl+C</b> copiar los movimientos hechos
    <b>Ctrl+Mayús+C</b> copiar las pegatinas
play-help-app = La aplicación
play-help-app-list =
    <b>Ctrl+{ $digits }</b> { $pages }
    <b>?</b> esta lista
    <b>En macOS</b> Cmd sustituye a Ctrl

## Keys

keys-change = Cambiar las teclas
keys-title = Teclas para girar
keys-rebound = Has elegido otras teclas. Si alguna ocupa H, P o V, añade Mayús para su función habitual.
keys-advice = Elige un movimiento y pulsa su nueva tecla.
keys-press = Pulsa la tecla para { $move }. Retroceso lo deja sin tecla.

## The algorithm editor

editor-open = Editor
editor-close = Cerrar el editor
editor-offer = Se pegaron la preparación y los movimientos. El editor los recorre paso a paso.
editor-set-up = Preparación
editor-solution = Movimientos
editor-line-counts = Medios giros de cada línea: { $counts }
editor-invert = Invertir
editor-mirror = Reflejar
editor-cancel = Simplificar
editor-counts = Giros: { $halfTurns } medios, { $quarterTurns } cuartos, { $sliceTurns } de capa
editor-order =
    { $order ->
        [one] Orden 1: el cubo acaba como empezó
       *[other] Orden { $order }: tantas veces devuelven el cubo a su estado
    }
editor-pieces = Las piezas que mueve
editor-no-pieces = Ninguna.
editor-no-set-up = No se conocen los movimientos que llevaron a este { $puzzle }, y Untwist no sabe calcularlos. Reinícialo o mézclalo primero.
editor-cycle = { $places }
editor-cycle-flipped = { $places }, con volteo
editor-cycle-clockwise = { $places }, con giro horario
editor-cycle-anticlockwise = { $places }, con giro antihorario

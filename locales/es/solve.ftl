### Translated by machine, and not checked by a native speaker.

## Entering a cube

solve-cube = Tu cubo
solve-solve = Resolver
solve-clear = Borrar
solve-random = Al azar
solve-preview = Tu cubo hasta ahora, en 3D
solve-palette = Color con el que pintar
solve-palette-fills = Color de la pegatina marcada
solve-left = { $count } más
solve-extra = { $count } extra
solve-sticker = Cara { $face }, fila { $row }, columna { $column }: { $colour }
solve-sticker-numbered = Cara { $face }, pegatina { $number } de { $count }: { $colour }
solve-sticker-inferred = rellenada por la aplicación
solve-sticker-suspect = puede estar mal
solve-choose-face = Elige una cara
solve-show-face = Mostrar la cara { $face }
solve-previous-face = Cara anterior
solve-next-face = Cara siguiente
solve-next-colour = Siguiente: lado { $colour }
solve-next-named = Siguiente: cara { $face }
solve-tap-colours = Toca el color de la pegatina marcada
solve-tap-on = Toca el resto de esta cara, o Resolver
solve-face-full = Esta cara está completa. Para cambiar una pegatina, tócala y luego toca su color.
solve-centre-tapped = Han sido { $count } colores, así que el del medio es ahora el centro.
solve-still-blank =
    { $count ->
        [one] Falta 1 pegatina por colorear.
       *[other] Faltan { $count } pegatinas por colorear.
    }

## The guide

solve-guide = Cómo sujetar el cubo
solve-face = Cara { $face }
solve-face-number = { $number } de { $count }
solve-centres = Centro { $front } hacia ti, { $top } arriba.
solve-how = Cómo introducir un cubo
solve-to-go =
    { $count ->
        [one] Falta 1 pegatina
       *[other] Faltan { $count } pegatinas
    }
solve-how-hold = Sujeta el cubo como dice la guía y mira el lado que tienes delante.
solve-how-paint = Elige un color y toca o arrastra sobre las pegatinas que lo tengan. O escribe <b>{ $initials }</b>, fila por fila.
solve-how-go-on = Pasa a la cara siguiente. La solución aparece con la última pegatina.
solve-how-fill = Toca el color de la pegatina marcada, y la marca avanza.
solve-how-change = Para cambiar una pegatina, tócala y luego toca su color.
solve-other-centres = ¿Tus centros son distintos? Sujeta el cubo como quieras y toca un centro para que coincida: los demás lo siguen. Hay otros colores en los ajustes.
solve-any-front = Cualquier lado puede ser el frente. Solo recuerda cuál elegiste.

## The cube as text

solve-text-label = Una mezcla o pegatinas, como texto
solve-text-placeholder = O escribe una mezcla
solve-load = Cargar
solve-no-text = Escribe primero pegatinas o una mezcla.
solve-from-solved = Desde resuelto, con { $top } arriba y { $front } delante:

## Inferred stickers

solve-inferred =
    { $count ->
        [one] Se ha rellenado 1 pegatina, con un aro. Compruébala.
       *[other] Se han rellenado { $count } pegatinas, con un aro. Compruébalas.
    }
solve-check-faces = Comprueba la cara { $faces }
solve-check-question = Hemos rellenado las pegatinas con un aro. ¿Tu cubo es así?
solve-check-hold = <b>Cara { $face }.</b> { $instruction }
solve-confirm = Sí, resuélvelo
solve-correct = No, marcaré lo que veo
solve-check-first = Comprueba primero las pegatinas rellenadas.

## A cube that cannot be

solve-impossible = Algo no cuadra
solve-failed = No ha funcionado
solve-compare = Compara con tu cubo las pegatinas marcadas con <b>!</b>.
solve-more-repairs =
    { $count ->
        [one] 1 arreglo más
       *[other] { $count } arreglos más
    }
solve-check-repair = Compruébalo antes en tu cubo.
solve-apply = Arreglarlo

## The solution

solve-result = Resultado
solve-solving = Resolviendo…
solve-stopped = Sin resolver
solve-preparing = Preparando el { $puzzle }…
solve-preparing-once = Tarda unos segundos, y solo la primera vez.
solve-in-stages = En { $count } etapas, con una imagen para comprobar tras cada una.
solve-already-solved = Este cubo ya está resuelto
solve-moves =
    { $count ->
        [one] 1 movimiento
       *[other] { $count } movimientos
    }
solve-quarter-turns =
    { $count ->
        [one] 1 cuarto de vuelta
       *[other] { $count } cuartos de vuelta
    }
solve-found-in = Encontrada en { $time }.
solve-shortest = La más corta posible.
solve-one-at-a-time = Los verás de uno en uno.
solve-place =
    { $count ->
        [one] Ya has hecho 1.
       *[other] Ya has hecho { $count }.
    }
solve-start = Empezar
solve-start-again = Reiniciar
solve-edit = Editar colores
solve-details = Notación, lecciones, metas y demostraciones
solve-shortening = Buscando una más corta…
solve-steps = Los pasos
solve-copy = Copiar
solve-copied = Solución copiada.
solve-nothing-to-copy = Aún no hay ninguna solución que copiar.
solve-offer-shortest = La solución más corta tiene { $length }. Empieza con el cubo tal como lo introdujiste.
solve-offer-shorter = Hay una solución más corta, de { $length }. Empieza con el cubo tal como lo introdujiste.
solve-show-shorter = Mostrar la más corta
solve-offer-marked = Ibas por el paso { $step } de una de { $length }.
solve-show-marked = Volver a ella
solve-hold = <b>Sujeta el cubo así</b>, como para la cara frontal, y mantenlo en esa posición. Cada paso es un cuarto de vuelta, salvo que diga media.
solve-letters = Qué significan las letras
solve-notation = <b>U D R L F B</b> son las caras superior, inferior, derecha, izquierda, frontal y trasera. Una letra sola gira esa cara un cuarto en sentido horario, como si la miraras de frente. Con <b>'</b> gira en sentido antihorario, y con <b>2</b>, media vuelta.

## Proofs

solve-prove = Demostrar la más corta
solve-stop-proving = Parar la demostración
solve-proof-starting = Empezando la demostración…
solve-proof-bound = Ninguna tiene menos de <b>{ $count }</b> movimientos.
solve-proof-trying = Probando con { $count }…
solve-proof-of = La demostración del { $size }
solve-proof-going-on = La demostración de tu { $size } sigue en marcha.

## Options of the 2x2

solve-options =
    { $count ->
        [0] Opciones
        [one] Opciones, y otra solución
       *[other] Opciones, y otras { $count } soluciones
    }
solve-half-turn = Contar media vuelta como
solve-one-move = Un movimiento
solve-two-moves = Dos
solve-turn-only = Girar solo

### Translated by machine, and not checked by a native speaker.

## Results

command-moves =
    { $count ->
        [one] 1 movimiento
       *[other] { $count } movimientos
    }
command-quarter-turns =
    { $count ->
        [one] 1 cuarto de vuelta
       *[other] { $count } cuartos de vuelta
    }
command-shortest = { $length }, lo más corto posible
command-all-shortest = { $count } soluciones de { $length }, lo más corto posible
command-several = { $count } soluciones, la primera de { $length }
command-side = La primera solución alcanza la meta en el lado { $side }.
command-already-there = El cubo ya está en su meta.
command-already-solved = El cubo ya está resuelto.
command-solved = El cubo está resuelto.
command-scan-unsure =
    { $count ->
        [one] La pegatina entre corchetes es dudosa. Compárala con tu cubo.
       *[other] Las { $count } pegatinas entre corchetes son dudosas. Compáralas con tu cubo.
    }
command-solvable = Este { $size } se puede resolver.
command-no-cubes = El archivo no contiene cubos.
command-table-state =
    { $state ->
        [cached] en caché
        [sound] correcta
        [deleted] borrada
       *[ready] lista
    }
command-no-tables = No hay tablas en caché. `untwist tables build` acelera la resolución del 3x3.

## Counts

command-exactly = Exactamente { $count } de { $total } cubos
command-about = Aproximadamente { $count } de { $total } cubos
command-share = { $cubes }: 1 de cada { $ratio }
command-none-found = No se encontró ninguno
command-interval = Intervalo del 95 %: de { $low } a { $high }
command-hits = Aciertos: { $hits } de { $samples }, con la semilla { $seed }
command-levels = piezas  formas de colocarlas
command-roughly = aprox. { $count }
command-column-moves = movs.
command-column-all = todos
command-column-special = sin vecinas iguales
command-column-pairs = pares
command-column-cubes = cubos
command-mean = media
command-no-mean = ninguna
command-partial-study = Parcial: faltan cubos del estudio. Hay resueltos { $all } de entre todos los cubos y { $special } sin vecinas iguales.

## Progress. $elapsed, $done and their like are filled in by the progress bar.

command-searching = Buscando durante { $elapsed }
command-best-so-far = (la mejor hasta ahora: { $length } movimientos)
command-at-least = (al menos { $length } giros)
command-bounds = (de { $low } a { $high } movimientos)
command-cubes-done = { $done } cubos en { $elapsed }
command-scrambles-done = { $done } de { $all } mezclas
command-time-left = { $percent } %, quedan { $time }
command-will-build = Construyendo una tabla de { $size }, lo que tarda unos { $seconds } s.
command-how-to-cancel = Ctrl+C cancela.
command-building = (construyendo una tabla de { $size }: { $percent } %)

## Times

command-session =
    { $name }: { $count ->
        [one] 1 resolución
       *[other] { $count } resoluciones
    }
command-current = actual
command-best = mejor
command-no-solves = El archivo no tiene resoluciones.

## Errors and notes

command-error = error: { $text }
command-note = nota: { $text }
command-on-line = línea { $line }: { $text }
command-suspects = Vuelve a mirar las pegatinas entre corchetes:
command-how-to-read = Para indicar cómo leerlo, añade --as facelets|scramble.
command-perhaps-stickers = Si son pegatinas, añade --as facelets.
command-lower-case = Las minúsculas se leyeron como giros de dos capas. Para giros de cara, usa mayúsculas.
command-lower-case-with = Las minúsculas se leyeron como giros de dos capas. Para giros de cara, usa mayúsculas: { $moves }
command-give-count = da un número entero desde 1, como 5000 o 2e9
command-give-goal = da una de estas: { $names }
command-give-side = tras los dos puntos, da una cara como D, una base y un frente como DR, o any
command-give-threads = da un número entre 1 y 1024
command-give-memory = da un tamaño como 512M o 2G
command-give-shard = da una parte y el número de partes, como 2/8
command-give-export = da un nombre que termine en .csv o .json
command-no-folder = su carpeta no existe
command-unread-fields =
    { $count ->
        [one] El campo { $fields } no se lee aquí. `untwist serve` acepta opciones en cada línea.
       *[other] Los campos { $fields } no se leen aquí. `untwist serve` acepta opciones en cada línea.
    }
request-no-object = Una petición es un objeto JSON, con un campo como "cube".
request-no-command = No existe la orden "{ $name }". Existen { $names }.
request-no-field = { $command } no tiene el campo "{ $field }". Tiene { $names }.
request-give-truth = Da true o false para "{ $field }".
request-give-text = Da un texto o un número para "{ $field }".
request-too-long = Una línea puede tener hasta { $limit } MiB.
request-cancel-what = Para cancelar una petición, da su "id" y ningún otro campo.

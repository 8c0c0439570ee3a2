### Translated by machine, and not checked by a native speaker.

## Text that is no cube

input-sticker-count = Hay { $found } pegatinas, pero un 2x2 tiene 24 y un 3x3 tiene 54. Los cubos mayores tienen 96, 150, 216 o 294.
input-sticker-count-for = Hay { $found } pegatinas, pero un { $size } tiene { $expected }.
input-net-row = La fila { $row } del cubo desplegado tiene { $found } pegatinas, pero necesita { $expected }.
input-piece-count = Hay { $edges } aristas y { $corners } esquinas, pero un 3x3 tiene 12 y 8.
input-several-cubes = Además de un cubo desplegado, el texto contiene otro cubo: da uno cada vez.
input-unmarked-moves = Estas { $count } letras no llevan prima ni número que las marque como movimientos, y como pegatinas no forman un cubo. Si son movimientos, ponlas entre paréntesis, como en (R U F).
input-not-stickers = Esto no son movimientos ni pegatinas: tiene { $count } símbolos distintos, y un cubo tiene seis colores.
input-too-long = El texto es demasiado largo: el límite es de { $limit } caracteres.
input-too-deep = Hay demasiados paréntesis anidados: el límite es de { $limit } niveles.
input-too-many-moves = Son demasiados movimientos: el límite es de { $limit }, contando las repeticiones.

## Notation

notation-not-a-move = «{ $part }», en el carácter { $at }, no es un movimiento: los movimientos son letras como R, U' o F2.
notation-lone-comma = «{ $part }», en el carácter { $at }, no queda claro: quítalo, o escribe un conmutador entre corchetes, como en [R, U].
notation-second-solve = «{ $part }», en el carácter { $at }, es el tiempo de otra resolución: da una mezcla cada vez.
notation-wrong-length-tag = «{ $part }», en el carácter { $at }, parece indicar una longitud, pero no es el número de movimientos anteriores: quítalo, o escribe { $length }Fw para el movimiento.
notation-repeat-or-rotation = «{ $part }», en el carácter { $at }, tiene dos lecturas: escribe { $repeated } para repetir el grupo, o { $rotated }, con un espacio, para rotar el cubo.
notation-face-or-rotation = «{ $part }», en el carácter { $at }, tiene dos lecturas: quita los corchetes para girar la cara, o escríbelo en minúscula, como en [r], para rotar el cubo.
notation-empty-brackets = «{ $part }», en el carácter { $at }, no contiene movimientos.
notation-one-sided = «{ $part }», en el carácter { $at }, necesita movimientos a ambos lados.
notation-never-closed = «{ $part }», en el carácter { $at }, no se cierra nunca.
notation-lone-number = «{ $part }», en el carácter { $at }, no pertenece a ningún movimiento: un número va justo tras su letra, como en R2.
notation-second-number = «{ $part }», en el carácter { $at }, es un segundo número en un mismo movimiento.
notation-zero = «{ $part }», en el carácter { $at }, no es una cantidad de giro: empieza en 1.
notation-lone-prime = «{ $part }», en el carácter { $at }, no pertenece a ningún movimiento: una prima va justo tras su movimiento, como en R'.
notation-never-opened = «{ $part }», en el carácter { $at }, no cierra ningún paréntesis de su tipo.
notation-misplaced-separator = «{ $part }», en el carácter { $at }, está fuera de lugar: va una sola vez entre corchetes, como en [R, U].
notation-label-or-set-up = «{ $part }», en el carácter { $at }, tiene dos lecturas: separa sus movimientos con espacios si es una preparación, o quítalo si es una etiqueta.
notation-open-comment = «{ $part }», en el carácter { $at }, abre un comentario que no se cierra.
notation-lone-times = «{ $part }», en el carácter { $at }, no repite nada: va entre un grupo y un número, como en (R U)×3.
notation-no-middle-layer = «{ $part }», en el carácter { $at }, gira una capa central, y un { $size } no tiene ninguna.
notation-numbered-slice = «{ $part }», en el carácter { $at }, lleva un número de capa, que solo puede llevar una cara.
notation-no-such-layer = «{ $part }», en el carácter { $at }, gira una capa que un { $size } no tiene.
notation-after-link = «{ $part }», en el carácter { $at }, va después de un enlace: da un cubo cada vez.
notation-link-for-other-puzzle = «{ $part }», en el carácter { $at }, es el rompecabezas del enlace, y Untwist no lo conoce.
notation-link-for-other-size = «{ $part }», en el carácter { $at }, hace de este un enlace para un { $own }, no para un { $size }.
notation-empty-link = «{ $part }», en el carácter { $at }, es un enlace sin movimientos: no tiene setup ni alg.

## Requests with no result

error-incomplete =
    { $count ->
        [one] Aún falta una pegatina por colorear.
       *[other] Aún faltan { $count } pegatinas por colorear.
    }
error-no-solution = Este cubo no tiene ninguna solución de longitud { $length } o menor.
error-out-of-time = No se encontró ninguna solución de longitud { $length } o menor en el tiempo dado.
error-other-puzzle = Esta mezcla es para «{ $puzzle }», que Untwist no sabe resolver.
error-unable =
    { $ability ->
        [Count] Untwist no sabe contar así los estados de un { $puzzle }.
        [Estimate] Untwist no sabe contar los estados de un { $puzzle }, ni sortear uno sin vecinas iguales.
        [Solve] Untwist no sabe resolver un { $puzzle }. Puedes jugar con él y cronometrarlo.
        [Scan] Untwist no sabe escanear un { $puzzle }.
        [Teach] Untwist no tiene lecciones para un { $puzzle }.
        [Draw] Untwist no sabe sortear un { $puzzle } de modo uniforme para esto.
        [Aim] En un { $puzzle }, Untwist encuentra una solución, a su manera. No tiene demostraciones a petición, ni objetivos, movimientos elegidos ni otras métricas.
       *[other] Untwist no sabe resolver un { $puzzle } de este modo.
    }
error-cancelled = Cancelado.
error-internal = Untwist tiene un fallo: { $fault }.
distribution-sides-only = La distribución se cuenta de forma exacta, y solo con la regla de los lados.
samples-out-of-range = El número de muestras debe estar entre 1 y { $limit }.

## Files

error-io = No se pudo { $cause }: { $reason }.
io-read = leer { $path }
io-write = escribir { $path }
io-write-output = escribir la salida
io-save = guardar { $path }
io-delete = borrar { $path }
io-set-aside = apartar { $path }
io-thread = iniciar un hilo
io-seed = obtener una semilla al azar
times-unknown-file = No se ha encontrado ninguna resolución en este archivo. Necesita una columna llamada Tiempo, una lista de tiempos o la copia de seguridad de un cronómetro.
times-too-large = Este archivo es demasiado grande para la exportación de un cronómetro: el límite es 64 MiB.
times-no-time = «{ $text }» no es un tiempo.
times-bad-solve = En la resolución { $number } de la sesión { $session }: { $cause }
times-bad-session = La sesión { $session } no es una lista de resoluciones.
times-type-a-time = Eso no es un tiempo. Escribe uno como 12,34, 1:02,50, 9,87+2 o DNF, de hasta un día.
times-unread-lines = Líneas de tus tiempos guardados que están dañadas o son de un Untwist más reciente: { $count }. Siguen en sus archivos, y se muestra el resto.
backup-damaged = Este archivo no es una copia de Untwist, o está dañado. No se ha cambiado nada.
backup-newer = Esta copia es de un Untwist más reciente. No se ha cambiado nada.
backup-too-large = Este archivo es demasiado grande para ser una copia: el límite es de 128 MiB.
saved-damaged = El archivo guardado { $name } está dañado. Se ha conservado como { $path }.
saved-newer = El archivo guardado { $name } es de un Untwist más reciente. Se ha conservado como { $path }.
saved-kept = { $cause } El archivo se ha conservado como { $path }.
file-too-large-for-memory = Este archivo es demasiado grande para la memoria que Untwist puede usar aquí.
file-long-line = La línea { $line } es demasiado larga: el límite es de 400 000 bytes.
file-no-scramble-column = Esta tabla no tiene ninguna columna llamada Mezcla, y esta fila no tiene ningún cubo.
json-without-scrambles = Este JSON no contiene mezclas.
json-too-long = El JSON es demasiado largo: el límite es de { $limit } MiB.
json-cut-short = El JSON que empieza aquí está incompleto.
json-broken = El JSON está mal formado en esta línea.

## Tables

error-damaged-table = { $path } está dañado: { $cause }. Al construir de nuevo las tablas se sustituye.
table-wrong-size = su tamaño es incorrecto
table-checksum = su suma de comprobación es incorrecta
table-other-version = no es de esta versión de Untwist
table-garbled = su cabecera es ilegible
table-missing-states = a la tabla le faltan estados que debería tener
table-no-cache = Este usuario no tiene carpeta de caché: indica una en UNTWIST_CACHE_DIR.
table-no-memory = No hay memoria suficiente para una tabla de { $megabytes } MB.
table-too-small = Las tablas para esto necesitan al menos { $megabytes } MB.
table-too-large = Esa tabla ocupa { $megabytes } MB, y hay sitio para { $room } MB.

## The study of the 3x3

study-too-large = Un estudio admite como mucho { $limit } cubos de cada tipo.
study-half-turns-only = El estudio del 3x3 solo cuenta medias vueltas.
study-bad-line = La línea { $line } de { $path } no es un resultado del estudio: { $cause }.
study-not-json = no es JSON
study-newer = es de un Untwist más reciente
study-no-cube = sus pegatinas no son un 3x3
study-no-solution = sus movimientos no resuelven su cubo con esa longitud
study-other-cube = su semilla, índice y tipo dan otro cubo
study-differs = otro resultado para ese cubo es distinto

## Fotos

photo-no-picture = { $photo } no es una imagen que Untwist pueda leer. Usa un JPEG, PNG o WebP.
photo-other-format = { $photo } está en formato { $format }, que Untwist no puede leer. Guárdala como JPEG, PNG o WebP.
photo-no-rows = { $photo } no son filas enteras de píxeles RGB o RGBA, con un byte por canal.
photo-damaged = { $photo } está dañada: { $reason }
photo-too-large = { $photo } es demasiado grande. Una foto puede tener hasta 50 megapíxeles.
photo-no-memory = No hay memoria suficiente para leer { $photo }. Usa una foto más pequeña.
scan-no-cube = No se ve ningún cubo en { $photo }. Muestra una cara entera, nítida y bien iluminada.
scan-too-large = { $photo } muestra un 8x8 o un cubo mayor. Untwist resuelve cubos hasta el 7x7.
scan-other-size = { $photo } muestra un { $size }, que no es el rompecabezas pedido.
scan-missing-faces =
    { $count ->
        [one] Falta una cara. Añade una foto de ella.
       *[other] Faltan { $count } caras. Añade fotos de ellas.
    }
scan-missing-centres =
    { $count ->
        [one] Falta la cara con el centro { $colours }. Añade una foto de ella.
       *[other] Faltan las caras con los centros { $colours }. Añade fotos de ellas.
    }
scan-foreign = { $photo } no encaja con las demás fotos. Es de otro cubo, o se giró una capa entre ellas. Sustitúyela.
scan-mixed-cubes = { $photos } no encajan entre sí. Alguna es de otro cubo, o se giró una capa entre ellas.
scan-repeat = { $photo } no añade nada, porque otra foto muestra lo mismo.
scan-repeats = { $photos } se repiten entre sí.
scan-mirrored = Los colores son los de un cubo habitual visto en un espejo, y una cámara frontal puede guardar sus fotos reflejadas. Indica si estas lo están, con --mirrored yes o --mirrored no.
scan-if-mirrored = Si las fotos están reflejadas (--mirrored yes)
scan-if-not-mirrored = Si el cubo tiene sus colores en ese orden (--mirrored no)
scan-too-many-photos = Un escaneo admite como mucho { $most } fotos a la vez.

## Goals

goal-unreachable = Esos giros nunca pueden llevar este cubo a esa meta.
goal-impossible = Ningún giro de este cubo da ese objetivo. Revisa sus colores.
goal-out-of-time = Se acabó el tiempo. Un camino a esa meta tiene al menos { $length } giros.
goal-only-3x3 = Las metas con nombre son para el 3x3. En un 2x2, da un objetivo con pegatinas de cualquier color.
goal-other-symbols = El objetivo tiene un símbolo que el cubo no tiene. Usa los símbolos del cubo o U R F D L B, y ? para cualquier color.
goal-give-moves = Da giros de caras o capas, como R U. Girar el cubo entero no lo es.
goal-count = Pide de 1 a { $limit } soluciones.

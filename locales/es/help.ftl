### Translated by machine, and not checked by a native speaker.

### The help of the command. An attribute is named after an argument or one of its values.
### `help-shared` is the heading of the examples, and has what several commands take.

help-untwist = Resuelve, escanea, comprueba y mezcla cubos del 2x2 al 7x7
    .json = Imprime un objeto JSON por línea, también los errores
    .notes =
        Un CUBE es una mezcla, o todas sus pegatinas con seis símbolos cualesquiera. Las
        caras van en el orden U R F D L B, cada una fila a fila según este desplegado:

              U          arriba
            L F R B      izquierda, frente, derecha, atrás
              D          abajo

        El código de salida es 0 si todo va bien, 1 si la entrada es incorrecta o no hay
        resultado, y 2 si el uso es incorrecto.

help-solve = Resuelve un cubo, o un archivo de cubos
    .cube = Pegatinas en el orden U R F D L B, o una mezcla
    .file = Resuelve cada cubo de una lista, una tabla o la exportación de un cronómetro; - es la entrada estándar
    .method = Resuelve por etapas, como una persona, con una razón para cada paso
    .first = El color por el que empieza un método, o any para el mejor [por defecto: white]
    .beginner = Capa por capa, con ocho algoritmos
    .cfop = Cruz, cuatro pares, OLL y PLL
    .cfop2 = Lo mismo, con OLL y PLL en dos pasos cada uno
    .to = Termina en este cubo en vez de resuelto; en sus pegatinas, ? es cualquier color
    .goal = Termina en cross, xcross, f2l, eo, eoline, fb, dr o htr, en la cara D o la indicada: cross:U, cross:any
    .moves = Usa solo estos movimientos, con sus dobles y sus inversos, como "R U"
    .count = Da esta cantidad de soluciones, las más cortas primero
    .words = Explica cada movimiento con palabras sencillas
    .max_length = No acepta una solución más larga, tarde lo que tarde
    .time = Sigue acortando cada solución durante estos milisegundos
    .optimal = Demuestra que la solución es la más corta
    .all = Lista todas las soluciones más cortas
    .metric = Cómo contar los movimientos
    .fixed_corner = La esquina de un 2x2 que queda quieta
    .memory = La memoria máxima para las tablas de una demostración o de una meta, o para un cubo grande, como 2G
    .portable = Demuestra sin instrucciones vectoriales
    .dbl = Abajo-atrás-izquierda: gira R, U y F
    .ufl = Arriba-frente-izquierda: gira R, D y B
    .notes =
        Las pegatinas son seis símbolos cualesquiera, con las caras en el orden arriba,
        derecha, frente, abajo, izquierda, atrás. La solución es para el cubo tal como lo sujetas.

        Del 4x4 en adelante, un cubo se resuelve con giros de bloques exteriores, como R, Rw y 3Rw,
        y puede acabar en cualquier posición. Sus tablas se generan la primera vez, en unos segundos.

        Un 2x2 siempre recibe una de las soluciones más cortas. Un 3x3 recibe una de 20
        movimientos como mucho o, en los raros cubos en que eso tarda más de un segundo,
        la mejor hasta entonces. Demostrar un 3x3 al azar tarda unos segundos, y mucho
        menos con --memory 2G.

        Con cinco caras cualesquiera, un 3x3 se sigue resolviendo al momento. Con menos, o
        hacia una parte del cubo, la primera solución es de las más cortas, y --time limita
        la búsqueda.
        Si tarda mucho, con cinco caras se da una rápida, salvo que se indique --optimal.

help-apply = Muestra las pegatinas tras unos movimientos
    .niss = Lee los movimientos entre paréntesis como hechos en la mezcla inversa
    .moves = Los movimientos, en notación WCA o SiGN
    .size = El tamaño del cubo; las pegatinas dan el suyo, y si no es 3
    .from = Parte de una mezcla, o de unas pegatinas, cuyos símbolos conserva
    .notes =
        Movimientos: R R' R2, dobles Rw o r, capas centrales M E S, rotaciones x y z,
        grupos (R U)3, (R U)x3 y (R U)', conmutadores [R, U], conjugados [R: U], y
        comentarios con //. Un enlace a alg.cubing.net o Twizzle da sus movimientos.

help-check = Dice si un cubo se puede resolver y, si no, cómo arreglarlo
    .cube = Pegatinas en el orden U R F D L B, o una mezcla
    .notes =
        Un cubo que no se puede resolver recibe la causa, las pegatinas que hay que
        volver a mirar y hasta cinco arreglos.

help-scan = Lee un cubo a partir de fotos
    .photos = Archivos JPEG, PNG o WebP, de hasta 50 megapíxeles cada uno
    .size = El tamaño del cubo [por defecto: el que muestran las fotos]
    .mirrored = Si las fotos están reflejadas, como puede guardarlas una cámara frontal
    .faces = Indica las caras de cada foto, en vez de un cubo entero
    .notes =
        Seis fotos en el orden U R F D L B, cada una como queda en el desarrollo, dan el cubo
        sujeto así. Del 3x3 en adelante pueden venir en cualquier orden y posición, y bastan
        dos de esquinas opuestas. Un Pyraminx o un Skewb necesita una foto de cada cara.

help-scramble = Saca cubos al azar de manera uniforme o, del 5x5 en adelante, movimientos al azar
    .event = Mezcla según el reglamento de la WCA para esta prueba
    .size = El tamaño del cubo [por defecto: 3]
    .count = Cuántos cubos sacar
    .seed = La misma semilla da los mismos cubos
    .no_equal_neighbours = Saca solo cubos sin dos pegatinas vecinas del mismo color
    .rule = Qué pegatinas deben ser distintas
    .sides = Las que comparten un lado
    .diagonals = También las que comparten una esquina
    .threads = En cuántos cubos trabajar a la vez [por defecto: uno por núcleo]

help-serve = Responde a peticiones en JSON, una por línea, hasta que termine la entrada
    .notes =
        "command" es solve, apply, check, scramble o scan, y solve si no se da. Los demás campos son
        sus argumentos y opciones, con _ en vez de -. Cada respuesta lleva el "id" de la petición, y
        "more": true si sigue otra. La orden cancel detiene la petición con ese "id".

help-times = Da los mejores tiempos y las medias de la exportación de un cronómetro
    .file = La copia o el CSV de csTimer, la copia de Twisty Timer o una exportación de Untwist; - es la entrada estándar
    .notes =
        Los tiempos se truncan y las medias se redondean a centésimas. Una media quita
        el 5 % de cada extremo, redondeado hacia arriba, y es DNF si queda algún DNF.

help-count = Cuenta los cubos sin dos pegatinas vecinas del mismo color
    .size = El tamaño del cubo [por defecto: 3]
    .rule = Qué pegatinas deben ser distintas
    .method = Cómo contar
    .distribution = Cuenta los cubos con 0, 1, 2… pares de vecinas iguales; minutos para un 3x3
    .samples = Cuántos cubos sacar [por defecto: { $cubes }M], o descensos hacer [por defecto: { $descents }M]
    .seed = La misma semilla da la misma estimación, con cualquier número de hilos
    .sides = Las que comparten un lado
    .diagonals = También las que comparten una esquina
    .exact = Hasta la última cifra
    .sample = Con cubos al azar, de manera uniforme
    .tree = Con cubos al azar construidos pieza a pieza para cumplir la regla
    .notes =
        Un cubo no tiene vecinas iguales si en ninguna cara hay dos pegatinas del mismo
        color que compartan un lado. Las estimaciones llevan un intervalo del 95 %.

help-hardness = Compara las soluciones más cortas de esos cubos con las de todos
    .size = El tamaño del cubo [por defecto: 3]
    .metric = Cómo contar los movimientos de un 2x2
    .rule = Qué pegatinas deben ser distintas
    .sides = Las que comparten un lado
    .diagonals = También las que comparten una esquina
    .samples = Cuántos 3x3 de cada tipo, entre todas las partes
    .seed = La misma semilla da los mismos cubos
    .shard = Hace solo una de N partes, numeradas desde 0 o desde 1
    .out = Añade cada resultado a este archivo según llega, y omite los que ya tiene
    .merge = No resuelve nada, y resume los resultados de estos archivos
    .memory = La memoria máxima para la tabla, como 2G
    .notes =
        El 2x2 se recorre entero. Del 3x3 se resuelven de forma óptima cubos al azar de
        ambos tipos; `untwist tables build --tier optimal` lo acelera mucho.

help-tables = Gestiona las tablas en caché de los solucionadores
    .tier = Qué tabla [por defecto: la de nivel default al construir, y si no todas]
    .memory = La memoria máxima para un nivel optimal, como 2G [por defecto: un cuarto de la del dispositivo, hasta 2G]
    .list = Muestra las tablas en caché
    .build = Genera las tablas, salvo que ya estén y sean correctas
    .verify = Comprueba las tablas en caché
    .clear = Borra las tablas en caché
    .default = Para soluciones rápidas
    .optimal = Para --optimal y --all
    .optimal-qtm = Para esos mismos con --metric qtm
    .notes =
        El 3x3 no necesita ninguna tabla en caché; con una encuentra antes las mismas soluciones.
        Un cubo mayor genera las suyas cuando las necesita, o con --tier de 4x4 a 7x7.
        Se guardan en tu carpeta de caché, o en UNTWIST_CACHE_DIR.

help-completions = Imprime el script con el que un shell completa estas órdenes
    .shell = El shell para el que es el script
    .notes = Guarda el script donde lo busca tu shell. El paquete de Debian ya lo hace.

help-manual = Imprime la página de manual

help-shared = Ejemplos:
    .puzzle = Otro rompecabezas, en lugar de un tamaño
    .size = El tamaño del cubo; las pegatinas dan el suyo, y una mezcla es para un 3x3
    .form = Lee el cubo de esta forma, en vez de adivinarla
    .htm = Cualquier giro de una cara es un movimiento
    .qtm = Media vuelta son dos movimientos
    .stm = Una capa central es un movimiento
    .export = Escribe además los detalles en un archivo .csv o .json
    .threads = Cuántos hilos usar [por defecto: uno por núcleo]

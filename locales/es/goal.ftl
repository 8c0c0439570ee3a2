## El diálogo Meta de Resolver

goal-title = Meta
goal-target = Llevar mi cubo a
goal-solved = Resuelto
goal-painted = Una meta que pinto yo
goal-parts = Partes de una resolución
goal-side = Color de abajo
goal-best-side = El mejor de todos

goal-cross = Cruz
goal-xcross = Cruz extendida
goal-f2l = Dos primeras capas
goal-eo = Orientación de aristas
goal-eoline = Aristas orientadas y línea
goal-fb = Primer bloque de Roux
goal-dr = Reducción a dominó
goal-htr = Reducción a medias vueltas
goal-about-cross = Las cuatro aristas de abajo.
goal-about-xcross = La cruz y un par, en su mejor hueco.
goal-about-f2l = Todo menos la última capa. Primero sale un camino rápido, porque el más corto puede tardar minutos.
goal-about-eo = Cada arista puede ir a su sitio sin cuartos de vuelta delante ni detrás.
goal-about-eoline = Las aristas orientadas, y las de abajo de delante y de detrás.
goal-about-fb = Un bloque de uno por dos por tres, abajo a la izquierda.
goal-about-dr = Bastan giros de arriba y de abajo, con medias vueltas de los lados, para terminar.
goal-about-htr = Bastan medias vueltas para terminar.

goal-about-painted = Toca pegatinas para ponerlas grises: ahí vale cualquier color. El cubo puede acabar en cualquier orientación.
goal-brush = Pintar con
goal-grey = gris, para cualquier color
goal-all-grey = Todo gris
goal-all-solved = Todo resuelto

goal-options = Movimientos y recuento
goal-moves = Movimientos que usar
goal-all-moves = Todos
goal-moves-placeholder = U otros: R U D F2
goal-use-moves = Usar
goal-metric = Contar en
goal-htm = Medias vueltas
goal-qtm = Cuartos de vuelta
goal-stm = Giros de capa
goal-how-many = Caminos que buscar

goal-find = Buscar el camino
goal-stop = Parar
goal-looking = Buscando…
goal-trying = Probando con { $atLeast } movimientos…
goal-building = Creando una tabla: { $percent } %
goal-stopped =
    { $atLeast ->
        [0] Parado.
        [one] Parado.
       *[other] Parado al probar con { $atLeast } movimientos.
    }
goal-there = Tu cubo ya está ahí.
goal-no-more = No hay más caminos.
goal-ways = Caminos hasta la meta
goal-shortest = { $length }, el mínimo
goal-quick = { $length }; puede haber un camino más corto
goal-made-on = Con el color { $bottom } abajo.
goal-made-facing = Con el color { $bottom } abajo y el color { $front } al frente.
goal-follow = Enséñame
goal-copy-all = Copiar todos
goal-copied =
    { $count ->
        [one] Movimientos copiados.
       *[other] { $count } caminos copiados.
    }

## En otras páginas

goal-offer = ¿Quieres hacerlo con tu propio cubo?
goal-enter-first = Introduce tu cubo tal como está, y verás el camino hasta el patrón.
goal-reached = Has llegado a tu meta

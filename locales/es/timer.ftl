## Timing

timer-hold-screen = Mantén pulsado aquí y suelta para empezar
timer-hold-space = Mantén Espacio y suelta para empezar
timer-tap-to-inspect = Toca aquí para inspeccionar
timer-press-to-inspect = Pulsa Espacio para inspeccionar
timer-tap-to-split = Toca cuando lo hayas memorizado
timer-press-to-split = Pulsa una tecla cuando lo hayas memorizado
timer-memo = Memorizado en { $time }
timer-drawing = Preparando una mezcla…
timer-call = { $seconds } segundos
timer-cancel = Cancelar la inspección
timer-not-kept = Aún sin guardar
timer-picture = El cubo mezclado, desplegado
timer-other-puzzle = Untwist no tiene mezclas para este rompecabezas, pero guarda tus tiempos.
timer-new-scramble = Otra mezcla
timer-new-scramble-caption = Otra
timer-type = Escribir un tiempo
timer-type-caption = Escribir
timer-time = El tiempo
timer-add = Añadir
timer-typed = Se añadió { $time }.
timer-plus-two = +2
timer-dnf = DNF
timer-late = Salida tardía
timer-delete = Borrar
timer-deleted = Se borró la resolución { $number }.
timer-undone = Deshecho.
timer-redone = Rehecho.
timer-record = ¡Nuevo récord de { $figures }!

## A session

timer-times = Tiempos
timer-session = Sesión
timer-play-session = { $size } en Jugar
timer-event =
    { $discipline ->
        [oneHanded] { $puzzle } a una mano
        [blindfold] { $puzzle } a ciegas
        [fewestMoves] Menos movimientos
       *[speed] { $puzzle }
    }
timer-solved = resueltos
timer-success = Resueltos: { $solved }, el { $percent } %.
timer-count =
    { $count ->
        [one] 1 resolución
       *[other] { $digits } resoluciones
    }
timer-figure =
    { $solves ->
        [1] single
        [3] mo3
       *[other] ao{ $solves }
    }
timer-current = actual
timer-best = mejor
timer-chart = La tendencia y, a su lado, la dispersión. Media { $mean }, desviación típica { $deviation }.
timer-trend = Tus tiempos han pasado de unos { $first } a unos { $last }.
timer-no-solves = Aquí estarán tus resoluciones. Cada una muestra los mejores caminos que tenía su mezcla.
timer-newer = Más nuevas
timer-older = Más antiguas

## One solve

timer-review = Revisar
timer-comment = Comentario
timer-replay = Tus movimientos
timer-cross = Cruz de color { $colour }
timer-cfop = CFOP
timer-layers = Capa por capa
timer-shortest = Solución más corta
timer-shortest-so-far = La más corta por ahora
timer-proving = { $count }, sigue buscando…

## Where the browser may erase the solves

timer-risk = Este navegador puede borrar tus tiempos. <b>Ponlos a salvo</b>
timer-risk-title = Conserva tus tiempos
timer-risk-safari = Safari borra lo que un sitio ha guardado tras siete días sin visitarlo. En tu pantalla de inicio, Untwist lo conserva todo, pero allí empieza vacío.
timer-risk-browser = Tus tiempos solo están en este navegador, que puede borrarlos si le falta espacio o si llevas un tiempo sin venir.
timer-risk-back-up = Guarda una copia de todo.
timer-risk-add = Toca el botón <b>Compartir</b> del navegador y luego <b>Añadir a pantalla de inicio</b>. En un Mac es <b>Añadir al Dock</b>.
timer-risk-restore = Abre Untwist desde allí y elige ese archivo en <b>Ajustes</b>, <b>Restaurar</b>.
timer-risk-install = Elige <b>Instalar</b> o <b>Añadir a pantalla de inicio</b> en el menú del navegador, o permite que conserve los datos de Untwist si te lo pregunta. Tus tiempos van contigo.
timer-risk-accept = No recordármelo más

## Options

timer-options = Opciones
timer-inspection = Inspección
timer-no-inspection = Ninguna
timer-with-inspection = 15 segundos
timer-split = Parcial
timer-with-split = Tras memorizar
timer-session-name = El nombre de la sesión
timer-new-session = Nueva sesión de { $size }
timer-delete-session = Borrar esta sesión
timer-session-deleted = Se borró la sesión.
timer-files = Otros cronómetros
timer-files-advice = Importar lee la copia y el CSV de csTimer, y la copia de Twisty Timer.
timer-import = Importar
timer-export-cstimer = Exportar para csTimer
timer-export-csv = Exportar CSV
timer-imported =
    { $added ->
        [0] No hay resoluciones nuevas.
        [one] Se añadió 1 resolución.
       *[other] Se añadieron { $added } resoluciones.
    } { $known ->
        [0] {""}
        [one] 1 ya estaba aquí.
       *[other] { $known } ya estaban aquí.
    } { $bad ->
        [0] {""}
        [one] No se pudo leer 1 fila:
       *[other] No se pudieron leer { $bad } filas:
    }
timer-on-line = Línea { $line }: { $cause }

## The fewest moves

timer-fewest-advice = Tienes una hora para escribir una solución corta. La mezcla aparece al empezar.
timer-start-hour = Empezar la hora
timer-niss = En qué mezcla trabajas
timer-normal = Normal
timer-inverse = Inversa
timer-solution = Tu solución
timer-solution-advice = Los movimientos en la inversa van entre paréntesis. // abre un comentario.
timer-erase = Borrar el último movimiento
timer-solves = Resuelve el cubo.
timer-last-minutes = Quedan cinco minutos.
timer-hand-in = Entregar
timer-give-up-title = Sería un DNF
timer-give-up = Entregar como DNF

### Translated by machine, and not checked by a native speaker.

## The frame

app-language = Español
app-pages = Páginas
app-loading = Un momento…
app-start-failed = Untwist no ha podido iniciarse: { $cause }
app-light-theme = Tema claro
app-dark-theme = Tema oscuro
app-update-ready = Hay una versión nueva de Untwist.
app-update = Actualizar
app-unsaved = <b>Tus últimos cambios aún no se han guardado.</b> Untwist sigue intentándolo.
app-unsaved-closing = <b>Tus últimos cambios aún no se han guardado.</b> Cierra otra vez para salir sin ellos.

## The tabs and the first screen. It is drawn once this one file has been read.

solve-page = Resolver
learn-page = Aprender
play-page = Jugar
timer-page = Crono
analyse-page = Analizar
solve-promise = Resuelve tu cubo, giro a giro y sin esfuerzo.
solve-tap-in = Marcar los colores
scan-mine = Escanear mi cubo

## Settings

settings-title = Ajustes
settings-language = Idioma
settings-machine-translated = El español es una traducción automática.
settings-system = Sistema
settings-theme = Tema
settings-light = Claro
settings-dark = Oscuro
settings-stickers = Pegatinas
settings-plain = Lisas
settings-letters = Con letras
settings-cube = Tu cubo
settings-scheme = Esquema de colores
settings-usual = Habitual
settings-japanese = Japonés
settings-own = Propio
settings-own-colours = O da a cada lado de tu cubo resuelto su propio color y nombre.
settings-own-kept = Propio conserva tus colores anteriores.
settings-replace-own = Sustituir Propio
settings-scheme-replaced = Se han sustituido unos colores tuyos.
settings-face-colour = Color de la cara { $face }
settings-data = Tus datos
settings-back-up = Guardar en un archivo
settings-restore = Restaurar
settings-restore-question = Los cubos, el historial y los ajustes de { $name } sustituirán a los de aquí.
settings-replace = Sustituirlos
settings-keep = Conservar estos

## Controls that several pages have

control-close = Cerrar
control-more = Más
control-go-on = Continuar
control-dismiss = Descartar
control-undo = Deshacer
control-redo = Rehacer
control-paste = Pegar
control-size = Tamaño del cubo
control-open-in-play = Abrir en Jugar
control-open-in-solve = Abrir en Resolver
control-face-turns = Leer como giros de cara

## Notices

notice-wide-turns = Las minúsculas se han leído como giros anchos, de dos capas.
notice-no-text = El portapapeles no contiene texto.
notice-stickers-copied = Pegatinas copiadas.
notice-saved-as = Guardado como { $path }

## Pictures of a cube

picture-blank = sin color
picture-net = El cubo, desplegado
picture-face = La cara { $face }, fila por fila: { $colours }.
picture-front = Frente
picture-usual-view = Volver a la vista habitual

## The table for proofs

offer-table = Las demostraciones son unas diez veces más rápidas con una tabla de { $gigabytes } GB, en disco y en memoria. Crearla lleva unos { $seconds } s, una sola vez.
offer-build = Crearla
offer-building = Creando la tabla para demostraciones
offer-stop = Dejar de crearla
offer-ready = La tabla está lista, y la próxima demostración la usará.

## In a browser

browser-storage-full = Este navegador no tiene más espacio para Untwist. Libera espacio, o guárdalo todo en un archivo desde Ajustes.
browser-storage-refused = Este navegador no deja que Untwist guarde nada. Permite los datos de sitios, o guárdalo todo en un archivo desde Ajustes.
browser-no-clipboard = Este navegador no deja que Untwist use el portapapeles. Pega en el campo de texto, o selecciona el texto que quieras copiar.
browser-no-large-module = Aún no se ha descargado esta parte de Untwist. Conéctate una vez y vuelve a intentarlo.
browser-no-worker = No se ha podido cargar una parte de Untwist. Recarga la página.

## Sharing

share-title = Enviar
share-text = Copiar texto
share-link = Copiar enlace
share-picture = Guardar imagen
share-text-copied = Se copiaron la preparación y los movimientos.
share-link-copied = Se copió un enlace a Twizzle.

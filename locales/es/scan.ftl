scan-title = Escanea tu cubo
scan-start = Escanear
scan-how = Muestra tu cubo a la cámara, o elige fotos de él. No se guarda ni se envía ninguna imagen.
scan-how-tap = O introdúcelo a mano:

## La vista en directo

scan-video = Lo que ve la cámara
scan-small-cube = Las caras ya vistas, y cómo girar a la siguiente
scan-starting = Iniciando la cámara…
scan-show-first = Muestra cualquier cara de tu cubo.
scan-hold-still = Mantenlo quieto, de frente a la cámara.
scan-turn = Gira el cubo entero como hace el pequeño.
scan-not-larger = Es un 8x8 o mayor. Untwist resuelve cubos hasta el 7x7.
scan-misfit = Las caras no encajan, así que hay que repetir una. ¿Es otro cubo, o se ha girado una capa?
scan-sides-to-go =
    { $count ->
        [one] Falta 1 cara
       *[other] Faltan { $count } caras
    }
scan-centres-to-go =
    { $count ->
        [one] Falta el centro { $colours }
       *[other] Faltan los centros { $colours }
    }
scan-torch = Linterna
scan-other-camera = Otra cámara
scan-other-camera-caption = Cámara
scan-use-camera = Usar la cámara
scan-afresh = Reiniciar
scan-tap-instead = A mano

## Sin cámara

scan-camera-refused = Untwist no tiene permiso para usar la cámara. Dáselo en los ajustes, usa fotos o hazlo a mano.
scan-camera-missing = No se encontró ninguna cámara. Puedes usar fotos o hacerlo a mano.
scan-camera-busy = La cámara está en uso o se ha detenido. Inténtalo de nuevo, usa fotos o hazlo a mano.

## Fotos

scan-photos = Elegir fotos
scan-photos-caption = Fotos
scan-photos-how = Elige, suelta o pega una foto de cada cara. Para un 3x3 bastan dos de esquinas opuestas.
scan-add-photos = Añade una foto de lo que falta.
scan-reading = Leyendo las fotos…
scan-pasted = La imagen pegada
scan-no-picture = No hay ninguna imagen en el portapapeles.
scan-unreadable = { $photo } está dañada, o en un formato que aquí no se puede leer. Usa un JPEG, PNG o WebP.
scan-other-side = { $photo } muestra otra cara.
scan-left-out = { $photo } no encaja con las demás fotos, así que se descarta. ¿Es de otro cubo, o se giró una capa?

## Imágenes reflejadas

scan-mirrored-title = ¿Están reflejadas las imágenes?
scan-mirrored-question = Una cámara frontal puede reflejarlas. Para comprobarlo, busca la esquina con { $top }, { $front } y { $right }, y sujétala con el { $top } arriba y el { $front } hacia ti. Si el { $right } queda a la derecha, están reflejadas.
scan-mirrored-tip-question = Una cámara frontal puede reflejarlas. Para comprobarlo, busca la punta que no tiene { $bottom }, y ponla arriba con el { $front } hacia ti. Si el { $right } queda a la derecha y el { $left } a la izquierda, están reflejadas.
scan-mirrored-yes = Sí, están reflejadas
scan-mirrored-no = No, mi cubo es así

## Después

scan-unsure =
    { $count ->
        [one] Compara con tu cubo la pegatina marcada con <b>?</b>.
       *[other] Compara con tu cubo las { $count } pegatinas marcadas con <b>?</b>.
    }
scan-unsure-picture = El cubo escaneado
scan-sticker-unsure = dudosa
scan-show-unsure = Muéstramela
scan-all-right = Todo correcto
scan-again-colour = Escanear otra vez la cara de centro { $colour }
scan-again-named = Escanear otra vez la cara { $face }
scan-again-how = Muestra la cara que se parece al frente del cubo pequeño.

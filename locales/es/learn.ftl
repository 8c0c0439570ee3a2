### Translated by machine, and not checked by a native speaker.

## Elegir un camino

learn-way = Cómo resolverlo
learn-short-way = Vía corta
learn-beginner = Principiante
learn-cfop = CFOP
learn-about-beginner = Aprende a hacerlo tú, pieza a pieza, con una razón para cada paso.
learn-about-cfop = El método de los speedcubers: una cruz, cuatro pares, OLL y PLL.
learn-lessons = Lecciones
learn-promise = Resuélvelo sin ayuda
learn-with-mine = Aprender con mi cubo
learn-on-screen = Ver una lección en pantalla
learn-start = Empezar la lección
learn-turns =
    { $count ->
        [one] 1 giro
       *[other] { $count } giros
    }
learn-length =
    { $count ->
        [one] { $turns } en 1 etapa
       *[other] { $turns } en { $count } etapas
    }
learn-options = Opciones de la lección
learn-first-colour = Empezar por
learn-any-colour = El mejor de los seis
learn-last-layer = OLL y PLL
learn-one-look = En un paso
learn-two-look = En dos pasos
learn-how = Aprende cómo
learn-how-advice = Puedes aprender a resolverlo sin ayuda. Mezcla tu cubo y vuelve a introducirlo, y la lección tratará de ese mismo cubo.
learn-on-own-cube = Introducir mi cubo mezclado
learn-on-same-cube = Verlo con el último cubo

## Seguir una lección

learn-stage = { $number }. { $title }
learn-skipped = Aquí no hay nada que hacer.
learn-opening = Etapa { $number } de { $count }: { $title }
learn-step = { $title }: { $number } de { $count }
learn-all-done = Todas las etapas hechas
learn-goal = Tu meta
learn-goal-from-below = Tu meta, vista desde abajo
learn-hold = Ahora: centro <b>{ $front }</b> hacia ti, <b>{ $top }</b> arriba
learn-hold-corner = Arriba a la izquierda: <b>{ $front }</b> hacia ti, <b>{ $top }</b> encima
learn-slip-title = Tu cubo a estas alturas
learn-own-move = Ese giro es tuyo. Pista sigue desde aquí, y Deshacer vuelve a la lección.

## Práctica

learn-hints-follow = ¿Qué camino deben seguir las pistas y las soluciones?
learn-why = ¿Por qué?
learn-moves = Ver los giros
learn-stage-finished = { $title }: ¡listo!
learn-practise = Practicar
learn-practise-how = Elige uno y tendrás un cubo preparado. Termina { $count } seguidos sin pistas y se marcará como aprendido.
learn-cases = { $title }: { $learnt } de { $count } casos aprendidos
learn-learnt = Sabido
learn-learnt-label = Sabido: { $title }
learn-streak = { $streak } de { $count } seguidos
learn-again = Otro cubo
learn-stop-drill = Dejar de practicar

## La notación

learn-primer-cube = Un cubo que muestra el giro
learn-primer-tap = Toca un giro para verlo.
learn-primer-more = <b>x y z</b> giran el cubo entero, como R, U y F. En un 3x3, <b>M E S</b> giran una capa central, como L, D y F, y una <b>w</b> lleva la capa central junto con la cara.

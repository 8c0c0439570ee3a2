### Translated by machine, and not checked by a native speaker.

trainer-title = Entrenador
trainer-about = Cronometra casos sueltos con tu cubo. Los lentos salen más a menudo.
trainer-time = Cronometrar los casos
trainer-recognise = Reconocer por dos lados
trainer-chosen =
    { $count ->
        [0] Ningún caso elegido
        [one] 1 caso
       *[other] { $count } casos
    }
trainer-choose-first = Marca antes algunos casos.
trainer-choose-last-layer = Marca antes algunos casos de OLL o PLL. Dos lados pueden no mostrar un par.
trainer-weakest = Tus puntos débiles
trainer-cases = Casos
trainer-all = Todos
trainer-none = Ninguno
trainer-train = Elegir
trainer-train-label = Elegir: { $title }
trainer-stop = Dejar de entrenar
trainer-start =
    { $family ->
        [pll] Desde resuelto, con el <b>{ $top }</b> arriba y el <b>{ $front }</b> delante
        [oll] Con la última capa orientada y el <b>{ $top }</b> arriba
       *[f2l] Con dos capas resueltas, el <b>{ $top }</b> arriba y el <b>{ $front }</b> delante
    }
trainer-last = El último caso
trainer-failed = Fallado
trainer-deleted = Se borró ese tiempo.
trainer-which = ¿Qué caso es?
trainer-was-right = Sí, { $title }: { $time } s
trainer-was-wrong = No, es { $title }.
trainer-times = Resolver
trainer-looks = Reconocer
trainer-record =
    { $count ->
        [0] Aún sin probar
        [one] 1 intento, media { $mean }, mejor { $best }
       *[other] { $count } intentos, media reciente { $mean }, mejor { $best }
    }
trainer-own = Tu propio algoritmo
trainer-use = Usar
trainer-yours = Es el tuyo. Las pistas y las lecciones de CFOP también lo usan.
trainer-use-usual = Volver al habitual
trainer-too-long = Un algoritmo puede tener hasta { $most } giros.
trainer-other-case = Eso resuelve otro caso: { $case }.
trainer-no-case = Eso conserva las dos primeras capas, pero no resuelve ningún caso.
trainer-breaks-layers = Eso deja sin resolver las dos primeras capas. ¿Falta algún giro?

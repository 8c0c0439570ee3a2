# Por qué no se lee el archivo de un cronómetro, o una de sus filas.

file-no-time-column = Esta tabla no tiene ninguna columna llamada Tiempo. Pon ese encabezado sobre los tiempos de las resoluciones.
file-time-of-day = La columna Tiempo parece ser la hora del día, y no hay ninguna columna llamada Resultado. Pon ese encabezado sobre los tiempos de las resoluciones.
file-no-unit = «{ $text }» podría estar en segundos, centésimas o milisegundos. Pon la unidad en el encabezado, como en Tiempo (ms).
file-no-penalty = «{ $text }» no es una penalización. Escribe +2 o DNF, o deja la celda vacía.
file-more-cells = Esta fila tiene más celdas que columnas tiene la tabla, así que no se puede saber su tiempo.
file-day-or-month = Las fechas podrían empezar por el día o por el mes, y de ello depende el orden de las resoluciones. Escríbelas como 2026-03-01.
file-no-number = A diferencia de las anteriores, esta fila no tiene número, fecha ni mezcla, así que podría ser una media. Numérala si es una resolución.

# Why a timer's file, or one of its rows, is not read.

file-no-time-column = This table has no column called Time. Put that heading above the times of the solves.
file-time-of-day = The column Time seems to be the time of day, and there is no column called Result. Put that heading above the times of the solves.
file-no-unit = “{ $text }” could be seconds, hundredths or milliseconds. Put the unit in the heading, as in Time (ms).
file-no-penalty = “{ $text }” is not a penalty. Write +2 or DNF, or leave the cell empty.
file-more-cells = This row has more cells than the table has columns, so its time cannot be told.
file-day-or-month = The dates could have the day or the month first, and the order of the solves depends on which. Write them as 2026-03-01.
file-no-number = Unlike those above it, this row has no number, date or scramble, so it may be an average. Number it if it is a solve.

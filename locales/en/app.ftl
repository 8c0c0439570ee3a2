## The frame

app-language = English
app-pages = Pages
app-start-failed = Untwist could not start: { $cause }
app-light-theme = Light theme
app-dark-theme = Dark theme
app-unsaved = <b>Your latest changes are not saved yet.</b> Untwist keeps trying.
app-unsaved-closing = <b>Your latest changes are not saved yet.</b> Close again to leave without them.

## Settings

settings-title = Settings
settings-language = Language
settings-machine-translated = Spanish is machine-translated.
settings-system = System
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-stickers = Stickers
settings-plain = Plain
settings-letters = With letters
settings-cube = Your cube
settings-scheme = Colour scheme
settings-usual = Usual
settings-japanese = Japanese
settings-own = Own
settings-own-colours = Or give each side of your solved cube its own colour and name.
settings-face-colour = { CAPITAL($face) } colour

## Controls that several pages have

control-close = Close
control-dismiss = Dismiss
control-undo = Undo
control-redo = Redo
control-paste = Paste
control-size = Cube size
control-open-in-play = Open in Play
control-open-in-solve = Open in Solve
control-face-turns = Read as face turns

## Notices

notice-wide-turns = Lower case was read as wide turns, of two layers each.
notice-no-text = The clipboard holds no text.
notice-stickers-copied = Stickers copied.

## Pictures of a cube

picture-blank = blank
picture-net = The cube, unfolded
picture-face = The { $face }, row by row: { $colours }.
picture-front = Front
picture-usual-view = Back to the usual view

## The table for proofs

offer-table = Proofs are about ten times faster with a table of { $gigabytes } GB, on disk and in memory. It takes about { $seconds } s to build, once.
offer-build = Build it
offer-building = Building the table for proofs
offer-stop = Stop building
offer-ready = The table is ready, and the next proof will use it.

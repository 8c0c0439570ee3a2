## The frame

app-language = English
app-pages = Pages
app-loading = One moment…
app-start-failed = Untwist could not start: { $cause }
app-light-theme = Light theme
app-dark-theme = Dark theme
app-update-ready = A new version of Untwist is ready.
app-update = Update
app-unsaved = <b>Your latest changes are not saved yet.</b> Untwist keeps trying.
app-unsaved-closing = <b>Your latest changes are not saved yet.</b> Close again to leave without them.

## The tabs and the first screen. It is drawn once this one file has been read.

solve-page = Solve
learn-page = Learn
play-page = Play
timer-page = Timer
analyse-page = Analyse
solve-promise = Solve your cube, one easy turn at a time.
solve-tap-in = Tap in the colours
scan-mine = Scan my cube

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
settings-own-kept = Own still has your earlier colours.
settings-replace-own = Replace Own
settings-scheme-replaced = Some colours of yours were replaced.
settings-face-colour = { CAPITAL($face) } colour
settings-data = Your data
settings-back-up = Save to a file
settings-restore = Restore
settings-restore-question = The cubes, history and settings in { $name } will replace those here.
settings-replace = Replace them
settings-keep = Keep these

## Controls that several pages have

control-close = Close
control-more = More
control-go-on = Go on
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
notice-saved-as = Saved as { $path }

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

## In a browser

browser-storage-full = This browser has no room left for Untwist. Free some space, or save everything to a file in Settings.
browser-storage-refused = This browser does not let Untwist store anything. Allow site data, or save everything to a file in Settings.
browser-no-clipboard = This browser does not let Untwist use the clipboard. Paste into the text field, or select the text to copy.
browser-no-large-module = This part of Untwist has not been downloaded yet. Go online once, and try again.
browser-no-worker = A part of Untwist could not be loaded. Reload the page.

## Sharing

share-title = Share
share-text = Copy text
share-link = Copy link
share-picture = Save picture
share-text-copied = The set-up and the moves are copied.
share-link-copied = A link to Twizzle is copied.

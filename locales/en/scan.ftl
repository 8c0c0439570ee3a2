scan-title = Scan your cube
scan-start = Scan
scan-how = Show your cube to the camera, or choose photos of it. No picture is stored or sent.
scan-how-tap = Or tap it in:

## The live view

scan-video = What the camera sees
scan-small-cube = The sides seen so far, and how to turn to the next
scan-starting = Starting the camera…
scan-show-first = Show any side of your cube.
scan-hold-still = Hold it still, flat to the camera.
scan-turn = Turn the whole cube as the small one does.
scan-not-larger = That is an 8x8 or larger. Untwist solves cubes up to the 7x7.
scan-misfit = The sides do not fit together, so one is needed again. Is it another cube, or has a layer been turned?
scan-sides-to-go =
    { $count ->
        [one] 1 side to go
       *[other] { $count } sides to go
    }
scan-centres-to-go =
    { $count ->
        [one] To go: the { $colours } centre
       *[other] To go: the { $colours } centres
    }
scan-torch = Torch
scan-other-camera = Other camera
scan-other-camera-caption = Camera
scan-use-camera = Use the camera
scan-afresh = Start again
scan-tap-instead = Tap it in

## Without a camera

scan-camera-refused = Untwist may not use the camera. Allow it in your settings, or use photos or taps.
scan-camera-missing = No camera was found. You can use photos or taps instead.
scan-camera-busy = The camera is in use elsewhere, or has stopped. Try again, or use photos or taps.

## Photos

scan-photos = Choose photos
scan-photos-caption = Photos
scan-photos-how = Choose, drop or paste a photo of each side. For a 3x3, two of opposite corners are enough.
scan-add-photos = Add a photo of what is missing.
scan-reading = Reading the photos…
scan-pasted = The pasted picture
scan-no-picture = The clipboard has no picture.
scan-unreadable = { $photo } is damaged, or in a format that cannot be read here. Use a JPEG, PNG or WebP.
scan-other-side = { $photo } shows another side.
scan-left-out = { $photo } does not fit the other photos, so it is left out. Is it of another cube, or was a layer turned?

## Mirrored pictures

scan-mirrored-title = Are the pictures mirrored?
scan-mirrored-question = A front camera may mirror them. To check, find the corner with { $top }, { $front } and { $right }, and hold it with { $top } on top and { $front } facing you. If { $right } is on the right, they are mirrored.
scan-mirrored-tip-question = A front camera may mirror them. To check, find the tip with no { $bottom }, and hold it on top with { $front } facing you. If { $right } is on the right and { $left } on the left, they are mirrored.
scan-mirrored-yes = Yes, they are mirrored
scan-mirrored-no = No, my cube is like that

## Afterwards

scan-unsure =
    { $count ->
        [one] Check the sticker marked <b>?</b> against your cube.
       *[other] Check the { $count } stickers marked <b>?</b> against your cube.
    }
scan-unsure-picture = The scanned cube
scan-sticker-unsure = unsure
scan-show-unsure = Show me
scan-all-right = All correct
scan-again-colour = Scan the { $colour } side again
scan-again-named = Scan the { $face } side again
scan-again-how = Show the side that looks like the small cube’s front.

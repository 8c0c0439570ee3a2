// Counts what a user is asked to choose among: the controls in view, and the primary buttons.
// The tabs, stickers and colours are left out, and the choice of puzzle counts as one.
const [puzzles] = arguments;
const inFront = document.querySelector('dialog[open]') ?? document;
const isInView = (control) =>
  control.checkVisibility() && control.getBoundingClientRect().top < innerHeight;
const controls = [...inFront.querySelectorAll('button, input, select, textarea, summary, a[href]')]
  .filter((control) => isInView(control) && !control.closest('nav, [data-sticker], [data-brush]'))
  .map((control) => control.closest(puzzles) ?? control);
const scroller = inFront === document ? document.documentElement : inFront;
return {
  controls: new Set(controls).size,
  primaries: controls.filter((control) => control.matches('.primary')).length,
  scrolls: scroller.scrollHeight > scroller.clientHeight + 1,
};

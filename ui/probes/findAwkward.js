// Gives the controls that are too small for a finger or for their words, or outside the safe area
// at the top or sides.
const [notch, right, , left] = arguments;
const inFront = document.querySelector('dialog[open]') ?? document;
const isAwkward = (control) => {
  const box = control.getBoundingClientRect();
  const isSmall = Math.min(box.width, box.height) < 43.9;
  const isOutside = box.top + scrollY < notch || box.left < left || box.right > innerWidth - right;
  const overflows = control.matches('button') && control.scrollWidth > control.clientWidth + 1;
  return control.checkVisibility() && (isSmall || isOutside || overflows);
};
const awkward = [...inFront.querySelectorAll('button, input, textarea, summary')].filter(isAwkward);
const sticksOut = document.documentElement.scrollWidth > screen.width;
return [
  ...awkward.map((control) => control.ariaLabel ?? control.textContent),
  ...(sticksOut ? ['the page'] : []),
];

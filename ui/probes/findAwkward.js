// Gives the controls that are too small for a finger or for their words, or outside the safe area
// at the top or sides.
const [notch, right, , left] = arguments;
const inFront = document.querySelector('dialog[open]') ?? document;
const isAwkward = (control) => {
  const box = control.getBoundingClientRect();
  // Seven stickers of that size fit on no phone. They are tapped only to correct one, so they
  // get the least spacing that WCAG allows.
  const face = control.matches('[data-sticker]') ? control.parentElement : null;
  const side = Math.sqrt(face?.childElementCount ?? 0);
  const isSmall = side > 3 ? face.clientWidth / side < 24 : Math.min(box.width, box.height) < 43.9;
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

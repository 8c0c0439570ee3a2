// Gives the controls that are too small for a finger, or outside the safe area at the top or sides.
const [notch, right, , left] = arguments;
const inFront = document.querySelector('dialog[open]') ?? document;
const isAwkward = (control) => {
  const box = control.getBoundingClientRect();
  const isSmall = Math.min(box.width, box.height) < 43.9;
  const isOutside = box.top + scrollY < notch || box.left < left || box.right > innerWidth - right;
  return control.checkVisibility() && (isSmall || isOutside);
};
const awkward = [...inFront.querySelectorAll('button, input, textarea, summary')].filter(isAwkward);
const sticksOut = document.documentElement.scrollWidth > screen.width;
return [
  ...awkward.map((control) => control.ariaLabel ?? control.textContent),
  ...(sticksOut ? ['the page'] : []),
];

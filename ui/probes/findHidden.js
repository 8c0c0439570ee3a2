// Gives those of some selectors whose first element is missing, or not wholly in view and uncovered.
const isInView = (element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return left >= 0 && right <= innerWidth && isAt(top + 3) && isAt(bottom - 3);
};
return arguments[0].filter((selector) => {
  const element = document.querySelector(selector);
  return !element || !isInView(element);
});

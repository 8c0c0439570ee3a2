// Presses a key, and gives the milliseconds until something that a selector finds is on the page.
const [key, selector] = arguments;
const started = performance.now();
return new Promise((answer) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    answer(performance.now() - started);
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  dispatchEvent(new KeyboardEvent('keydown', key));
});

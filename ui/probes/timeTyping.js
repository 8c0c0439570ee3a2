// Types a time into its dialog, and gives the milliseconds from sending it until it is shown as kept.
const [time] = arguments;
const [field, shown] = ['dialog input', '[data-testid=time]'].map((selector) =>
  document.querySelector(selector),
);
field.value = time;
field.dispatchEvent(new Event('input', { bubbles: true }));
return new Promise((answer) => {
  const send = () => {
    const started = performance.now();
    const observer = new MutationObserver(() => {
      if (shown.textContent !== time) return;
      observer.disconnect();
      answer(performance.now() - started);
    });
    observer.observe(shown, { subtree: true, childList: true, characterData: true });
    field.form.requestSubmit();
  };
  // By then the typing has been drawn.
  setTimeout(send, 200);
});

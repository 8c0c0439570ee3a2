// Stands in for Tauri's side of a web view, and passes each command to the test's own server.
const callbacks = new Map();
const phone = (window.phone = { clipboard: '', wakeLocks: [] });

window.__TAURI_INTERNALS__ = {
  transformCallback(callback) {
    const [id] = crypto.getRandomValues(new Uint32Array(1));
    callbacks.set(id, callback);
    return id;
  },
  unregisterCallback: (id) => callbacks.delete(id),
  async invoke(command, parameters = {}) {
    if (command.endsWith('|read_text')) return phone.clipboard;
    if (command.endsWith('|write_text')) return void (phone.clipboard = parameters.text);
    const body = JSON.stringify(parameters);
    const response = await fetch(`/invoke/${command}`, { method: 'POST', body });
    if (!response.ok) throw await response.json();
    return response.json();
  },
};

const requestLock = navigator.wakeLock.request.bind(navigator.wakeLock);
navigator.wakeLock.request = async (type) => {
  const lock = await requestLock(type);
  phone.wakeLocks.push(lock);
  return lock;
};

(async () => {
  for (let seen = 0; ;) {
    const messages = await (await fetch(`/messages/${seen}`)).json();
    for (const { id, index, message } of messages) callbacks.get(id)?.({ index, message });
    seen += messages.length;
  }
})();

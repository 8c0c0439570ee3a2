// Gives the text of every document that the web app has stored.
const answer = (request) =>
  new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
return (async () => {
  const [{ name }] = await indexedDB.databases();
  const database = await answer(indexedDB.open(name));
  const store = database.transaction('files').objectStore('files');
  const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  database.close();
  const text = ({ contents }) =>
    contents instanceof Blob ? '' : new TextDecoder().decode(contents);
  return Object.fromEntries(paths.map((path, at) => [path, text(files[at])]));
})();

// Makes version 1 of the web app's database, with these names and texts as its documents.
const request = indexedDB.open(`untwist ${new URL('.', location.href).pathname}`, 1);
request.onupgradeneeded = () => {
  const store = request.result.createObjectStore('files');
  for (const [name, text] of arguments[0])
    store.put({ contents: new TextEncoder().encode(text), modified: Date.now() }, `data/${name}`);
};
return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));

// Keeps the program's data folder in IndexedDB, file by file, and tells other tabs of each change. (Emscripten's own
// IDBFS mirrors the folder as a whole, so that one tab would delete what another has saved.)

// Where SDL puts a user's data.
const dataFolder = '/libsdl/';

function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function storage() {
  const otherTabs = new BroadcastChannel('recess');
  const waiting = [];
  let database = null;
  let failure = null;
  otherTabs.onmessage = ({ data }) => waiting.push(...data);
  try {
    const opening = indexedDB.open('recess');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
    database = await settled(opening);
    waiting.unshift(...(await settled(database.transaction('files').objectStore('files').getAll())));
  } catch (error) {
    failure = error;
  }

  function attach(FS, complain) {
    const { rename, unlink } = FS;
    const changed = new Set();
    const exists = (path) => FS.analyzePath(path).exists;
    let complained = false;

    // A file with no content has been removed.
    function take(files) {
      for (const { path, content, time } of files) {
        if (content) {
          FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
          FS.writeFile(path, content);
          FS.utime(path, time, time);
        } else if (exists(path)) {
          unlink(path);
        }
      }
    }

    function fail(error) {
      if (!complained) complain(error.name);
      complained = true;
    }

    function keep() {
      const files = [...changed].map((path) => ({ path, time: Date.now(), content: exists(path) ? FS.readFile(path) : null }));
      changed.clear();
      otherTabs.postMessage(files);
      try {
        const transaction = database.transaction('files', 'readwrite');
        const table = transaction.objectStore('files');
        transaction.onabort = () => fail(transaction.error);
        files.forEach((file) => (file.content ? table.put(file) : table.delete(file.path)));
        // At once, for the tab may be closing.
        transaction.commit();
      } catch (error) {
        fail(failure ?? error);
      }
    }

    function note(...paths) {
      for (const path of paths.filter((candidate) => candidate.startsWith(dataFolder))) {
        if (changed.size === 0) queueMicrotask(keep);
        changed.add(path);
      }
    }

    // The program writes a file by renaming a finished one into its place, so these two calls make every change.
    FS.rename = (from, to) => {
      rename(from, to);
      note(from, to);
    };
    FS.unlink = (path) => {
      unlink(path);
      note(path);
    };
    take(waiting.splice(0));
    otherTabs.onmessage = ({ data }) => take(data);
  }

  return { attach };
}

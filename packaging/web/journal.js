// Changes that the database had not confirmed when the page was left. WebKit drops a transaction along with its page,
// but localStorage is written at once. Each tab has a key of its own, and the next visit takes them all in.
const prefix = 'recess unconfirmed ';

const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

// localStorage may be blocked or full, and then the database is the only hope.
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// Browsers give a site about this much of it.
const mostBytes = 5 << 20;

export function journal() {
  const ownKey = prefix + Math.random();
  const held = new Map();

  function write(files) {
    if (files.reduce((sum, { content }) => sum + (content?.length ?? 0), 0) > mostBytes) return;
    const text = JSON.stringify(files.map((file) => ({ ...file, content: file.content ? toText(file.content) : undefined })));
    attempt(() => {
      localStorage.setItem(ownKey, text);
      held.set(ownKey, text);
    });
  }

  function read(key) {
    held.set(key, localStorage.getItem(key));
    return JSON.parse(held.get(key)).map((file) => ({ ...file, content: file.content === undefined ? null : toBytes(file.content) }));
  }

  function adopt() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).flatMap((key) => attempt(() => read(key)) ?? []);
  }

  // Forgets what this tab wrote or adopted, but not what a living tab has written since.
  function clear() {
    held.forEach((text, key) => attempt(() => localStorage.getItem(key) === text && localStorage.removeItem(key)));
    held.clear();
  }

  return { write, adopt, clear };
}

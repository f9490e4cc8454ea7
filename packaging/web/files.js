// Files in by drop or picker and out by download, and the whole Chinese font.

// The program refuses a larger file, and needs only one byte more than this to see that it is.
const mostBytes = 32 << 20;

// These come along with a Tiled map, which finds them beside itself.
const companion = /\.(tsx|tsj|tx|tj|png|svg)$/i;

export function files(program, tell) {
  const { FS } = program;
  FS.mkdir('/opened');
  FS.chdir('/opened');

  // A level never replaces another of its name; it becomes "name-2.xml".
  function placeIn(folder, name, content) {
    const holdsAnother = (path) => FS.analyzePath(path).exists && indexedDB.cmp(FS.readFile(path), content) !== 0;
    let path = `${folder}/${name}`;
    for (let number = 2; !companion.test(name) && holdsAnother(path); number++) {
      path = `${folder}/${name.replace(/(\.[^.]*)?$/, `-${number}$1`)}`;
    }
    FS.mkdirTree(folder);
    return path;
  }

  async function open(chosen, folder) {
    const paths = [];
    for (const file of chosen) {
      const content = new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
      paths.push(folder ? placeIn(folder, file.name, content) : file.name);
      // By way of a rename, which is what storage.js looks out for.
      FS.writeFile('/arriving', content);
      FS.rename('/arriving', paths.at(-1));
    }
    const main = paths.find((path) => !companion.test(path)) ?? paths[0];
    if (main) tell('drop', main);
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    // A folder cannot be read; the program is left to say that there is no such file.
    const chosen = [...event.dataTransfer.files];
    open(chosen).catch(() => tell('drop', chosen[0].name));
  });

  function askForFile(folder) {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.addEventListener('change', () => open([...picker.files], folder));
    picker.click();
  }

  function offerFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  let fontAsked = false;
  addEventListener('online', () => (fontAsked = false));

  async function fetchFont() {
    if (fontAsked) return;
    fontAsked = true;
    const response = await fetch('fonts/chinese.ttf').catch(console.warn);
    if (!response?.ok) return;
    const font = new Uint8Array(await response.arrayBuffer());
    const address = program._malloc(font.length);
    program.HEAPU8.set(font, address);
    program._program_take_font(address);
  }

  return { askForFile, offerFile, fetchFont };
}

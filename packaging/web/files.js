// Files in by drop or picker and out by download, and the whole Chinese font.

// The program refuses a larger file, and needs only one byte more than this to see that it is.
const mostBytes = 32 << 20;

// These come along with a Tiled map, which finds them beside itself.
const companion = /\.(tsx|tsj|tx|tj|png|svg)$/i;

export function files(program, tell) {
  program.FS.mkdir('/opened');
  program.FS.chdir('/opened');

  async function open(chosen) {
    for (const file of chosen) {
      program.FS.writeFile(file.name, new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()));
    }
    const main = chosen.find((file) => !companion.test(file.name)) ?? chosen[0];
    if (main) tell('drop', main.name);
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    // A folder cannot be read; the program is left to say that there is no such file.
    const chosen = [...event.dataTransfer.files];
    open(chosen).catch(() => tell('drop', chosen[0].name));
  });

  function askForFile() {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.addEventListener('change', () => open([...picker.files]));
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

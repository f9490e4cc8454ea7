// Plays what the program mixes. A browser allows sound only after a key, click or touch, so it starts with the first.

// A ScriptProcessorNode calls the program on the page's own thread. An AudioWorklet would need shared memory, and so
// headers that a plain web host does not send.
const blockFrames = 2048;

export function sound(program) {
  const samples = program._malloc(2 * blockFrames * Float32Array.BYTES_PER_ELEMENT);
  let context = null;
  let mixer = null;
  let playing = false;
  let sampleRate = 0;

  function mix({ outputBuffer }) {
    program._program_mix(samples, blockFrames);
    const pairs = new Float32Array(program.HEAPU8.buffer, samples, 2 * blockFrames);
    for (const side of [0, 1]) {
      const channel = outputBuffer.getChannelData(side);
      for (let i = 0; i < blockFrames; i++) channel[i] = pairs[2 * i + side];
    }
  }

  function update() {
    if (!context && playing && navigator.userActivation?.hasBeenActive !== false) {
      context = new AudioContext({ sampleRate });
      mixer = context.createScriptProcessor(blockFrames, 0, 2);
      mixer.onaudioprocess = mix;
      mixer.connect(context.destination);
    }
    if (playing) context?.resume();
    else context?.suspend();
  }

  for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend']) addEventListener(type, update, true);

  function playSound(wanted, rate) {
    [playing, sampleRate] = [wanted, rate];
    update();
  }

  return { playSound };
}

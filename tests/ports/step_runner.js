// Runs in the page: takes one step from browsers.js, tells how it went, and reloads.
async function until(condition) {
  for (;;) {
    const answer = await condition();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const page = {
  until,

  async started() {
    await until(() => document.querySelector('#notice').hidden || !document.querySelector('[role=alert]').hidden);
    if (!document.querySelector('#notice').hidden) throw new Error(document.querySelector('[role=alert]').textContent);
    await page.frames(3);
  },

  async frames(count) {
    while (count--) await new Promise(requestAnimationFrame);
  },

  async press(code, frames = 2) {
    const keyCode = { Enter: 13, Escape: 27, ArrowLeft: 37, ArrowRight: 39, ArrowDown: 40 }[code];
    for (const type of ['keydown', 'keyup']) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, keyCode, bubbles: true }));
      await page.frames(frames);
    }
  },

  message: () => document.querySelector('[role=status]').textContent,

  async stored(name) {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('recess'));
    const file = await done(database.transaction('files').objectStore('files').get(`/libsdl/recess/${name}`));
    database.close();
    return file?.content ? JSON.parse(new TextDecoder().decode(file.content)) : null;
  },
};

const { action, values } = await until(async () => (await fetch('step', { method: 'POST' })).json());
const outcome = await eval(`(${action})`)(page, ...values).then((result) => ({ result }), (error) => ({ failure: String(error) }));
await fetch('outcome', { method: 'POST', body: JSON.stringify(outcome) });
location.reload();

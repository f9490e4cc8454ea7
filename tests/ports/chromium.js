// The site on a server of this machine's own, and a player who visits it in Chromium.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { root, run, until } from './programs.js';

export const site = join(root, 'build-web/site');
export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

// As plain as a host can be: a subfolder, no special headers, and no type for .wasm.
export async function serve(read = (file) => readFileSync(file)) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
  const requested = [];
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://localhost').pathname.replace('/games/', '') || 'index.html';
    const file = join(site, name);
    requested.push(name);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': types[extname(name)] ?? 'application/octet-stream' });
    response.end(await read(file, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/games/`, requested, stop };
}

let browser;
let usualServer;

before(async () => {
  usualServer = await serve();
  browser = await chromium.launch({
    executablePath: run('sh', ['-c', 'command -v chromium']).trim(),
    args: ['--autoplay-policy=document-user-activation-required', '--enable-unsafe-swiftshader'],
  });
});

after(async () => {
  await browser.close();
  usualServer.stop();
});

class Tab {
  constructor(page, url) {
    Object.assign(this, { page, url, keyboard: page.keyboard, mouse: page.mouse });
  }

  async open(link = '') {
    await this.page.goto(this.url + link);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator('#notice').waitFor({ state: 'hidden' });
    await this.frames(3);
  }

  // Each is at least one tick of a game, however slow the machine.
  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  // From the game's 1280x720 units to the page's, through the letterbox and a turn of the phone.
  place(x, y) {
    return this.page.evaluate(([across, down]) => {
      const { clientWidth: width, clientHeight: height } = document.querySelector('#canvas');
      const scale = Math.min(width / 1280, height / 720);
      const point = { x: width / 2 + (across - 640) * scale, y: height / 2 + (down - 360) * scale };
      return width === innerWidth ? point : { x: innerWidth - point.y, y: point.x };
    }, [x, y]);
  }

  async press(key, frames = 2) {
    await this.keyboard.down(key);
    await this.frames(frames);
    await this.keyboard.up(key);
    await this.frames(4);
  }

  async point(x, y) {
    const place = await this.place(x, y);
    await this.mouse.move(place.x, place.y);
    await this.frames(3);
  }

  async click(x, y, options) {
    await this.point(x, y);
    await this.mouse.down(options);
    await this.frames(2);
    await this.mouse.up(options);
    await this.frames(4);
  }

  // Each finger is [x, y]; `type` is touchStart, touchMove or, with no fingers, touchEnd.
  async touch(type, ...fingers) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = await Promise.all(fingers.map(async (at, id) => ({ id, ...(await this.place(...at)) })));
    await this.devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await this.frames(4);
  }

  async tap(x, y) {
    await this.touch('touchStart', [x, y]);
    await this.touch('touchEnd');
  }

  titled(pattern) {
    return until(async () => pattern.test(await this.page.title()));
  }

  // A file of the data folder as the browser has stored it, or undefined.
  storedText(name) {
    return this.page.evaluate(async (path) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('recess'));
      const file = await done(database.transaction('files').objectStore('files').get(path));
      database.close();
      return file && new TextDecoder().decode(file.content);
    }, `/libsdl/recess/${name}`);
  }

  async stored(name) {
    const text = await this.storedText(name);
    return text && JSON.parse(text);
  }

  // Waits for a stored run that passes the check.
  saved(game, check = () => true) {
    return until(async () => {
      const save = await this.stored(`${game}/continue.json`);
      return save && check(save) && save;
    });
  }

  async picture(area = [0, 0, 1280, 720]) {
    const [from, to] = [await this.place(area[0], area[1]), await this.place(area[2], area[3])];
    return this.page.screenshot({ clip: { ...from, width: to.x - from.x, height: to.y - from.y } });
  }

  async stillPicture(area) {
    let last = Buffer.alloc(0);
    return until(async () => {
      const earlier = last;
      await this.frames(12);
      last = await this.picture(area);
      return last.equals(earlier) && last;
    });
  }
}

// A new player's first tab. The test fails on any console error, in it or in `another` of the same player.
export async function newTab(test, { url = usualServer.url, ...device } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 500 }, locale: 'en-US', ...device });
  const errors = [];
  context.setDefaultTimeout(90_000);
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const another = async () => Object.assign(new Tab(await context.newPage(), url), { another });
  return another();
}

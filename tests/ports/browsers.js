// Debian's Firefox, WebKit and Chromium, as they are, with no driver. A test is a list of steps. Each is a function that
// is run in the page by step_runner.js, which then reloads at once.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { run, scratch, startDisplay, until } from './programs.js';
import { serve } from './server.js';

// Firefox would call home; with no names looked up, it reaches only the test's own server.
const quietFirefox = { 'network.dns.disabled': true };

const commands = {
  Firefox(profile, preferences) {
    const lines = Object.entries({ ...quietFirefox, ...preferences }).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return ['firefox-esr', '--headless', '--window-size=640,440', '--profile', profile];
  },
  WebKit: () => [run('dpkg', ['--listfiles', 'libwebkit2gtk-4.1-0']).match(/^.*MiniBrowser$/m)[0], '--geometry=640x440'],
  Chromium: (profile) => [
    'chromium', '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', `--user-data-dir=${profile}`, ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ],
};

export const browsers = Object.keys(commands);

// Returns the function that takes a step: step(action, ...values) gives what action(page, ...values) returns there.
export async function visit(test, browser, link, { preferences, extras } = {}) {
  const steps = [];
  const outcomes = [];
  const runner = '<script src="step_runner.js" type="module"></script>';
  const server = await serve((file) => (file.endsWith('.html') ? readFileSync(file) + runner : readFileSync(file)), {
    ...extras,
    'step_runner.js': () => readFileSync(new URL('step_runner.js', import.meta.url)),
    step: () => JSON.stringify(steps.shift() ?? null),
    outcome: async (request) => String(outcomes.push(await json(request))),
  });
  const display = await startDisplay();
  const home = mkdtempSync(join(scratch, browser));
  const [program, ...words] = commands[browser](home, preferences);
  const env = { ...display.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  const child = spawn(program, [...words, server.url + link], { env, stdio: 'ignore', detached: true });
  const ended = once(child, 'exit');
  test.after(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await ended;
    display.stop();
    server.stop();
  });
  return async (action, ...values) => {
    steps.push({ action: String(action), values });
    const { result, failure } = await until(() => outcomes.shift());
    assert.ifError(failure);
    return result;
  };
}

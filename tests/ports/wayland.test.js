// The boss key on Wayland, where a window can neither turn transparent nor bring itself back. Weston runs in a window
// on a private X display, which is where keys go in and pixels come out.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { attempt, root, scratch, startDisplay, until } from './programs.js';

const display = await startDisplay('-fbdir', scratch);
const env = { ...display.env, XDG_RUNTIME_DIR: scratch };
writeFileSync(join(scratch, 'weston.ini'), '[shell]\nbackground-color=0xff123456\npanel-position=none\nstartup-animation=none\n');
const weston = spawn('weston', ['--backend=x11-backend.so', '--use-pixman', '--socket=desk', '--width=1440', '--height=900',
  `--config=${join(scratch, 'weston.ini')}`], { env, stdio: 'ignore' });
after(async () => {
  weston.kill();
  await once(weston, 'exit');
  display.stop();
});
await until(() => existsSync(join(scratch, 'desk')));
const frame = await until(() => attempt('xdotool', ['search', '--onlyvisible', '--class', 'weston'], { env }).stdout.trim());
display.xdotool('windowfocus', '--sync', frame);

// Of the display's pixels, which Xvfb keeps at the end of a file.
function shareOf(color) {
  const count = 1440 * 900;
  const pixels = new Uint32Array(new Uint8Array(readFileSync(join(scratch, 'Xvfb_screen0')).subarray(-4 * count)).buffer);
  return pixels.filter((pixel) => (pixel & 0xffffff) === color).length / count;
}

const showsNothing = () => shareOf(0x123456) > 0.99;
const showsDocument = () => shareOf(0xffffff) > 0.04;
const showsGame = () => shareOf(0x123456) < 0.9 && !showsDocument();

for (const style of ['decoy', 'transparent', 'minimised']) {
  test(`the boss key hides the game and brings it back: ${style}`, async (context) => {
    await until(showsNothing);
    const data = join(scratch, style);
    mkdirSync(data);
    writeFileSync(join(data, 'settings.json'), JSON.stringify({ format: 'recess-settings', version: 1, boss_style: style }));
    const game = spawn(join(root, 'build/recess'), ['play', 'squash', '--size', '640x360', '--data-dir', data],
      { env: { ...env, DISPLAY: '', WAYLAND_DISPLAY: 'desk' }, stdio: 'ignore' });
    context.after(() => game.kill());
    await until(showsGame);
    display.xdotool('key', 'F9');
    if (style !== 'decoy') {
      await until(showsNothing);
      display.xdotool('key', 'super+Tab');
    }
    await until(showsDocument);
    display.xdotool('key', 'F9');
    await until(showsGame);
    assert.equal(game.exitCode, null);
  });
}

// recess.exe under wine, in a Windows of its own whose user has a Chinese name.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root, run, scratch } from './programs.js';

export const exe = join(root, 'build-windows/recess.exe');
export const userFolder = join(scratch, 'wine/drive_c/users/小明');

export function startWine(baseEnv) {
  const env = {
    ...baseEnv, WINEPREFIX: join(scratch, 'wine'), WINEDEBUG: '-all', USER: '小明', LC_ALL: 'C.UTF-8',
    // No offer to download .NET or a browser engine, and no entries in the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
  // Without pipes, which wine's services would hold open.
  const quietly = (program, ...words) => spawnSync(program, words, { env, stdio: 'ignore' });
  run('mkdir', [env.WINEPREFIX]);
  quietly('wineserver', '--persistent=600');
  quietly('wineboot', '--init');
  // Wine's desktop closes a second after its last program, and takes 14 s to open again. This one waits for input.
  const keeper = spawn('wine', [exe, 'run', 'parkour', '--input', '-'], { env, stdio: ['pipe', 'ignore', 'ignore'] });
  return {
    env,
    onWindows: (...words) => run('wine', [exe, ...words], { env }),
    // The same without waiting.
    startOnWindows: async (...words) => (await promisify(execFile)('wine', [exe, ...words], { env, cwd: scratch })).stdout,
    stop: () => {
      keeper.stdin.destroy();
      ['--kill', '--wait'].forEach((word) => quietly('wineserver', word));
    },
  };
}

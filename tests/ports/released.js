// The runs in tests/fixtures/runs, as commands for any build.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { root } from './programs.js';

const releases = join(root, 'tests/fixtures/runs');

export const ending = ({ seed, tick, status, score, hash }) => ({ seed, tick, status, score, hash });

// The script from that tick on. A resumed run keeps its pointer, so the lines that moved it earlier are not needed.
export function scriptAfter(script, tick) {
  let end = 0;
  return script.replace(/^(\d+)(.*\n)/gm, (_, ticks, rest) => {
    end += Number(ticks);
    return end > tick ? `${Math.min(ticks, end - tick)}${rest}` : '';
  });
}

// Two commands for each run, the files that they read by name, how each must end, and the levels that they are on.
export function releasedJobs(game) {
  const files = {};
  const jobs = [];
  const levels = new Set();
  for (const release of readdirSync(releases)) {
    const lines = gunzipSync(readFileSync(join(releases, release, `${game}.jsonl.gz`))).toString().trim().split('\n');
    for (let at = 1; at < lines.length; at += 2) {
      const [save, replay, script] = ['save', 'replay', 'txt'].map((kind) => `${game}-${release}-${at}.${kind}`);
      const whole = JSON.parse(lines[at + 1]);
      levels.add(whole.level);
      files[save] = lines[at];
      files[replay] = lines[at + 1];
      files[script] = scriptAfter(whole.inputs, JSON.parse(lines[at]).tick);
      jobs.push({ words: ['replay', replay, '--verify'], expected: ending(whole) },
        { words: ['run', game, '--resume', save, '--input', script], expected: ending(whole) });
    }
  }
  return { files, jobs, levels };
}

// Not a test, as it depends on the machine: prints how soon the site shows its first picture, and what a frame costs.
//     node tests/ports/measure.js
import { test } from 'node:test';
import { newTab } from './chromium.js';
import { games } from './programs.js';

const viewport = { width: 1280, height: 720 };

test('first picture, on first visits', async (context) => {
  const times = [];
  for (let visit = 0; visit < 7; visit++) {
    const { page } = await (await newTab(context, { viewport })).open();
    times.push(await page.evaluate(() => Math.round(performance.getEntriesByName('first picture')[0].startTime)));
    await page.close();
  }
  context.diagnostic(`${times.join(', ')} ms`);
});

test("the page's CPU time for each frame", async (context) => {
  const frames = 240;
  for (const game of games) {
    const tab = await (await newTab(context, { viewport })).open(`?game=${game}&bot`);
    const devTools = await tab.page.context().newCDPSession(tab.page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const seconds = async () => (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
    const before = await tab.frames(60).then(seconds);
    const after = await tab.frames(frames).then(seconds);
    context.diagnostic(`${game}: ${(((after - before) * 1000) / frames).toFixed(1)} ms`);
    await tab.page.close();
  }
});

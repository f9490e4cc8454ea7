// Starting, saving and reloading in each of the three browser engines.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browsers, visit } from './browsers.js';

for (const browser of browsers) {
  test(`${browser}: a run that is left in mid-play is there after the reload`, async (context) => {
    const step = await visit(context, browser, '?game=stickman&lang=en');
    await step(async (page) => {
      await page.started();
      await page.press('ArrowRight', 10);
      await page.press('ArrowLeft', 3);
    });
    const save = await step(async (page) => {
      await page.started();
      return page.stored('stickman/continue.json');
    });
    assert.match(save?.inputs ?? 'no save', /right[^]*left/);
    await step(async (page) => {
      await page.started();
      await page.until(() => document.querySelector('[aria-label="Stickman: Continue"]'));
    });
  });
}

test('Firefox: with storage blocked it plays, and says that nothing is kept', async (context) => {
  const step = await visit(context, 'Firefox', '?game=stickman&lang=en', { preferences: { 'network.cookie.cookieBehavior': 2 } });
  const message = await step(async (page) => {
    await page.started();
    await page.press('ArrowRight', 10);
    await page.press('Escape');
    return page.until(page.message);
  });
  assert.match(message, /not keeping.*SecurityError/);
});

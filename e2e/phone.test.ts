import { expect, test } from 'vitest';
import { newPage, overlap, STILL_PHONE } from './browser.ts';
import { AQUARIUS, HYPERBURG, POWER_GRID, upTo } from './records.ts';
import { stage } from './stage.ts';

test.each([
  [AQUARIUS.game, AQUARIUS, '.aq-rail', '.aq-dock'],
  [HYPERBURG.game, HYPERBURG, '.hb-rail', '.hb-dock'],
  [POWER_GRID.game, POWER_GRID, '.pg-progress', '.pg-markets', '.pg-rail', '.pg-dock'],
])('in %s a toast covers nothing but the board', async (_, record, ...parts) => {
  const { sit, kill } = await stage(upTo(record, 0));
  const page = await newPage(STILL_PHONE);
  await sit(page, [0]);
  await page.locator('.play-area').waitFor();
  await kill();
  const toast = page.getByText('Reconnecting… Your game is safe.');
  await toast.waitFor();
  for (const part of [...parts, '.top-bar']) {
    expect(await overlap(toast, page.locator(part)), part).toBe(false);
  }
});

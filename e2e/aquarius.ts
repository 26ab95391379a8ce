import { expect } from 'vitest';
import { button, press, shownIndex } from './browser.ts';

/** Not while its move is on the way: the page still shows that turn, but takes no other move. */
export const isActing = (page) =>
  page.locator('[data-acting="true"] .aq-prompt.acting').isVisible();

/** Chooses a card and a place, and returns the button that plays it. It builds on its goal if it can. */
export async function draftTurn(page) {
  if (await button(page, 'Pass').isVisible()) return button(page, 'Pass');
  const goal = /is (\w+)/.exec(await button(page, /^Your goal is/).getAttribute('aria-label'))[1];
  const preferring = async (all, wanted) =>
    ((await all.and(wanted).count()) > 0 ? all.and(wanted) : all).first();
  await press(await preferring(page.locator('.aq-held:not(.stuck)'), page.getByLabel(goal)));

  const confirm = page.locator('.aq-prompt .primary');
  while (!(await confirm.isVisible())) {
    await press(
      await preferring(
        page.locator('.aq-place.offered, .aq-choice'),
        page.getByLabel(new RegExp(`wins|${goal} grows`, 'i')),
      ),
    );
  }
  return confirm;
}

export async function playTurn(page) {
  const index = await shownIndex(page);
  await press(await draftTurn(page));
  await expect.poll(() => shownIndex(page)).toBeGreaterThan(index);
}

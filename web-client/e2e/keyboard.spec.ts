import type { Locator, Page } from '@playwright/test';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { board, expectMyTurn, hand } from './support/play';
import { button, result } from './support/rooms';
import { listenTo } from './support/spoken';

const MOST_TABS = 80;

async function press(page: Page, target: Locator): Promise<void> {
  const wanted = await target.elementHandle();
  for (let tabs = 0; !(await wanted.evaluate((element) => element.matches(':focus'))); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`Tab never reaches ${target.toString()}.`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

test('a whole match against the computer is played by keyboard alone', async ({ page }) => {
  const spoken = await listenTo(page);
  await page.goto('/');
  await press(page, button(page, 'Play the computer').first());
  await expectMyTurn(page);
  await expect.poll(() => spoken).toContain('Your turn');

  await press(page, button(page, 'Menu'));
  await expect(button(page, 'Resign')).toBeVisible();
  await audit(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();

  for (let play = 0; play < 24; play++) {
    await expectMyTurn(page);
    const turn = (await board(page).getAttribute('data-turn')) ?? '';
    await press(page, hand(page).last());
    await press(page, button(page, 'Trail'));
    await expect(board(page)).not.toHaveAttribute('data-turn', turn);
  }
  await expect(result(page).getByRole('heading', { name: 'Beginner bot wins' })).toBeFocused();
  expect(spoken.filter((line) => line.startsWith('You trailed'))).toHaveLength(24);
  expect(spoken.filter((line) => /^Beginner bot (trailed|scooped)/.test(line))).toHaveLength(24);
  await press(page, button(page, 'Rematch'));
  await expectMyTurn(page);
});

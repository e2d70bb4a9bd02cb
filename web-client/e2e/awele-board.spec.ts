import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { cup, takeTurn } from './players/awele';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, joinRoom, openRoom, result, startMatch } from './support/rooms';

const words = (page: Page) => page.locator('[data-stage]');

test('two people play a game to its natural end', async ({ page, newPlayer }) => {
  const north = await newPlayer();
  await joinRoom(north, await openRoom(page, { name: 'Awa', settings: { game: 'awele' } }), 'Koné');
  await startMatch(page);
  await expect(async () => {
    while ((await takeTurn(page)) || (await takeTurn(north)));
    expect(await result(page).isVisible()).toBe(true);
  }).toPass({ intervals: [10] });

  await expect(result(north)).toContainText('More than half the seeds are captured.');
  const scores = await result(page).locator('ol b').allTextContents();
  expect(Number(scores[0]) + Number(scores[1])).toBe(48);
});

test('an offer is declined, another is countered, and the game ends as agreed', async ({
  page,
  newPlayer,
}) => {
  const north = await newPlayer({ viewport: { width: 640, height: 360 } });
  const clock = { kind: 'bank', initial_s: 300, increment_s: 5 } as const;
  await joinRoom(
    north,
    await openRoom(page, { name: 'Awa', settings: { game: 'awele', clock } }),
    'Koné',
  );
  await startMatch(page);

  await button(page, 'Offer an end').click();
  await expect(page.getByRole('status', { name: 'Final score' })).toContainText(
    'It would be a draw.',
  );
  await audit(page);
  await button(page, 'Send the offer').click();
  await button(north, 'Decline').click();
  await expect(words(page)).toContainText('Koné declined the offer.');
  await expect(button(page, 'Offer an end')).toBeDisabled();

  await cup(page, 'F').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(words(page)).toContainText('The last seed lands in c.');
  await page.keyboard.press('Enter');
  await expect(cup(north, 'E')).toHaveAccessibleName('Cup E, 0 seeds. last move');
  await button(page, 'Offer an end').click();
  await button(page, 'Send the offer').click();
  await expect(words(north)).toContainText('Awa offered to end at 27–21. You would win.');
  await audit(north);

  await button(north, 'Counter').click();
  await button(north, 'One seed more').click();
  await button(north, 'Send the offer').click();
  await expect(words(page)).toContainText('Koné offered to end at 28–20. Koné would win.');
  await button(page, 'Accept').click();
  await expect(result(north)).toContainText('The game ended by agreement.');
  await expect(result(page).locator('ol b')).toHaveText(['28', '20']);
});

test('a first tap shows the landing, a second sows, and the sowing can be skipped', async ({
  newPlayer,
}) => {
  const south = await newPlayer({ hasTouch: true, reducedMotion: 'no-preference' });
  const north = await newPlayer();
  const rules = { start: '1-0-0-0-0-30-4-4-4-4-0-1-0-0-S' };
  await joinRoom(
    north,
    await openRoom(south, { name: 'Awa', settings: { game: 'awele', rules } }),
    'Koné',
  );
  await startMatch(south);

  await expect(cup(south, 'F')).toBeEnabled();
  await cup(south, 'B').tap({ force: true });
  await expect(words(south)).toContainText('That cup is empty.');
  await cup(south, 'F').tap();
  await expect(words(south)).toContainText('The last seed lands in B. Tap again to sow.');
  await expect(cup(north, 'F')).toHaveAccessibleName('Cup F, 30 seeds');
  // In the page, because a busy machine could miss the two seconds of the sowing.
  const skipping = await south.evaluateHandle(() => ({
    done: new Promise<unknown[]>((resolve) => {
      const watcher = new MutationObserver(() => {
        const skip = [...document.querySelectorAll('button')].find(
          (one) => one.textContent.trim() === 'Skip',
        );
        if (!skip) return;
        watcher.disconnect();
        const label = () => document.querySelector('[data-cup=a]')?.ariaLabel;
        const before = label();
        skip.click();
        setTimeout(() => resolve([before, label()]));
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await cup(south, 'F').tap();
  expect(await skipping.evaluate(({ done }) => done)).toEqual(['Cup a, 4 seeds', 'Cup a, 7 seeds']);
});

test('a win over a bot is downloaded as OGN, and leads to the next level', async ({ page }) => {
  const settings = { game: 'awele', rules: { start: '0-0-0-0-1-1-1-0-0-0-0-1-23-21-S' } } as const;
  await openRoom(page, { name: 'Awa', settings, bots: ['beginner'], start: true });
  await expect(cup(page, 'F')).toBeEnabled();
  await cup(page, 'F').click();
  await expect(result(page)).toContainText('You win!');
  await audit(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'OGN' }).click();
  expect(await text(await (await download).createReadStream())).toMatch(/\[South "Awa"\][^]*1\. F/);
  await button(page, 'Try a stronger bot: Club').click();
  await expect(page.locator('[data-seat]').first()).toContainText('Club bot');
});

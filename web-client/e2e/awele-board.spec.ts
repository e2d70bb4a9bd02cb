import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { cup, takeTurn } from './players/awele';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { board } from './support/play';
import { button, joinRoom, openRoom, resign, result, startMatch } from './support/rooms';

const words = (page: Page) => page.locator('[data-stage]');

async function expectRoundCups(page: Page): Promise<void> {
  const { width = 0, height = 0 } = (await page.locator('[data-place=a]').boundingBox()) ?? {};
  expect(width).toBeGreaterThan(44);
  expect(height).toBeGreaterThan(0.7 * width);
}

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
  await expect(board(page)).toContainText('You would lose 21–27. Offer that?');
  await button(page, 'Offer to lose').click();
  await expect(words(north)).toContainText('Awa offered to end at 27–21. You would win.');
  await audit(north);

  await button(north, 'Counter').click();
  await button(north, 'One seed more').click();
  await button(north, 'Send the offer').click();
  await expect(words(page)).toContainText('Koné offered to end at 28–20. Koné would win.');
  // The keyboard has stayed by the buttons since the offer was sent.
  for (const name of ['Decline', 'Accept']) {
    await page.keyboard.press('Tab');
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(board(page)).toContainText('You would lose 20–28. Accept that?');
  await audit(page);
  await button(page, 'Think again').click();
  await button(page, 'Accept').click();
  await button(page, 'Accept and lose').click();
  await expect(result(north)).toContainText('Ended by agreement.');
  await expect(result(page).locator('ol b')).toHaveText(['28', '20']);
});

test('an offer being set out hides nothing, and outlasts what the opponent does', async ({
  page,
  newPlayer,
}) => {
  const north = await newPlayer();
  const clock = { kind: 'bank', initial_s: 300, increment_s: 5 } as const;
  const link = await openRoom(page, { name: 'Awa', settings: { game: 'awele', clock } });
  await joinRoom(north, link, 'Koné');
  await startMatch(page);
  const slider = north.getByRole('slider', { name: 'Your share' });

  await north.setViewportSize({ width: 360, height: 560 });
  await button(north, 'Offer an end').click();
  await slider.fill('30');
  await button(page, 'Offer an end').click();
  await button(page, 'Send the offer').click();
  await expect(words(north)).toContainText('Awa offered to end at 24–24.');
  await expect(slider).toHaveValue('30');
  await cup(page, 'F').click();
  await expect(words(north)).toContainText('Awa sowed 4 seeds from F.');
  await expect(slider).toHaveValue('30');
  // A trial fails on anything that is covered.
  for (const shown of [cup(north, 'a'), cup(north, 'f'), north.getByRole('timer').last()])
    await shown.click({ trial: true });
  await expectRoundCups(north);
  await button(north, 'Send the offer').click();
  await expect(words(page)).toContainText('Koné offered to end at 30–18.');

  await button(page, 'Counter').click();
  await page.goBack();
  await expect(button(page, 'Accept')).toBeVisible();
  await expect(page).toHaveURL(link);
});

test('without aids nothing is counted, and a desktop has the moves and the evening', async ({
  page,
  newPlayer,
}) => {
  const north = await newPlayer({ hasTouch: true });
  const rules = { start: '4-4-4-4-4-1-1-4-4-4-4-10-0-0-S' };
  await page.setViewportSize({ width: 1280, height: 800 });
  const link = await openRoom(page, {
    name: 'Awa',
    settings: { game: 'awele', rules, aids: false },
  });
  await joinRoom(north, link, 'Koné');
  await startMatch(page);

  await expect(cup(page, 'F')).toBeEnabled();
  await cup(page, 'E').focus();
  await cup(page, 'F').hover();
  await expect(cup(page, 'F')).toHaveClass(/from/);
  await expect(cup(page, 'F')).toHaveAccessibleName('Cup F, 1 seed');
  await expect(words(page)).toHaveText('Your turn. Choose a cup in your row.');
  await expect(page.locator('.lands, .falls, .drops')).toHaveCount(0);
  await cup(page, 'F').click();
  await cup(north, 'b').tap();
  await expect(words(north)).toHaveText('Cup b. Tap again to sow.');
  await expect(north.locator('.lands, .drops')).toHaveCount(0);
  await cup(north, 'b').tap();
  await cup(page, 'A').click();

  const moves = page.getByRole('group', { name: 'Moves' }).getByRole('listitem');
  await expect(moves).toHaveText(['1. F+2 b', '2. A']);
  await page.reload();
  await expect(moves).toHaveText(['1. F+2 b', '2. A']);
  await audit(page);
  await expect(north.getByRole('group', { name: 'Moves' })).toHaveCount(0);
  await resign(north);
  const replay = await result(page).locator('a[href^="/m/"]').getAttribute('href');
  for (const player of [page, north]) await button(player, 'Rematch').click();
  await expect(moves).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Won this evening' })).toContainText('Awa 1');

  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(`${replay ?? ''}?move=2`);
  await expectRoundCups(page);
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
  await expect(result(page)).toContainText(/Awa wins \d+–/);
  await audit(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'OGN' }).click();
  expect(await text(await (await download).createReadStream())).toMatch(/\[South "Awa"\][^]*1\. F/);
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('elewenjewe.level.awele')))
    .toBe('novice');
  await button(page, 'Try a stronger bot: Novice').click();
  await expect(page.locator('[data-seat]').first()).toContainText('Novice bot');

  await test.step('home remembers the level, and so does a device that kept nothing', async () => {
    await page.evaluate(() => {
      for (const key of ['level', 'counted']) localStorage.removeItem(`elewenjewe.${key}.awele`);
    });
    await page.goto('/');
    await button(page, 'Level 2 of 15: Novice').click();
    await audit(page);
    await button(page, /^Keen/).click();
    await page.reload();
    await expect(button(page, 'Level 5 of 15: Keen')).toBeVisible();
    await button(page, 'Play the computer').last().click();
    await expect(page.locator('[data-board]')).toContainText('Keen bot');
  });
});

import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, openRoom, resign, result } from './support/rooms';

test('an identity moves by a private link, and its name can be removed', async ({
  page,
  newPlayer,
}) => {
  await openRoom(page, {
    settings: { game: 'elewenjewe' },
    name: 'Adé',
    bots: ['greedy'],
    start: true,
  });
  await resign(page);
  await expect(result(page)).toBeVisible();
  await page.goto('/settings');
  await audit(page);
  await button(page, 'Show my private link').click();
  const link = new URL(await page.getByLabel('Link', { exact: true }).inputValue());
  expect(link.pathname + link.search).toBe('/me');
  await audit(page);

  const other = await newPlayer();
  await other.goto(link.href);
  await expect(other).toHaveURL('/me');
  await audit(other);
  await other.goto('/matches');
  await expect(other.getByText('You have not finished a match')).toBeVisible();
  await other.goto(link.href);
  await button(other, 'Yes, that’s me').click();
  await expect(other.getByRole('term')).toHaveText(['Adé', 'Greedy bot']);

  await other.goto('/settings');
  await button(other, 'Remove my name').click();
  await button(other, 'Remove').click();
  await expect(other.getByText('Your name has been removed.').last()).toBeVisible();
  await page.goto('/matches');
  await expect(page.getByRole('term')).toHaveText(['Guest', 'Greedy bot']);
});

test('the language comes from the browser, alone, and can be switched', async ({ newPlayer }) => {
  const page = await newPlayer({ locale: 'fr-CI' });
  const fetched = new Set<string | undefined>();
  page.on('request', (request) => fetched.add(/assets\/(en|fr|yo)-/.exec(request.url())?.[1]));
  await page.goto('/r/22222222');
  await expect(page.getByRole('heading')).toContainText('Aucune table n’a ce code');
  expect([...fetched].filter(Boolean)).toEqual(['fr']);

  await page.getByLabel('Langue').selectOption('yo');
  await expect(page.getByRole('heading')).toContainText('Kò sí tábìlì');
  await page.goto('/');
  await expect(button(page, 'Bá kọ̀ǹpútà ta')).toHaveCount(2);
  await expect(page.locator('html')).toHaveAttribute('lang', 'yo');
  await audit(page);
});

test('a chosen look outlasts a reload', async ({ page }) => {
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

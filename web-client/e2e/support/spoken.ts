import type { Page } from '@playwright/test';

/** Collects what a screen reader would be told, which stays in the page for seconds only. */
export async function listenTo(page: Page): Promise<string[]> {
  const spoken: string[] = [];
  await page.exposeFunction('hear', (text: string) => spoken.push(text));
  await page.addInitScript(() => {
    const { hear } = window as unknown as { hear: (text: string) => void };
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node instanceof Element && node.matches('[data-testid=announcements] > p'))
          hear(node.textContent.trim());
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return spoken;
}

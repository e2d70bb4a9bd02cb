import type { Locator, Page } from '@playwright/test';

export const cup = (page: Page, letter: string): Locator => page.locator(`[data-cup="${letter}"]`);

/** Runs in the page: the cup whose label promises the largest capture, or else the first legal one. */
function plan(): string | undefined {
  const gain = (one: HTMLElement) => Number(/captures (\d+)/.exec(one.ariaLabel ?? '')?.[1] ?? 0);
  const legal = document.querySelectorAll<HTMLElement>('[data-cup][aria-disabled="false"]');
  return [...legal].sort((a, b) => gain(b) - gain(a))[0]?.dataset.cup;
}

/** Sows a cup with the mouse if it is this page's turn. False at once if it is not. */
export async function takeTurn(page: Page): Promise<boolean> {
  const letter = await page.evaluate(plan);
  if (letter) await cup(page, letter).click();
  return letter !== undefined;
}

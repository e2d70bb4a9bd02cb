import type { Page } from '@playwright/test';

/** Runs in the page. */
function watchWorkers(words: string): void {
  let frames = 0;
  const count = () => requestAnimationFrame(() => ((frames += 1), count()));
  count();
  window.Worker = class extends Worker {
    override postMessage(question: { request: string }) {
      const before = frames;
      const note = () => {
        const most = Math.max(frames - before, Number(document.body.dataset.frames ?? 0));
        document.body.dataset.frames = String(most);
      };
      if (question.request.includes(words)) this.addEventListener('message', note, { once: true });
      super.postMessage(question);
    }
  };
}

/** From the next load on, counts the frames drawn while the engine works on a request with these words. */
export async function countFramesDuring(page: Page, words: string): Promise<void> {
  await page.addInitScript(watchWorkers, words);
}

/** The most that were drawn during one such request. */
export const mostFrames = async (page: Page): Promise<number> =>
  Number(await page.locator('body').getAttribute('data-frames'));

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `CHROMIUM`, or the system's own, or else (undefined) the one that Playwright installed. */
export function chromiumPath(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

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

/** This list replaces Playwright's own, so it repeats those of its entries that matter here. */
const FEATURES_OFF = [
  [
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'PaintHolding',
    'DestroyProfileOnBrowserClose',
  ],
  ['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch'],
  ['AimEnabled', 'LensOverlay', 'Translate'],
  // Parts of a window that nobody sees, which cost each new context most of a second.
  ['InitialWebUI', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'],
];

export const CHROMIUM_FLAGS = [
  // A name for this machine that browsers do not trust as they do localhost.
  '--host-resolver-rules=MAP home.test 127.0.0.1',
  '--no-proxy-server',
  '--disable-gpu',
  `--disable-features=${FEATURES_OFF.flat().join(',')}`,
];

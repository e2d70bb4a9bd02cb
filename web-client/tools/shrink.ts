import { execFileSync } from 'node:child_process';

/** Writes a screenshot as a PNG of few colours, with ImageMagick. */
export function saveSmall(png: Buffer, file: string, colours = 128): void {
  execFileSync(
    'convert',
    ['png:-', '+dither', '-colors', String(colours), '-strip', `png8:${file}`],
    { input: png },
  );
}

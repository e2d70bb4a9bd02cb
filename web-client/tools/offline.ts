// Lists the files that "Keep for offline" downloads, and tells the page how large they are.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rollup } from 'vite';

/** Pages that can do nothing without the server. A page that is kept may need their strings. */
const ONLINE_ONLY =
  /\/src\/(tournaments|clubs|player|pools|ratings|moderation|privacy)\/(?!(.*\/)?strings\/)/;
/** About what each file costs on the wire beyond its contents. */
const HEADER_BYTES = 420;

function filesFrom(entry: string, bundle: Rollup.OutputBundle): string[] {
  const isWanted = (name: string) => {
    const file = bundle[name];
    return (
      file?.type === 'chunk' &&
      !ONLINE_ONLY.test(file.facadeModuleId ?? file.moduleIds.at(-1) ?? '')
    );
  };
  const found = new Set([entry]);
  for (const name of found) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    const styles = file.viteMetadata?.importedCss ?? [];
    for (const next of [...file.imports, ...file.dynamicImports.filter(isWanted), ...styles])
      found.add(next);
  }
  for (const [name, { type }] of Object.entries(bundle))
    if (type === 'asset' && /^assets\/.*(?<!\.css)$/.test(name)) found.add(name);
  return [...found].sort();
}

/** The list is named after the entry script. It must follow `brotli`, whose files it measures. */
export const listForOffline = (): Plugin => ({
  name: 'list-for-offline',
  writeBundle({ dir = 'dist' }, bundle) {
    const pagePath = join(dir, 'index.html');
    const page = readFileSync(pagePath, 'utf8');
    const entry = /assets\/[^"]+\.js/.exec(page)?.[0];
    if (!entry) throw new Error('The page names no script.');
    const files = filesFrom(entry, bundle);
    const sent = (path: string) => statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size;
    const bytes = files.reduce((sum, name) => sum + sent(join(dir, name)) + HEADER_BYTES, 0);
    const meta = `<meta name="offline-kb" content="${Math.ceil(bytes / 10_000) * 10}" />`;
    writeFileSync(pagePath, page.replace('</head>', `${meta}</head>`));
    writeFileSync(
      join(dir, entry.replace(/js$/, 'json')),
      JSON.stringify(files.map((name) => `/${name}`)),
    );
  },
});

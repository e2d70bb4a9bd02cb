// How the build keeps the way from an invitation to a card table light.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Plugin, Rollup } from 'vite';

const ENTRY = '/index.html';
const CARDS = '/src/games/elewenjewe/';
/** Small modules that the way to a table needs together, by the file that they come in. */
const BUNDLES = Object.entries({
  index: /\/src\/i18n\/french\./,
  slow: /\/src\/(room\/slow|notifications)\/(Going|Strip|showing|Prompt|push|obstacle|strings\/index)\./,
  start: /\/src\/(home\/(create|returning)|moderation\/officials|ladder\/level)\./,
});

function needs(start: string, graph: Rollup.ManualChunkMeta): Set<string> {
  const found = new Set([...graph.getModuleIds()].filter((id) => id.endsWith(start)));
  for (const id of found)
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) found.add(next);
  return found;
}

/**
 * Left alone, Rollup gives every module that two pages share a file of its own, and a small file
 * costs more in headers and lost compression than it holds. So the card table comes in two.
 */
export function chunks(): Rollup.GetManualChunk {
  let entry: Set<string> | undefined;
  let table: Set<string> | undefined;
  return (id, graph) => {
    entry ??= needs(ENTRY, graph);
    table ??= needs(`${CARDS}index.ts`, graph);
    if (entry.has(id)) return 'index';
    if (!table.has(id)) return BUNDLES.find(([, modules]) => modules.test(id))?.[0];
    // A catalogue fetches its strings as soon as it is loaded, so none may ride with the entry.
    const speaks = [...needs(id, graph)].some(
      (other) => other.endsWith('/strings/index.ts') && !entry?.has(other),
    );
    return speaks || id.includes(CARDS) ? 'cards' : 'index';
  };
}

/** Below this, brotli saves too little over the server's own gzip to be worth a file. */
const WORTH_BROTLI_BYTES = 1000;

/** Writes `NAME.br` beside each script, style sheet and file of the engine, for the server to send as it is. */
export const brotli = (): Plugin => ({
  name: 'brotli',
  writeBundle({ dir = 'dist' }, bundle) {
    for (const name of Object.keys(bundle).filter((one) =>
      /^assets\/.*\.(js|css|wasm|bin)$/.test(one),
    )) {
      const plain = readFileSync(join(dir, name));
      if (plain.length >= WORTH_BROTLI_BYTES)
        writeFileSync(join(dir, `${name}.br`), brotliCompressSync(plain));
    }
  },
});

const scopes = new Map<string, string>();

/** The class that scopes a component's styles, in five letters where Svelte takes thirteen. */
export function cssHash({ filename }: { filename: string }): string {
  const path = relative(process.cwd(), filename).replaceAll('\\', '/');
  const name = `_${createHash('sha256').update(path).digest('base64url').slice(0, 4)}`;
  const other = scopes.get(name) ?? path;
  if (other !== path) throw new Error(`${path} and ${other} hash alike: rename one.`);
  scopes.set(name, path);
  return name;
}

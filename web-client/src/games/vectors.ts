// For tests only: the cases that the referee's own tests use.
import { readFileSync } from 'node:fs';

export function vectors<Case>(game: string, name: string): Case[] {
  const file = new URL(
    `../../../games/tests/${game}/vectors/${game}-${name}.jsonl`,
    import.meta.url,
  );
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Case);
}

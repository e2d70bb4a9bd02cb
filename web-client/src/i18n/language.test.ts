import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pickLanguage } from './language';

const catalogues = import.meta.glob<string>('../**/{en,fr,yo}.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

test('the first language that we speak is chosen, whatever its region', () => {
  expect(pickLanguage([null, 'ha-NG', 'FR-ci', 'yo'])).toBe('fr');
  expect(pickLanguage(['yo', 'fr'])).toBe('yo');
  expect(pickLanguage(['de'])).toBe('en');
});

test('the fonts have every letter of every catalogue', () => {
  const script = readFileSync('../scripts/subset-fonts', 'utf8');
  const ranges = [...script.matchAll(/^\w+=([\da-f,-]+)$/gm)].flatMap(([, list = '']) =>
    list.split(',').map((range) => range.split('-').map((hex) => parseInt(hex, 16))),
  );
  const letters = new Set(
    Object.values(catalogues)
      .join('')
      .match(/[\p{L}\p{M}]/gu),
  );
  const covered = (point = 0) =>
    ranges.some(([first = 0, last = first]) => first <= point && point <= last);
  expect(letters).toContain('ṣ');
  expect([...letters].filter((letter) => !covered(letter.codePointAt(0)))).toEqual([]);
});

import { expect, test } from 'vitest';
import { readCode } from './code';

test.each([
  'bk7m 4txd',
  ' BK7M-4TXD\u00a0',
  '/r/bk7m%204txd',
  'https://example.org/r/BK7M4TXD/?from=chat',
])('%j is a way to give a code', (typed) => expect(readCode(typed)).toBe('BK7M4TXD'));

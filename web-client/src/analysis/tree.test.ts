import { expect, test } from 'vitest';
import {
  annotated,
  type At,
  type Edit,
  isOnMainLine,
  lettersTo,
  lineAfter,
  placeOf,
  promoted,
  pruned,
  withMove,
} from './tree';

/** Plays each line from the start, and stays at the end of the last. */
function grown(...lines: string[]): Edit {
  let edit: Edit = { tree: { comment: '', branches: [] }, at: null };
  for (const line of lines) edit = Array.from(line).reduce(withMove, { ...edit, at: null as At });
  return edit;
}

const mainLine = ({ tree }: Edit) => lettersTo(tree, lineAfter(tree, null).at(-1) ?? null);
const everyLine = ({ tree }: Edit) => tree.branches.map((_, at) => lettersTo(tree, at)).sort();

test('a move that is played again is followed, and another starts a variation', () => {
  const edit = grown('FfB', 'Ff', 'FaA');
  expect(everyLine(edit)).toEqual(['F', 'Fa', 'FaA', 'Ff', 'FfB']);
  expect([mainLine(edit), isOnMainLine(edit.tree, edit.at)]).toEqual(['FfB', false]);
});

test('an address leads as far as the tree has its moves', () => {
  const { tree } = grown('FfB', 'FaA');
  const reached = ['', 'Fa', 'FaA', 'FaBb', 'x'].map((way) => lettersTo(tree, placeOf(tree, way)));
  expect(reached).toEqual(['', 'Fa', 'FaA', 'Fa', '']);
});

test('a variation within a variation becomes the main line, and nothing is lost', () => {
  const before = annotated(grown('FfB', 'EaA', 'EaBb'), { comment: 'mine' });
  const after = promoted(before);
  expect([mainLine(after), lettersTo(after.tree, after.at)]).toEqual(['EaBb', 'EaBb']);
  expect(everyLine(after)).toEqual(everyLine(before));
  expect(after.tree.branches[after.at ?? -1]?.comment).toBe('mine');
  expect(after.tree.branches.every(({ parent }, at) => (parent ?? -1) < at)).toBe(true);
});

test('removing a main move takes its variations along and lets the next take its place', () => {
  const after = pruned(grown('FfB', 'FaA', 'FfC', 'Ff'));
  expect(everyLine(after)).toEqual(['F', 'Fa', 'FaA']);
  expect([mainLine(after), lettersTo(after.tree, after.at)]).toEqual(['FaA', 'F']);
});

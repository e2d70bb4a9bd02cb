// Edits a tree of moves. Which moves are legal is the engine's business.
import type { Branch, Tree } from '../engine/requests/analysis';

/** A move's place in its tree's list, or null for the start. */
export type At = number | null;

export interface Edit {
  tree: Tree;
  at: At;
}

/** The most that OGN is read with. */
export const MOST_MOVES = 10_000;

export const cupOf = (move: string): string => move.charAt(0);

export const branchAt = (tree: Tree, at: At): Branch | undefined => tree.branches[at ?? -1];

/** For each place, the moves that follow it, with the main one first. */
export function forks({ branches }: Tree): (at: At) => number[] {
  const following = new Map<At, number[]>();
  for (const [at, { parent }] of branches.entries())
    following.set(parent, [...(following.get(parent) ?? []), at]);
  return (at) => following.get(at) ?? [];
}

/** The moves from the start up to this one. */
export function pathTo(tree: Tree, at: At): number[] {
  const path = [];
  for (let step = at; step !== null; step = branchAt(tree, step)?.parent ?? null) path.push(step);
  return path.reverse();
}

export const lettersTo = (tree: Tree, at: At): string =>
  pathTo(tree, at)
    .map((step) => cupOf(branchAt(tree, step)?.move ?? ''))
    .join('');

/** Where these cups lead, as far as the tree has them. */
export function placeOf(tree: Tree, letters: string): At {
  const following = forks(tree);
  let at: At = null;
  for (const letter of letters) {
    const next: At | undefined = following(at).find(
      (place) => cupOf(branchAt(tree, place)?.move ?? '') === letter,
    );
    if (next === undefined) break;
    at = next;
  }
  return at;
}

/** The main moves that follow this one. */
export function lineAfter(tree: Tree, at: At): number[] {
  const following = forks(tree);
  const line = [];
  for (let [next] = following(at); next !== undefined; [next] = following(next)) line.push(next);
  return line;
}

export function isOnMainLine(tree: Tree, at: At): boolean {
  return at === null || lineAfter(tree, null).includes(at);
}

/** Goes on with a move, which is added unless it is there already. */
export function withMove({ tree, at }: Edit, move: string): Edit {
  const known = tree.branches.findIndex(
    (branch) => branch.parent === at && cupOf(branch.move) === cupOf(move),
  );
  if (known >= 0) return { tree, at: known };
  const branches = [...tree.branches, { parent: at, move, judgement: '', comment: '' }];
  return { tree: { ...tree, branches }, at: tree.branches.length };
}

/** Makes the way to this move the main line. */
export function promoted({ tree, at }: Edit): Edit {
  const path = new Set(pathTo(tree, at));
  return listed({ tree, at }, [
    ...path,
    ...[...tree.branches.keys()].filter((it) => !path.has(it)),
  ]);
}

/** Removes a move with all that follows it, and goes back to the move before. */
export function pruned({ tree, at }: Edit): Edit {
  const gone = new Set([at]);
  for (const [place, { parent }] of tree.branches.entries()) if (gone.has(parent)) gone.add(place);
  const kept = [...tree.branches.keys()].filter((place) => !gone.has(place));
  return listed({ tree, at: branchAt(tree, at)?.parent ?? null }, kept);
}

export function annotated(
  { tree, at }: Edit,
  words: Partial<Pick<Branch, 'comment' | 'judgement'>>,
): Edit {
  if (at === null) return { tree: { ...tree, comment: words.comment ?? tree.comment }, at };
  const branches = tree.branches.map((old, place) => (place === at ? { ...old, ...words } : old));
  return { tree: { ...tree, branches }, at };
}

/** The tree with only these moves, in this order. */
function listed({ tree, at }: Edit, order: number[]): Edit {
  const places = new Map<At, number>(order.map((old, place) => [old, place]));
  const branches = order
    .flatMap((old) => branchAt(tree, old) ?? [])
    .map((branch) => ({ ...branch, parent: places.get(branch.parent) ?? null }));
  return { tree: { ...tree, branches }, at: places.get(at) ?? null };
}

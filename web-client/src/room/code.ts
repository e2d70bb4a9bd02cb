/** A room's code, from the code as someone typed it or from a whole link. */
export function readCode(typed: string): string {
  const inLink = /\/r\/([^/?#]+)/.exec(typed)?.[1];
  return (inLink ?? typed).replace(/%20|[\s-]/g, '').toUpperCase();
}

/** In two halves, to be read aloud. */
export const spellCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;

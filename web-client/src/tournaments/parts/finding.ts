/** A list longer than this is given a search box. */
export const LONG_LIST = 12;

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Few keyboards have tone marks, so `ola` finds Ọ̀la. */
export const matches = (name: string, typed: string): boolean => plain(name).includes(plain(typed));

export const indexed = <T>(items: T[] | undefined, key: (item: T) => number): Map<number, T> =>
  new Map(items?.map((item) => [key(item), item]));

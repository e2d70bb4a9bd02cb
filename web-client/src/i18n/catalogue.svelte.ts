import { device } from '../lib/storage';
import { type Language, pickLanguage } from './language';

let current = $state(pickLanguage([device.get('language'), ...navigator.languages]));
const downloads: ((language: Language) => Promise<void>)[] = [];

export const language = (): Language => current;

/**
 * An area's strings in the chosen language, which is the only one that is downloaded. They are
 * reactive, and can be read once the code that names them has been loaded through `withStrings`.
 */
export function catalogue<T extends object>(sources: {
  en: () => Promise<{ default: T }>;
  fr: () => Promise<{ default: NoInfer<T> }>;
  yo: () => Promise<{ default: NoInfer<T> }>;
}): T {
  const loaded: Partial<Record<Language, T>> = {};
  downloads.push(async (wanted) => {
    loaded[wanted] ??= (await sources[wanted]()).default;
  });
  return new Proxy({} as T, { get: (_, key) => loaded[current]?.[key as keyof T] });
}

async function download(wanted: Language): Promise<void> {
  const areas = downloads.length;
  await Promise.all(downloads.map((area) => area(wanted)));
  if (downloads.length > areas) await download(wanted);
}

/** Loads code, and then the strings of every catalogue that it brought. */
export async function withStrings<T>(load: () => Promise<T>): Promise<T> {
  const code = await load();
  for (let had: Language | undefined; had !== current;) await download((had = current));
  return code;
}

export async function setLanguage(wanted: Language): Promise<void> {
  await download(wanted);
  current = wanted;
  device.set('language', wanted);
}

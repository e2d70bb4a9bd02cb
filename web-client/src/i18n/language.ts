/** Each language under its own name. */
export const LANGUAGES = { en: 'English', fr: 'Français', yo: 'Yorùbá' } as const;

export type Language = keyof typeof LANGUAGES;

/** The first of these tags, such as `fr-CI`, that the client speaks. */
export function pickLanguage(wanted: readonly (string | null)[]): Language {
  const spoken = Object.keys(LANGUAGES) as Language[];
  const bases = wanted.map((tag) => tag?.toLowerCase().split('-')[0]);
  return bases.flatMap((base) => spoken.filter((code) => code === base))[0] ?? 'en';
}

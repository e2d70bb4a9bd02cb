import { catalogue } from '../../i18n/catalogue.svelte';

export const t = catalogue({
  en: () => import('./en'),
  fr: () => import('./fr'),
  yo: () => import('./yo'),
});

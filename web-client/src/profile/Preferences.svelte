<script lang="ts">
  import { language, setLanguage } from '../i18n/catalogue.svelte';
  import { type Language, LANGUAGES } from '../i18n/language';
  import { toast } from '../lib/notices.svelte';
  import { preferences } from '../lib/preferences.svelte';
  import { t as common } from '../strings';
  import Choice from '../ui/Choice.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './strings';

  const THEMES = ['auto', 'light', 'dark'] as const;
</script>

<Choice
  label={common.language}
  options={Object.entries(LANGUAGES) as [Language, string][]}
  value={language()}
  onchange={(wanted) => setLanguage(wanted).catch(() => toast(common.unreachable))}
/>
<Choice
  label={t.theme}
  options={THEMES.map((theme) => [theme, t.themes[theme]] as const)}
  value={preferences.theme}
  onchange={(theme) => (preferences.theme = theme)}
/>
<Toggle
  label={common.sound}
  hint={t.soundHint}
  checked={preferences.sound}
  onchange={(on) => (preferences.sound = on)}
/>

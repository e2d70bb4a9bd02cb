<script lang="ts">
  import { language, setLanguage } from '../i18n/catalogue.svelte';
  import { LANGUAGES, pickLanguage } from '../i18n/language';
  import { toast } from '../lib/notices.svelte';
  import { t } from '../strings';

  async function choose(select: HTMLSelectElement) {
    await setLanguage(pickLanguage([select.value])).catch(() => toast(t.unreachable));
    select.value = language();
  }
</script>

<select
  aria-label={t.language}
  value={language()}
  onchange={(event) => choose(event.currentTarget)}
>
  {#each Object.entries(LANGUAGES) as [code, name] (code)}
    <option value={code} lang={code}>{name}</option>
  {/each}
</select>

<style>
  select {
    width: auto;
    min-height: var(--target);
    padding: 0 0.5rem;
    border: 0;
    background: var(--cloth);
    color: var(--on-cloth);
    cursor: pointer;
  }
</style>

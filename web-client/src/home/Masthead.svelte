<script lang="ts">
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
</script>

<header class="cloth">
  <div>
    <a href="/"><img src="/icon.svg" alt="" width="30" height="30" /> Eléwénjewé</a>
    <LanguageSelect />
    <Button kind="quiet" icon="settings" label={t.settings} href="/settings" />
  </div>
</header>

<style>
  div {
    display: flex;
    align-items: center;
    max-width: 62rem;
    margin: auto;
    padding: 0.375rem 0.375rem 0.375rem 1rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--target);
    margin-right: auto;
    color: inherit;
    font: 700 1.1875rem var(--serif);
    text-decoration: none;
  }
</style>

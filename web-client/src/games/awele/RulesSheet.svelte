<script lang="ts">
  import type { RulesProps } from '../contract';
  import { t } from './strings';
  import type { Types } from './types';

  const { rules }: RulesProps<Types> = $props();
  const ending = $derived(
    `${rules.stop_at_25 === false ? t.playOnLine : t.stopAt25Line} ${t.endingLine}`,
  );
</script>

<div class="stack">
  {#each [...t.rules, [t.ending, ending], t.keyboard] as [title, text] (title)}
    <section>
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  {/each}
</div>

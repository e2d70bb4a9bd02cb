<script lang="ts">
  import type { Game } from '../games/contract';
  import type { GameKind } from '../generated/protocol';
  import Load from '../ui/Load.svelte';
  import { tryStep } from './attempt.svelte';
  import Exercise from './Exercise.svelte';

  interface Props {
    kind: GameKind;
    game: Game;
    name: string;
    words: Record<'title' | 'task' | 'passed' | 'missed', string>;
    onnext: () => void;
  }

  const { kind, game, name, words, onnext }: Props = $props();
  let tries = $state(0);
  const start = () => tryStep(kind, name);
</script>

{#key tries}
  <Load from={start}>
    {#snippet children(attempt)}
      <Exercise
        {game}
        {attempt}
        title={words.title}
        text={attempt.progress === 'playing' ? words.task : words[attempt.progress]}
        aids
        onagain={() => (tries += 1)}
        {onnext}
      />
    {/snippet}
  </Load>
{/key}

<!-- The level that "Play the computer" will seat, and a way to choose another. -->
<script lang="ts">
  import type { GameKind, Level } from '../generated/protocol';
  import { gameInfo } from '../lib/game-info.svelte';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { levelToPlay } from './level';
  import Levels from './Levels.svelte';
  import { catchUp, chooseLevel } from './standing';
  import { t } from './strings';

  const { game }: { game: GameKind } = $props();
  const levels = $derived(gameInfo(game)?.bots);
  let level = $derived(levelToPlay(game));
  let choosing = $state(false);

  $effect(() => {
    if (!levels) return;
    catchUp(game, levels).then(
      () => (level = levelToPlay(game)),
      () => undefined,
    );
  });

  function choose(chosen: Level) {
    chooseLevel(game, chosen);
    level = chosen;
    choosing = false;
  }
</script>

{#if levels}
  <Button kind="quiet" icon="bot" aria-haspopup="dialog" onclick={() => (choosing = true)}>
    {t.standing(common.levels[level], levels.indexOf(level) + 1, levels.length)}
  </Button>
  {#if choosing}
    <Sheet title={t.choose} onclose={() => (choosing = false)}>
      <p class="muted">{t.howItMoves}</p>
      <Levels {game} {levels} onchoose={choose} />
    </Sheet>
  {/if}
{/if}

<script lang="ts" module>
  import { replayRecord } from '../engine/requests/replay';
  import { loadForReplay, type ReplayedGame } from '../games/replay';
  import type { MatchRecord, Replay } from '../generated/protocol';
  import { withFrames } from '../review/frames';

  export async function loadReplay(record: MatchRecord) {
    const [game, replay] = await Promise.all([loadForReplay(record.game), replayRecord(record)]);
    return { game, replay: withFrames(replay) };
  }
</script>

<script lang="ts">
  import Review from '../review/Review.svelte';
  import Files from './Files.svelte';

  const { record, game, replay }: { record: MatchRecord; game: ReplayedGame; replay: Replay } =
    $props();
</script>

<Review {game} {replay}>
  {#snippet files()}<Files id={record.id ?? ''} game={record.game} />{/snippet}
</Review>

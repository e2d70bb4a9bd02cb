<script lang="ts">
  import { judgePuzzle } from '../engine/requests/puzzle';
  import type { AweleView, GameKind } from '../generated/protocol';
  import { Attempt, type Judgement } from '../lessons/attempt.svelte';
  import Exercise from '../lessons/Exercise.svelte';
  import Frame from '../lessons/Frame.svelte';
  import { navigate, route } from '../lib/router.svelte';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import { dayOf, type Puzzle, puzzleOfDay } from './collection';
  import Counted from './Counted.svelte';
  import { nextUnsolved, noteHelp, noteSolved, progressOf } from './progress';
  import { t } from './strings';
  import { wordsFor } from './words';

  const { kind, puzzles, puzzle }: { kind: GameKind; puzzles: Puzzle[]; puzzle: Puzzle } = $props();
  /** A puzzle that is begun before midnight still counts for that day. */
  const today = dayOf(new Date());
  const isDaily = $derived(puzzleOfDay(puzzles, today) === puzzle);
  const number = $derived(puzzles.indexOf(puzzle) + 1);
  let tries = $state(0);

  const start = () =>
    Attempt.start({
      judge: (answers) => judgePuzzle<Judgement & { clue: unknown }>(kind, puzzle.text, answers),
      mayWave: true,
      onhelp: () => noteHelp(kind, puzzle.id),
      onpass: () => noteSolved(kind, puzzle.id, isDaily ? today : undefined),
    });

  /** Someone who chose a theme stays with it, and the day's puzzle leads to the easiest one left. */
  function next() {
    const inTheme = route.search === '?theme';
    const among = inTheme ? puzzles.filter(({ theme }) => theme === puzzle.theme) : puzzles;
    const others = among.filter((one) => one !== puzzle);
    const progress = progressOf(kind);
    const to =
      isDaily && !inTheme ? nextUnsolved(others, progress) : nextUnsolved(among, progress, puzzle);
    navigate(`/puzzles/${kind}${to ? `/${to.id}${route.search}` : ''}`, { replace: true });
  }
</script>

<Frame {kind} title={isDaily ? t.daily : t.numbered(number)} back={[`/puzzles/${kind}`, t.all]}>
  {#snippet actions()}
    <span>{t.grades[puzzle.grade]}</span>
    <Button kind="quiet" icon="next" label={t.skip} onclick={next} />
  {/snippet}
  {#snippet children(game)}
    {#key tries}
      <Load from={start}>
        {#snippet children(attempt)}
          <Exercise
            {game}
            {attempt}
            title={t.themes[puzzle.theme].name}
            text={wordsFor(puzzle.theme, attempt)}
            aids={false}
            onagain={() => (tries += 1)}
            onnext={next}
          >
            {#if kind === 'awele'}
              {const { captured, ending } = $derived(attempt.now.view as AweleView)}
              {const [own, other] = $derived(ending?.scores ?? captured)}
              <p class="muted">{t.captured(own, other)}</p>
            {:else if attempt.progress === 'playing' && ['safe_esun', 'last_deal'].includes(puzzle.theme)}
              <Counted cards={attempt.now.clue as string[]} />
            {/if}
          </Exercise>
        {/snippet}
      </Load>
    {/key}
  {/snippet}
</Frame>

<style>
  span {
    color: var(--on-cloth-muted);
    font-size: 0.875rem;
  }
</style>

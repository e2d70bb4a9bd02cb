<script lang="ts">
  import type { GameKind } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { dayOf, GRADES, type Puzzle, puzzleOfDay } from './collection';
  import { isSolved, nextUnsolved, progressOf, streakOn } from './progress';
  import { t } from './strings';

  const { kind, puzzles }: { kind: GameKind; puzzles: Puzzle[] } = $props();
  const progress = $derived(progressOf(kind));
  let today = $state(dayOf(new Date()));
  const daily = $derived(puzzleOfDay(puzzles, today));
  const streak = $derived(streakOn(progress, today));
  const next = $derived(nextUnsolved(puzzles, progress));
  const themes = $derived([...new Set(puzzles.map(({ theme }) => theme))]);
  const clean = $derived(puzzles.filter(({ id }) => progress.marks[id] === 'clean').length);
  const solved = (some: Puzzle[]) => some.filter((one) => isSolved(progress, one)).length;
  const link = (puzzle: Puzzle | undefined) => `/puzzles/${kind}/${puzzle?.id ?? ''}`;
</script>

<svelte:document onvisibilitychange={() => (today = dayOf(new Date()))} />

<Page title={t.title(SHOWCASE[kind].title)}>
  {#if daily}
    {const done = $derived(progress.day === today)}
    <section class="panel stack">
      <h2>{t.daily}</h2>
      <p class="muted">
        {t.themes[daily.theme].name} · {t.grades[daily.grade]}
        {#if streak > 0}· {t.streak(streak)}{/if}
      </p>
      <Button kind={done ? 'plain' : 'primary'} icon={done ? 'check' : 'play'} href={link(daily)}>
        {done ? t.solvedToday : t.solveDaily}
      </Button>
    </section>
  {/if}
  <section class="panel stack">
    <h2>{t.all}</h2>
    <p class="muted">{t.tally(solved(puzzles), puzzles.length, clean)}</p>
    {#if next}<Button kind="primary" icon="play" href={link(next)}>{t.next}</Button>{/if}
    {#each themes as theme (theme)}
      <h3>{t.themes[theme].name}</h3>
      <div class="grades">
        {#each GRADES as grade (grade)}
          {const some = $derived(
            puzzles.filter((one) => one.theme === theme && one.grade === grade),
          )}
          {#if some.length > 0}<a href="{link(nextUnsolved(some, progress) ?? some[0])}?theme">
              <span class="unseen">{t.themes[theme].name},</span>
              <b>{t.grades[grade]}</b>
              <span>{solved(some)} / {some.length}</span>
              <i style:width="{(100 * solved(some)) / some.length}%"></i>
            </a>{/if}
        {/each}
      </div>
    {/each}
  </section>
  <Button icon="book" href="/learn/{kind}/strategy">{t.strategy}</Button>
</Page>

<style>
  h3 {
    margin-bottom: -0.375rem;
    font-size: 1rem;
  }

  .grades {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }

  a {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.375rem 0.25rem 0.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    font-size: 0.875rem;
    text-decoration: none;
  }

  a:hover {
    background: var(--tint);
  }

  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 4px;
    background: var(--good);
  }
</style>

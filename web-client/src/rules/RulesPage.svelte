<!-- A game's rules for someone who is at no table. The rules of play are the table's own sheet. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadGame } from '../games';
  import type { GameKind } from '../generated/protocol';
  import GamePicture from '../home/GamePicture.svelte';
  import { GAMES, SHOWCASE } from '../home/showcase';
  import { t as home } from '../home/strings';
  import { allGames } from '../lib/game-info.svelte';
  import NotFound from '../NotFound.svelte';
  import { differences } from '../setup/presets';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Load from '../ui/Load.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './strings';

  const { params }: { params: (string | undefined)[] } = $props();
  const game = untrack(() => GAMES.find((known) => known === (params[0] ?? GAMES[0])));
  const presetNames: Partial<Record<string, string>> = $derived(common.presets);
  let chosen = $state(0);

  async function load(kind: GameKind) {
    const [games, sheet] = await Promise.all([
      allGames(),
      loadGame(kind).then(({ rulesSheet }) => rulesSheet()),
    ]);
    const all = games.find(({ game }) => game === kind)?.presets ?? [];
    const differ = all.some(({ rules }) => differences(rules, all[0]?.rules).length > 0);
    return { Sheet: sheet.default, presets: differ ? all : all.slice(0, 1) };
  }
</script>

{#snippet part(title: string, paragraphs: string[])}
  <section class="panel stack">
    <h2>{title}</h2>
    {#each paragraphs as text (text)}<p>{text}</p>{/each}
  </section>
{/snippet}

{#if game}
  <Page title={t.rulesOf(SHOWCASE[game].title)}>
    <div class="games">
      {#each GAMES as one (one)}
        <Button
          kind={one === game ? 'primary' : 'plain'}
          href="/rules/{one}"
          aria-current={one === game ? 'true' : undefined}
        >
          {SHOWCASE[one].title}
        </Button>
      {/each}
    </div>
    <div class="panel about">
      <GamePicture {game} />
      <p>{home.games[game].about}</p>
    </div>
    {@render part(t.beginning, t.games[game].beginning)}
    <section class="panel stack">
      <h2>{t.playing}</h2>
      <Load from={() => load(game)}>
        {#snippet children({ Sheet, presets })}
          {#if presets.length > 1}
            <Choice
              label={t.preset}
              hint={t.presetHint}
              options={presets.map(({ name }, at) => [at, presetNames[name] ?? name] as const)}
              value={chosen}
              onchange={(at) => (chosen = at)}
            />
          {/if}
          <Sheet rules={presets[chosen]?.rules} />
        {/snippet}
      </Load>
    </section>
    {@render part(t.winning, t.games[game].winning)}
    <div class="games">
      <Button kind="primary" icon="book" href="/learn/{game}">{common.learn}</Button>
      <Button icon="people" href="/new/{game}">{home.playFriends}</Button>
    </div>
  </Page>
{:else}
  <NotFound />
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .about {
    padding: 0;
    overflow: hidden;
  }

  .about p {
    padding: 1rem;
  }
</style>

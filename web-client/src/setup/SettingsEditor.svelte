<!-- A preset, aids and a clock, with every single option one tap further. -->
<script lang="ts">
  import { loadGame } from '../games';
  import type { AnyRules, GameInfo, Settings } from '../generated/protocol';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Load from '../ui/Load.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import ClockEditor from './ClockEditor.svelte';
  import { presetName } from './names';
  import { aidsIn, aidsOf, differences, nearestPreset } from './presets';
  import { t } from './strings';
  import TrickyToggle from './TrickyToggle.svelte';

  interface Props {
    games: GameInfo[];
    settings: Settings;
    /** Its tables have neither a series nor bots. */
    tournament?: boolean;
    /** Its matches can be declared rated, as a tournament's always can. */
    rateable?: boolean;
    /** False for a table on this device, which may be put away at any moment. */
    clock?: boolean;
  }

  let {
    games,
    settings = $bindable(),
    tournament = false,
    rateable = tournament,
    clock = true,
  }: Props = $props();
  const kind = $derived(settings.game);
  const info = $derived(games.find(({ game }) => game === kind));
  const presets = $derived(info?.presets ?? []);
  const presetRules = (name: Settings['preset']) =>
    presets.find((preset) => preset.name === name)?.rules;
  const preset = $derived(settings.preset ?? nearestPreset(presets, settings.rules));
  const rules = $derived(settings.rules ?? presetRules(preset));
  /** A room from before aids were a setting keeps what it had, until the host chooses. */
  const inherited = $derived(settings.aids == null && !tournament ? aidsIn(settings) : null);
  const aids = $derived(settings.aids ?? inherited?.counting ?? false);
  const altered = $derived(
    aids !== aidsOf(preset, tournament) || differences(rules, presetRules(preset)).length > 0,
  );
  const hints: Partial<Record<string, string>> = $derived(t.presetHints);
  let expanded = $state(false);

  function change(changes: Partial<Settings>) {
    const keeps = inherited && !('aids' in changes);
    const changed = { ...settings, ...(keeps ? {} : { preset, aids }), ...changes };
    settings = changed.rated ? { ...changed, aids: false } : changed;
  }
</script>

<Choice
  label={t.preset}
  hint={altered ? t.presetChanged : hints[preset ?? '']}
  options={presets.map(({ name }) => [name, presetName(name)] as const)}
  value={preset}
  onchange={(preset) =>
    change({ preset, rules: presetRules(preset), aids: aidsOf(preset, tournament) })}
/>
<Toggle
  label={t.aids}
  hint={inherited?.counting && !inherited.hints ? common.aids.counting : t.aidsHints[kind]}
  checked={aids}
  onchange={(aids) => change({ aids, rated: settings.rated && !aids })}
/>
{#if rateable}
  <Toggle
    label={common.rated}
    hint={t.ratedHint}
    checked={settings.rated ?? false}
    onchange={(rated) => change({ rated })}
  />
{/if}
{#if clock}<ClockEditor
    clock={settings.clock ?? { kind: 'none' }}
    {tournament}
    onchange={(clock) => change({ clock })}
  />{/if}
<Button
  icon={expanded ? 'minus' : 'plus'}
  aria-expanded={expanded}
  onclick={() => (expanded = !expanded)}
>
  {t.allOptions}
</Button>
{#if expanded}
  {#key kind}
    <Load from={async () => (await loadGame(kind)).options()}>
      {#snippet children({ default: Options })}
        <Options {rules} onchange={(chosen) => change({ rules: chosen as AnyRules })} />
      {/snippet}
    </Load>
  {/key}
  {#if info && info.max_seats > 2 && !tournament}
    <Toggle
      label={common.series}
      hint={t.seriesHint}
      checked={settings.series ?? false}
      onchange={(series) => change({ series })}
    />
  {/if}
  {#if !tournament}<TrickyToggle
      settings={{ ...settings, rules }}
      onchange={({ tricky_bots }) => change({ tricky_bots })}
    />{/if}
{/if}

<!-- A sheet that asks for one thing. If that is refused it says why, and keeps what was typed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../strings';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { Attempt } from './attempt.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    danger?: boolean;
    ready?: boolean;
    run: () => Promise<unknown>;
    onclose: () => void;
    /** What follows success, if not closing. */
    ondone?: () => void;
    children: Snippet;
  }

  const { title, action, danger, ready = true, run, onclose, ondone, children }: Props = $props();
  const id = $props.id();
  const attempt = new Attempt();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    // The sheet may be gone by the time that the answer comes.
    const done = ondone ?? onclose;
    if (ready && (await attempt.run(run))) done();
  }
</script>

<Sheet {title} {onclose}>
  <form {id} class="stack" onsubmit={submit}>
    {@render children()}
    <Failure text={attempt.error} />
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>{t.cancel}</Button>
    <Button
      kind={danger ? 'danger' : 'primary'}
      type="submit"
      form={id}
      disabled={!ready}
      aria-busy={attempt.busy}
    >
      {action}
    </Button>
  {/snippet}
</Sheet>

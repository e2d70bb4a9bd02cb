<script lang="ts">
  import type { EntrantCommand } from '../../generated/protocol';
  import Field from '../parts/Field.svelte';
  import FormSheet from '../parts/FormSheet.svelte';
  import { t } from './strings';

  interface Props {
    send: (command: EntrantCommand) => Promise<unknown>;
    onclose: () => void;
  }

  const { send, onclose }: Props = $props();
  let text = $state('');
</script>

<FormSheet
  title={t.call}
  action={t.callNow}
  run={() => send({ do: 'call', text: text.trim() || null })}
  {onclose}
>
  <p>{t.callHint}</p>
  <Field label={t.whatHappened} bind:value={text} maxlength={300} />
</FormSheet>

<!-- Joins under a name, or changes the name of someone who has joined. -->
<script lang="ts">
  import { saveName } from '../lib/identity';
  import { describe } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import NameField from '../ui/NameField.svelte';
  import type { Session } from './session.svelte';
  import { isAnother } from './tabs';

  interface Props {
    session: Session;
    name: string;
    action: string;
    spectate?: boolean;
    ondone?: () => void;
  }

  let { session, name, action, spectate = false, ondone }: Props = $props();
  let error = $state('');
  let busy = false;

  async function join(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    // The answer may come after this form has given way to the table.
    const [typed, { code, connection }, done] = [name, session, ondone];
    const reply = await connection.ask({ type: 'join', name: typed, spectate });
    busy = false;
    error = reply.type === 'error' ? describe(reply) : '';
    if (error) return;
    if (!isAnother(code)) saveName(typed.trim());
    done?.();
  }
</script>

<form class="stack" onsubmit={join}>
  <NameField bind:value={name} {error} />
  <Button kind="primary" type="submit">{action}</Button>
</form>

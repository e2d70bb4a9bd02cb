<script lang="ts">
  import { t } from '../strings';
  import Button from './Button.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    text: string;
    /** The words on the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    /** Called after either answer. */
    onclose: () => void;
  }

  const { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <p>{text}</p>
  {#snippet footer()}
    <Button onclick={onclose}>{t.cancel}</Button>
    <Button kind="danger" onclick={confirm}>{action}</Button>
  {/snippet}
</Sheet>

<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, hint, checked, onchange }: Props = $props();
</script>

<button type="button" role="switch" aria-checked={checked} onclick={() => onchange(!checked)}>
  <span>
    <b>{label}</b>
    {#if hint}<span class="muted">{hint}</span>{/if}
  </span>
  <i></i>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    width: 100%;
    min-height: var(--target);
    border-radius: 4px;
    text-align: start;
  }

  b {
    display: block;
  }

  .muted {
    display: block;
  }

  i {
    flex: none;
    width: 48px;
    height: 28px;
    border-radius: 14px;
    background: radial-gradient(circle, var(--surface) 10px, transparent 11px) 0 / 28px no-repeat
      var(--edge);
    forced-color-adjust: none;
    transition: background 0.15s;
  }

  [aria-checked='true'] i {
    background-color: var(--primary);
    background-position: 100%;
  }
</style>

<!-- A button, or with `href` a link that looks like one. With only an icon, give it a `label`. -->
<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  type Props = HTMLButtonAttributes &
    Pick<HTMLAnchorAttributes, 'href' | 'download' | 'target'> & {
      /** `gold` is the main action on cloth or wood. `plain` and `quiet` take the colour around them. */
      kind?: 'primary' | 'gold' | 'plain' | 'quiet' | 'danger';
      icon?: IconName;
      label?: string;
    };

  const { kind = 'plain', icon, label, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : 'button'}
  aria-label={label}
  title={label}
  {...rest}
  class={['button', kind, !children && 'bare', rest.class]}
>
  {#if icon}<Icon name={icon} size={children ? 20 : 24} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.375rem 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: inherit;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
    transition: scale 0.1s;
  }

  .bare {
    flex: none;
    padding: 0;
  }

  .plain {
    border-color: #8888a080;
  }

  .primary {
    background: var(--primary);
    color: var(--on-primary);
  }

  .gold {
    background: var(--gold);
    color: var(--on-gold);
  }

  .danger {
    border-color: currentcolor;
    color: var(--danger);
  }

  .button:disabled {
    opacity: 0.45;
  }

  .button:active:not(:disabled) {
    scale: 0.97;
  }

  @media (hover: hover) {
    .button:hover:not(:disabled) {
      background-image: linear-gradient(#8890c024 0 0);
    }
  }
</style>

<script lang="ts">
  import Toggle from '../../ui/Toggle.svelte';
  import type { OptionsProps } from '../contract';
  import { t } from './strings';
  import type { Types } from './types';

  const { rules, onchange }: OptionsProps<Types> = $props();
</script>

<Toggle
  label={t.stopAt25}
  hint={t.stopAt25Line}
  checked={rules.stop_at_25 !== false}
  onchange={(stop_at_25) => onchange({ ...rules, stop_at_25 })}
/>

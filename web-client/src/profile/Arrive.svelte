<!-- Where a private link lands. Anyone could have sent it, so nothing changes without a yes. -->
<script lang="ts">
  import { secret } from '../lib/identity';
  import { navigate } from '../lib/router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './strings';
  import { adopt, type Identity, readTransfer } from './transfer';

  function take() {
    const carried = readTransfer(location.hash);
    history.replaceState(null, '', location.pathname);
    return carried;
  }

  let identity = $state.raw(take());

  function accept(carried: Identity) {
    adopt(carried);
    navigate('/matches', { replace: true });
  }
</script>

<svelte:window onhashchange={() => (identity = take())} />

{#if !identity}
  <Notice text={t.brokenLink} />
{:else if identity.secret === secret()}
  <Notice text={t.alreadyYou} />
{:else}
  {const carried = $derived(identity)}
  <Notice text={t.arriveQuestion(carried.name)}>
    <p>{t.arriveWarning}</p>
    <Button kind="primary" onclick={() => accept(carried)}>{t.arrive}</Button>
  </Notice>
{/if}

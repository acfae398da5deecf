<!-- @component What goes on around every screen once a member has been here, and why they no longer are. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { matchPath } from '../app/match';
  import { router } from '../app/router.svelte';
  import ChallengeTray from '../club/ChallengeTray.svelte';
  import { clearTabValues } from '../storage/stored.svelte';
  import BoardCall from '../tournaments/BoardCall.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { checkSession } from './access';
  import { leftFromHere } from './belongings';
  import { t } from './messages';
  import { departure, isAtDoor, member, signInLink } from './session.svelte';
  import Syncer from './Syncer.svelte';

  const id = $derived(member()?.id);
  /** A whole room reads the projector, and nobody sits at it to answer. */
  const isOnWall = $derived(matchPath('/tournaments/:id/projector', router.url.pathname) !== null);

  // The server knows the cookie, and this browser has forgotten whose it is.
  if (!untrack(member)) checkSession().catch(() => {});

  /** The screen on show may hold the army of whoever has left. */
  function startAfresh(somebodyLeft: boolean): void {
    if (somebodyLeft && !leftFromHere()) {
      // This tab learns of the clearing a key at a time, and might meanwhile write back what it holds.
      clearTabValues();
      router.reload();
    } else if (somebodyLeft || !isAtDoor()) router.reopen();
  }

  let before = untrack(() => id);
  $effect(() => {
    if (id !== before) untrack(() => startAfresh(before !== undefined));
    before = id;
  });
</script>

{#if id}
  {#key id}
    <Syncer />
    {#if !isOnWall}<ChallengeTray /><BoardCall />{/if}
  {/key}
{:else if departure.value}
  <div>
    <Notice tone="danger">
      {t(`ended.${departure.value}`)}
      {#snippet actions()}
        {#if departure.value === 'expired' && !isAtDoor()}
          <Button size="small" kind="primary" href={signInLink()}>{t('sign-in')}</Button>
        {/if}
        <Button size="small" onclick={() => departure.clear()}>{t('close')}</Button>
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    max-width: 42rem;
    margin: 0 auto;
    padding: var(--space-2);
  }
</style>

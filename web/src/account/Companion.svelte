<!-- @component What goes on around every screen once a member has been here, and why they no longer are. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../app/router.svelte';
  import ChallengeTray from '../club/ChallengeTray.svelte';
  import { clearTabValues } from '../storage/stored.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { checkSession, departure } from './access.svelte';
  import { t } from './messages';
  import { isAtDoor, member, signInLink } from './session.svelte';
  import Syncer from './Syncer.svelte';

  const id = $derived(member()?.id);

  // The server knows the cookie, and this browser has forgotten whose it is.
  if (!untrack(member)) checkSession().catch(() => {});

  // In every tab: the screen on show may hold the army of whoever has left.
  let before = untrack(() => id);
  $effect(() => {
    const hasChanged = id !== before;
    if (hasChanged && before) clearTabValues();
    if (hasChanged && (before || !untrack(isAtDoor))) untrack(() => router.reopen());
    if (id) departure.reason = null;
    before = id;
  });
</script>

{#if id}
  {#key id}<Syncer /><ChallengeTray />{/key}
{:else if departure.reason}
  <div>
    <Notice tone="danger">
      {t(`ended.${departure.reason}`)}
      {#snippet actions()}
        {#if departure.reason === 'expired' && !isAtDoor()}
          <Button size="small" kind="primary" href={signInLink()}>{t('sign-in')}</Button>
        {/if}
        <Button size="small" onclick={() => (departure.reason = null)}>{t('close')}</Button>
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

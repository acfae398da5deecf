<!-- @component Says that it is wise to save everything, unless the browser has promised to keep it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverInfo } from '../api/games';
  import { isStatic } from '../api/site';
  import { loadCatalogues } from '../i18n/catalogue.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './messages';
  import { isSavingDue, putOffSaving } from './reminder';

  let due = $state(false);

  async function isDue(): Promise<boolean> {
    // Only a secure page has `navigator.storage`.
    if (await navigator.storage?.persisted?.()) return false;
    await loadCatalogues();
    return isSavingDue(!isStatic && (await serverInfo()).personal);
  }

  onMount(async () => {
    due = await isDue().catch(() => false);
  });
</script>

{#if due}
  <div>
    <Notice>
      {t('reminder')}
      {#snippet actions()}
        <Button size="small" href="/backup">{t('title')}</Button>
        <Button size="small" kind="quiet" onclick={putOffSaving}>{t('reminder.later')}</Button>
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    margin-top: var(--space-2);
    color: var(--text);
  }
</style>

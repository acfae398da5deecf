<!-- @component Naming, saving, exporting and deleting the setup on the board. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import CopyPlus from '~icons/lucide/copy-plus';
  import Download from '~icons/lucide/download';
  import Trash from '~icons/lucide/trash-2';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { exportLink } from '../setups/exchange';
  import { deleteSetup, LONGEST_NAME, type SavedSetup } from '../setups/saved';
  import type { Bench } from './bench.svelte';
  import { t } from './messages';

  let { bench }: { bench: Bench } = $props();

  let deleting = $state(false);
  /** The saved setup of the same name, while the player is asked about it. */
  let replacing: SavedSetup | null = $state.raw(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { namesake, source, draft } = bench;
    if (namesake?.setup === draft.setup) bench.replace(namesake);
    else if (namesake) replacing = namesake;
    else if (source && bench.renamed) bench.replace(source);
    else bench.add();
  }

  function answer(replace: boolean): void {
    if (replace && replacing) bench.replace(replacing);
    else bench.add();
    replacing = null;
  }
</script>

<form {onsubmit}>
  <TextField label={t('name')} maxlength={LONGEST_NAME} bind:value={bench.draft.name} />
  <Button
    type="submit"
    kind={bench.saved ? 'plain' : 'primary'}
    icon={bench.saved ? Check : undefined}
    disabled={!bench.complete}
  >
    {t(bench.saved ? 'saved' : bench.renamed ? 'rename' : 'save')}
  </Button>
</form>
{#if bench.source}
  <div class="row">
    {#if bench.saved}
      <Button
        size="small"
        kind="quiet"
        icon={Download}
        href={exportLink([bench.draft])}
        download="{bench.draft.name}.txt"
      >
        {t('export')}
      </Button>
    {:else}
      <Button
        size="small"
        kind="quiet"
        icon={CopyPlus}
        disabled={!bench.complete}
        onclick={() => bench.add()}
      >
        {t('save.new')}
      </Button>
    {/if}
    <Button size="small" kind="quiet" icon={Trash} onclick={() => (deleting = true)}>{t('delete')}</Button>
  </div>
{/if}

<Dialog
  bind:open={() => replacing !== null, (open) => open || (replacing = null)}
  title={t('replace.title', { name: replacing?.name ?? '' })}
>
  <p>{t('replace.text')}</p>
  {#snippet actions()}
    <Button onclick={() => answer(true)}>{t('replace')}</Button>
    <Button kind="primary" onclick={() => answer(false)}>{t('replace.keep')}</Button>
  {/snippet}
</Dialog>
<Confirm
  bind:open={deleting}
  title={t('delete.title', { name: bench.source?.name ?? '' })}
  text={t('delete.text')}
  action={t('delete')}
  onconfirm={() => deleteSetup(bench.draft.id)}
/>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }

  .row {
    justify-content: space-between;
    gap: 0;
    margin-block: -0.3rem;
  }

  .row > :global(.button.small) {
    padding-inline: var(--space-2);
  }
</style>

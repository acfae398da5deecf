<!-- @component The saved setups, and the ways in and out: import and export. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Plus from '~icons/lucide/plus';
  import Upload from '~icons/lucide/upload';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notify.svelte';
  import { receiveFiles } from '../files/drops.svelte';
  import { exportLink } from '../setups/exchange';
  import { savedSetups, saveSetup, twinOf, type NamedSetup, type SavedSetup } from '../setups/saved';
  import SetupReader from '../setups/SetupReader.svelte';
  import SetupShelf from '../setups/SetupShelf.svelte';
  import { otherDrafts, type KeptDraft } from './drafts';
  import { t } from './messages';

  interface Props {
    current: SavedSetup | undefined;
    onopen: (setup: NamedSetup) => void;
    onresume: (draft: KeptDraft) => void;
    onnew: () => void;
  }

  let { current, onopen, onresume, onnew }: Props = $props();

  let importing = $state(false);
  let files: File[] = $state.raw([]);

  function pick(picked: NamedSetup): void {
    importing = false;
    onopen(twinOf(picked) ?? saveSetup(picked) ?? picked);
  }

  function saveAll(all: NamedSetup[]): void {
    importing = false;
    const before = savedSetups().length;
    // Backwards, since each goes to the top of the list. It stops, and says so, when the list is full.
    if (all.toReversed().every((setup) => twinOf(setup) ?? saveSetup(setup)))
      toast(t('import.saved', { count: savedSetups().length - before }), 'good');
  }

  receiveFiles('setups', (dropped) => {
    files = dropped;
    importing = true;
  });
</script>

<section class="card stack">
  <h2 class="eyebrow">{t('library')}</h2>
  <div class="row">
    <Button size="small" icon={Plus} onclick={onnew}>{t('new')}</Button>
    <Button size="small" icon={Upload} onclick={() => (importing = true)}>{t('import')}</Button>
  </div>
  {#if savedSetups().length > 0}
    <div class="shelf"><SetupShelf setups={savedSetups()} {current} onpick={onopen} /></div>
    <Button
      size="small"
      kind="quiet"
      icon={Download}
      href={exportLink(savedSetups())}
      download="vaandel-setups.txt"
    >
      {t('export.all')}
    </Button>
  {:else}
    <p class="muted small">{t('library.none')}</p>
  {/if}
  {#if otherDrafts().length > 0}
    <h2 class="eyebrow">{t('drafts')}</h2>
    <div class="shelf">
      <SetupShelf
        setups={otherDrafts().map((draft) => ({ ...draft, name: draft.name || t('draft'), draft }))}
        onpick={({ draft }) => onresume(draft)}
      />
    </div>
  {/if}
</section>

<Dialog bind:open={importing} title={t('import.title')}>
  <SetupReader bind:files onpick={pick} onall={saveAll} />
</Dialog>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .row > :global(button.button) {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  .shelf {
    max-height: max(16rem, 100dvh - 16rem);
    margin-inline: -5px;
    padding: 5px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
</style>

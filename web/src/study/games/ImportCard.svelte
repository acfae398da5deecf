<!-- @component Opens files of games, picked or dropped, and says what came of it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { router } from '../../app/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { areBackups, deliver, receiveFiles } from '../files/drops.svelte';
  import FileButton from '../files/FileButton.svelte';
  import { MOST_IMPORTED } from './imported';
  import { Importer } from './importer.svelte';
  import { t } from './messages';
  import Paged from './Paged.svelte';

  const importer = new Importer();
  let card: HTMLElement;
  let gone = false;

  async function read(files: File[]): Promise<void> {
    if (areBackups(files)) return deliver('backup', files);
    card.scrollIntoView({ block: 'nearest' });
    if (!(await importer.read(files)) || gone) return;
    const { games, problems, setupFiles, unlisted } = importer;
    if (problems.length > 0 || unlisted > 0) return;
    if (games.length === 0 && setupFiles.length > 0) deliver('setups', setupFiles);
    else if (games.length === 1 && setupFiles.length === 0) await router.go(`/replay/${games[0].id}`);
  }

  receiveFiles('games', read);
  onDestroy(() => (gone = true));
</script>

<section class="card stack" bind:this={card}>
  <h2>{t('files')}</h2>
  <p class="muted small">{t('files.text')}</p>
  <FileButton multiple busy={importer.reading !== null} onfiles={read}>{t('files.open')}</FileButton>
  {#if importer.reading !== null}
    <Notice>{t('files.reading', { name: importer.reading })}</Notice>
  {:else if importer.games.length > 0}
    <Notice tone="good">{t('files.read', { count: importer.games.length })}</Notice>
  {/if}
  {#if importer.unlisted > 0}
    <Notice tone="warning">{t('files.full', { count: importer.unlisted, most: MOST_IMPORTED })}</Notice>
  {/if}
  {#if importer.setupFiles.length > 0}
    <Notice>
      {t('files.setups', { count: importer.setupFiles.length })}
      {#snippet actions()}
        <Button size="small" onclick={() => deliver('setups', importer.setupFiles)}>
          {t('files.workshop')}
        </Button>
      {/snippet}
    </Notice>
  {/if}
  {#if importer.problems.length > 0}
    <Notice tone="danger">
      <div class="stack">
        {t('files.failed')}
        <Paged items={importer.problems} size={5}>
          {#snippet item({ source, describe })}
            <p class="problem"><strong>{source}</strong> {describe()}</p>
          {/snippet}
        </Paged>
      </div>
    </Notice>
  {/if}
</section>

<style>
  section {
    border: 2px dashed var(--line-strong);
    background: none;
    box-shadow: none;
  }

  .problem {
    display: grid;
    margin-bottom: var(--space-2);
    font-size: var(--text-s);
  }
</style>

<!-- @component Opens files of games, picked or dropped, and says what came of it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { ApiError } from '../../api/client';
  import { router } from '../../app/router.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { deliver, receiveFiles } from '../files/drops.svelte';
  import FileButton from '../files/FileButton.svelte';
  import { upload } from '../files/upload';
  import { Importer } from './importer.svelte';
  import { t } from './messages';
  import Paged from './Paged.svelte';

  const importer = new Importer();
  let card: HTMLElement;
  let gone = false;

  /** Faulty ones count too, since only the setup reader can say what is wrong with them. */
  function holdsSetups(file: File): Promise<boolean> {
    return upload('/setups/read', file).then(
      () => true,
      (error) => error instanceof ApiError && /^(setup-|bad-stg)/.test(error.code),
    );
  }

  async function read(files: File[]): Promise<void> {
    card.scrollIntoView({ block: 'nearest' });
    if (!(await importer.read(files)) || gone) return;
    const { games, problems } = importer;
    if (games.length + problems.length !== 1) return;
    if (games.length === 1) return router.go(`/replay/${games[0].id}`);
    if (problems[0].code === 'unknown-format' && (await holdsSetups(files[0])) && !gone)
      deliver('setups', files);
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

<script lang="ts">
  import { describeError } from '../api/words';
  import { storageTrouble } from '../storage/stored.svelte';
  import { receiveFiles } from '../study/files/drops.svelte';
  import FileButton from '../study/files/FileButton.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { MOST_MEGABYTES, Refusal } from './file';
  import { loadEverything, type Loaded } from './load';
  import { t } from './messages';
  import { Progress } from './progress.svelte';

  const progress = new Progress();
  const queue: File[] = [];
  let busy = $state(false);
  let results: { name: string; outcome: Loaded | Refusal }[] = $state.raw([]);

  async function load(files: File[]): Promise<void> {
    queue.push(...files);
    if (busy) return;
    [busy, results] = [true, []];
    for (let file; (file = queue.shift());) {
      const outcome = await loadEverything(file, progress).catch((error) =>
        error instanceof Refusal ? error : new Refusal('damaged'),
      );
      results = [...results, { name: file.name, outcome }];
    }
    busy = false;
  }

  receiveFiles('backup', load);
</script>

{#snippet toGames()}
  <Button size="small" href="/">{t('loaded.play')}</Button>
  <Button size="small" href="/games">{t('loaded.games')}</Button>
{/snippet}

<section class="card stack">
  <h2>{t('load')}</h2>
  <p>{t('load.text')}</p>
  <div><FileButton {busy} onfiles={load}>{t('load.action')}</FileButton></div>
  {#if busy}
    <progress aria-label={t('load')} value={progress.done} max={progress.total || 1}></progress>
  {/if}
  {#each results as { name, outcome }, index (index)}
    {#if outcome instanceof Refusal}
      <Notice tone="danger">
        <strong>{name}</strong>
        {t(`refused.${outcome.reason}`, { most: MOST_MEGABYTES })}
      </Notice>
    {:else}
      {const { games, setups, copies, refused, staying, site, error } = $derived(outcome)}
      {#if error}
        <Notice tone="danger">{t('loaded.partly')} {describeError(error)}</Notice>
      {:else if storageTrouble.kind}
        <Notice tone="danger">{t('loaded.unkept')}</Notice>
      {:else if refused === 0}
        <Notice tone="good" actions={toGames}>{t('loaded', { games, setups })}</Notice>
      {/if}
      {#if refused > 0}
        <Notice tone="danger">
          {t('loaded.refused', { count: refused })}
          {#if games + setups > 0}{t('loaded.rest', { games, setups })}{/if}
        </Notice>
      {/if}
      {#if copies > 0}<Notice>{t('loaded.copies', { count: copies })}</Notice>{/if}
      {#if staying > 0}<Notice>{t('loaded.staying', { count: staying, site })}</Notice>{/if}
    {/if}
  {/each}
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>

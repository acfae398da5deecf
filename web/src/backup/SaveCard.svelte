<script lang="ts">
  import { onDestroy } from 'svelte';
  import Download from '~icons/lucide/download';
  import { member } from '../account/session.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from './messages';
  import { Progress } from './progress.svelte';
  import { noteSaved } from './reminder';
  import { saveEverything } from './save';

  const task = new Task();
  const progress = new Progress();
  let file: { url: string; name: string; games: number; staying: number; missing: number } | undefined =
    $state.raw();

  function dropFile(): void {
    if (file) URL.revokeObjectURL(file.url);
    file = undefined;
  }

  function save(): void {
    dropFile();
    void task.run(async () => {
      const { backup, missing } = await saveEverything(progress);
      const url = URL.createObjectURL(
        new Blob([JSON.stringify(backup, null, 1)], { type: 'application/json' }),
      );
      const name = `vaandel-${backup.saved_at.slice(0, 10)}.json`;
      const games = backup.games.length + backup.records.length;
      file = { url, name, games, staying: backup.staying.length, missing };
      Object.assign(document.createElement('a'), { href: url, download: name }).click();
      noteSaved();
    });
  }

  onDestroy(dropFile);
</script>

<section class="card stack">
  <h2>{t('save')}</h2>
  <p>{t('save.text')}</p>
  <p class="muted small">{t('save.private')}</p>
  <div>
    <Button kind="primary" icon={Download} busy={task.busy} onclick={save}>{t('save.action')}</Button>
  </div>
  {#if task.busy}
    <progress aria-label={t('save')} value={progress.done} max={progress.total || 1}></progress>
  {:else if file}
    <Notice tone="good">
      {t('saved', { count: file.games })}
      <!-- Also for a browser that starts no download so long after the click. -->
      <a href={file.url} download={file.name}>{file.name}</a>
    </Notice>
    {#if file.staying > 0}
      <Notice>{t('saved.staying', { count: file.staying, member: member() ? 'yes' : 'no' })}</Notice>
    {/if}
    {#if file.missing > 0}<Notice tone="warning">{t('saved.missing', { count: file.missing })}</Notice>{/if}
  {:else}
    <Failure error={task.error} onretry={save} />
  {/if}
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>

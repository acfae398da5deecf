<!-- @component Enters a pasted list or a spreadsheet, after showing what the server makes of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shownName } from '../../api/names';
  import type { NameImport } from '../../api/tournament-types';
  import FileButton from '../../study/files/FileButton.svelte';
  import { upload } from '../../study/files/upload';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { toast } from '../../ui/notify.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import Sheet from '../Sheet.svelte';
  import { describeAmbiguity } from '../words';

  const TYPING_MS = 400;
  const SAMPLES = 3;

  let { feed, initial, onclose }: { feed: Feed; initial: File | string; onclose: () => void } = $props();

  let list: File | string = $state.raw(untrack(() => initial));
  /** Left to the server until the organiser says otherwise. */
  let chosen: { columns?: number[]; skip?: number } = $state.raw({});
  let preview: NameImport | undefined = $state.raw();
  let error: unknown = $state.raw(null);
  /** Whether the preview is of the list and the choices as they are now. */
  let current = $state(false);

  const columns = $derived(chosen.columns ?? preview?.columns ?? []);
  const skip = $derived(chosen.skip ?? preview?.skip ?? 0);
  const width = $derived(Math.max(0, ...(preview?.rows ?? []).map((row) => row.length)));
  const added = $derived(columns.length > 0 && !error ? (preview?.added ?? []) : []);
  const query = $derived(
    [
      chosen.columns?.length && `columns=${chosen.columns}`,
      typeof chosen.skip === 'number' && `skip=${chosen.skip}`,
    ]
      .filter(Boolean)
      .join('&'),
  );

  function use(next: File | string): void {
    list = next;
    chosen = {};
  }

  /** The order of ticking is the order of the name's parts. */
  function tick(column: number, on: boolean): void {
    chosen = { ...chosen, columns: on ? [...columns, column] : columns.filter((other) => other !== column) };
  }

  function sampleOf(column: number): string {
    const cells = (preview?.rows ?? []).map((row) => row[column - 1]).filter(Boolean);
    return cells.slice(0, SAMPLES).join(' · ');
  }

  function describeSkipped({ reason, line, name }: NameImport['skipped'][number]): string {
    return t(`skipped.${reason}`, { line, name: shownName(name) });
  }

  async function enter(): Promise<void> {
    const [count, skipped] = [added.length, preview?.skipped ?? []];
    await feed.write('POST', `/players/import?${query}`, list);
    // On a phone the preview's warnings lie below the fold.
    const shown = skipped.slice(0, SAMPLES).map(describeSkipped);
    const more = skipped.length > SAMPLES ? [t('import.more', { count: skipped.length - SAMPLES })] : [];
    toast(
      [t('import.done', { count }), ...shown, ...more].join(' '),
      skipped.length > 0 ? 'warning' : 'good',
    );
  }

  $effect(() => {
    // Trying again makes the same choices anew.
    void chosen;
    const [body, path] = [list, `${feed.path}/players/import?preview=true&${query}`];
    current = false;
    if (typeof body === 'string' && !body.trim()) {
      [preview, error] = [undefined, null];
      return;
    }
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const reply = await upload<NameImport>(path, body);
        if (wanted) [preview, error, current] = [reply, null, true];
      } catch (failure) {
        if (wanted) error = failure;
      }
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });
</script>

<Sheet
  title={t('import.title')}
  action={t('import.add', { count: added.length })}
  disabled={!current || added.length === 0}
  onsubmit={enter}
  {onclose}
>
  {#if typeof list === 'string'}
    <TextField label={t('import.text')} rows={5} bind:value={() => list as string, use} />
  {/if}
  <div class="row">
    <FileButton onfiles={([file]) => use(file)}>{t('import.file')}</FileButton>
    <span class="muted small">{typeof list === 'string' ? t('import.formats') : list.name}</span>
  </div>
  <Failure {error} onretry={() => use(list)} />

  {#if preview && !error && columns.length === 0}
    <Notice tone="warning">
      {preview.ambiguity && describeAmbiguity(preview.ambiguity)}
      {t('import.unclear')}
    </Notice>
  {/if}
  {#if width > 1 || (preview && columns.length === 0)}
    <fieldset>
      <legend class="eyebrow">{t('import.columns')}</legend>
      {#each { length: width }, index}
        {#if sampleOf(index + 1)}
          <label class="tick">
            <input
              type="checkbox"
              checked={columns.includes(index + 1)}
              onchange={(event) => tick(index + 1, event.currentTarget.checked)}
            />
            {sampleOf(index + 1)}
          </label>
        {/if}
      {/each}
    </fieldset>
  {/if}
  {#if preview && (width > 1 || preview.skip > 0 || typeof list !== 'string' || 'skip' in chosen)}
    <Stepper
      label={t('import.skip')}
      min={0}
      max={preview.rows.length}
      bind:value={() => skip, (skip) => (chosen = { ...chosen, skip })}
    />
  {/if}

  {#if preview && !error && columns.length > 0}
    {#if preview.skipped.length > 0}
      <Notice tone="warning">
        <ul class="plain-list">
          {#each preview.skipped as skipped (skipped)}
            <li>{describeSkipped(skipped)}</li>
          {/each}
        </ul>
      </Notice>
    {/if}
    {#if added.length > 0}<Notice tone="good">{added.map(shownName).join(' · ')}</Notice>{/if}
  {/if}
</Sheet>

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>

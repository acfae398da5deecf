<!-- @component Reads setups from typed text or files, and asks when there is a choice to make. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Side, Variant } from '../../board/types';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { Task } from '../../ui/task.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { describeFault, describeReadError } from '../faults/words';
  import FileButton from '../files/FileButton.svelte';
  import { readSetups, type Found } from './exchange';
  import { t } from './messages';
  import type { NamedSetup } from './saved';
  import SetupShelf from './SetupShelf.svelte';

  interface Props {
    /** The only army that will do. */
    variant?: Variant;
    side?: Side;
    /** Read at once, and cleared. */
    files?: File[];
    onpick: (picked: NamedSetup) => void;
    onall?: (all: NamedSetup[]) => void;
  }

  let { variant, side, files = $bindable([]), onpick, onall }: Props = $props();

  const reading = new Task();
  let text = $state('');
  let found: Found | null = $state.raw(null);
  /** The chosen setup, while the player is asked which way round it is meant. */
  let doubtful: Found['setups'][number] | null = $state.raw(null);

  const fitting = $derived.by(
    () => found?.setups.filter((read) => !variant || read.variant === variant) ?? [],
  );

  async function read(sources: (File | string)[]): Promise<void> {
    found = doubtful = null;
    await reading.run(async () => (found = await readSetups(sources)));
    // With more than one source, the player must first see what became of the others.
    if (fitting.length === 1 && sources.length === 1) choose(fitting[0]);
  }

  function choose(chosen: Found['setups'][number]): void {
    if (chosen.turned_round) doubtful = chosen;
    else onpick(chosen);
  }

  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    const given = files;
    if (given.length === 0) return;
    files = [];
    untrack(() => void read(given));
  });
</script>

<div class="stack">
  <TextField label={t('read.label')} rows={4} bind:value={text} autocapitalize="off" />
  <p class="muted small">{t('read.help')}</p>
  <div class="row">
    <Button
      kind="primary"
      busy={reading.busy}
      disabled={!text.trim() && !reading.busy}
      onclick={() => read([text])}
    >
      {t('read')}
    </Button>
    <FileButton multiple onfiles={read}>{t('read.file')}</FileButton>
  </div>

  {#each found?.failures ?? [] as { name, error }, index (index)}
    <div class="failure" {@attach reveal}>
      <Notice tone="danger">
        {#if name}<strong>{name}</strong>{/if}
        {describeReadError(error)}
      </Notice>
    </div>
  {/each}
  {#if doubtful}
    {const asked = $derived(doubtful)}
    <div class="stack" {@attach reveal}>
      <Notice tone="warning">{t('read.turned')}</Notice>
      <SetupShelf
        setups={[
          { ...asked, name: t('read.as-written') },
          { ...asked, name: t('read.turned-round'), setup: asked.turned_round ?? asked.setup },
        ]}
        {side}
        onpick={({ setup }) => onpick({ ...asked, setup })}
      />
    </div>
  {/if}
  {#if found && fitting.length > (doubtful ? 1 : 0)}
    {const cut = $derived(found.total > found.setups.length)}
    {const turned = $derived(fitting.filter((read) => read.turned_round).length)}
    <div class="stack" {@attach reveal}>
      <Notice tone="good">
        {t('read.found', { total: cut ? found.total : fitting.length })}
        {#if cut}{t('read.first', { count: fitting.length })}{/if}
      </Notice>
      {#if turned > 0}<Notice tone="warning">{t('read.turned.some', { count: turned })}</Notice>{/if}
      {#if onall && fitting.length > 1}
        <Button onclick={() => onall(fitting)}>{t('read.save-all', { count: fitting.length })}</Button>
      {/if}
    </div>
    <SetupShelf setups={fitting} {side} onpick={choose} />
  {:else if found?.setups.length && variant && fitting.length === 0}
    {const params = $derived({ expected: variant, found: found.setups[0].variant })}
    <div {@attach reveal}>
      <Notice tone="danger">{describeFault({ code: 'setup-variant', params })}</Notice>
    </div>
  {/if}
</div>

<style>
  .failure strong {
    display: block;
    overflow-wrap: anywhere;
  }
</style>

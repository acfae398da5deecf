<!-- @component Reads setups from typed text or a file, and asks when there is a choice to make. -->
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
    file?: File | null;
    onpick: (picked: NamedSetup) => void;
    onall?: (all: NamedSetup[]) => void;
  }

  let { variant, side, file = $bindable(null), onpick, onall }: Props = $props();

  const reading = new Task();
  let text = $state('');
  let found: Found | null = $state.raw(null);

  const fitting = $derived.by(
    () => found?.setups.filter((read) => !variant || read.variant === variant) ?? [],
  );

  async function read(source: Blob | string): Promise<void> {
    found = null;
    await reading.run(async () => (found = await readSetups(source)));
    if (fitting.length === 1 && !fitting[0].turned_round) onpick(fitting[0]);
  }

  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    const given = file;
    if (!given) return;
    file = null;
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
      onclick={() => read(text)}
    >
      {t('read')}
    </Button>
    <FileButton onfiles={([picked]) => read(picked)}>{t('read.file')}</FileButton>
  </div>

  {#if reading.error && !reading.busy}
    <div {@attach reveal}><Notice tone="danger">{describeReadError(reading.error)}</Notice></div>
  {:else if found && variant && fitting.length === 0}
    {const params = $derived({ expected: variant, found: found.setups[0].variant })}
    <div {@attach reveal}>
      <Notice tone="danger">{describeFault({ code: 'setup-variant', params })}</Notice>
    </div>
  {:else if fitting.length === 1 && fitting[0].turned_round}
    {const [only] = $derived(fitting)}
    <div class="stack" {@attach reveal}>
      <Notice tone="warning">{t('read.turned')}</Notice>
      <SetupShelf
        setups={[
          { ...only, name: t('read.as-written') },
          { ...only, name: t('read.turned-round'), setup: only.turned_round ?? only.setup },
        ]}
        {side}
        onpick={({ setup }) => onpick({ ...only, setup })}
      />
    </div>
  {:else if found && fitting.length > 1}
    {const cut = $derived(found.total > found.setups.length)}
    <div class="stack" {@attach reveal}>
      <Notice tone="good">
        {t('read.found', { total: cut ? found.total : fitting.length })}
        {#if cut}{t('read.first', { count: fitting.length })}{/if}
      </Notice>
      {#if onall}
        <Button onclick={() => onall(fitting)}>{t('read.save-all', { count: fitting.length })}</Button>
      {/if}
    </div>
    <SetupShelf setups={fitting} {side} {onpick} />
  {/if}
</div>

<!-- @component A button for a game's setup screen: pick a saved setup, save this one, or read one from text or a file. -->
<script lang="ts">
  import Bookmark from '~icons/lucide/bookmark';
  import Save from '~icons/lucide/save';
  import type { Side, Variant } from '../../board/types';
  import { variantName } from '../../board/words';
  import { unplaced, type Setup } from '../../setup/setup';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { receiveFiles } from '../files/drops.svelte';
  import { showBoard } from '../showBoard';
  import { t } from './messages';
  import { savedSetups, saveSetup, type NamedSetup } from './saved';
  import SetupReader from './SetupReader.svelte';
  import SetupShelf from './SetupShelf.svelte';

  interface Props {
    variant: Variant;
    side: Side;
    setup: Setup;
    /** The ids of saved setups that are another player's secret. */
    hidden?: ReadonlySet<string>;
  }

  let { variant, side, setup = $bindable(), hidden }: Props = $props();

  let open = $state(false);
  let files: File[] = $state.raw([]);

  const fitting = $derived(
    savedSetups().filter((saved) => saved.variant === variant && !hidden?.has(saved.id)),
  );
  const current = $derived(fitting.find((saved) => saved.setup === setup));

  function pick(picked: NamedSetup): void {
    setup = picked.setup;
    open = false;
    void showBoard();
  }

  receiveFiles('setups', (dropped) => {
    files = dropped;
    open = true;
  });
</script>

<Button size="small" icon={Bookmark} onclick={() => (open = true)}>{t('picker')}</Button>

<Dialog bind:open title={t('picker')}>
  {#if fitting.length > 0}
    <SetupShelf setups={fitting} {side} {current} onpick={pick} />
  {:else}
    <p class="muted">{t('picker.none', { variant: variantName(variant) })}</p>
  {/if}
  {#if !current && unplaced(setup, variant).length === 0}
    <Button icon={Save} onclick={() => (open = !saveSetup({ name: '', variant, setup }))}>
      {t('picker.keep')}
    </Button>
  {/if}
  <SetupReader {variant} {side} bind:files onpick={pick} />
</Dialog>

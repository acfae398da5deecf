<!-- @component Building setups with no game open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { VARIANTS } from '../../board/ranks';
  import type { Square } from '../../board/types';
  import { variantName } from '../../board/words';
  import { isPlayable } from '../../setup/setup';
  import SetupEditor from '../../setup/SetupEditor.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { showBoard } from '../showBoard';
  import { Bench } from './bench.svelte';
  import { Inspection } from './inspection.svelte';
  import Library from './Library.svelte';
  import { t } from './messages';
  import SaveForm from './SaveForm.svelte';
  import SpotNumber from './SpotNumber.svelte';
  import SetupTrial from './SetupTrial.svelte';
  import Weaknesses from './Weaknesses.svelte';

  /** Held upright, the screen has better uses for its height than the enemy's empty half. */
  const upright = new MediaQuery('orientation: portrait');
  const bench = new Bench();
  const { setup, variant } = $derived(bench.draft);
  const inspection = new Inspection(() => (bench.complete ? setup : null));

  /** What the player asked for, while we ask whether their changes may go. */
  let pending: (() => void) | null = $state.raw(null);
  /** Raised to put the choice of army back when the player thinks better of it. */
  let refusals = $state(0);

  function leaveFor(next: () => void): void {
    const leave = (): void => {
      next();
      void showBoard();
    };
    if (bench.edited) pending = leave;
    else leave();
  }

  function closeQuestion(): void {
    if (pending) refusals++;
    pending = null;
  }

  function describe(square: Square): string | undefined {
    const numbers = inspection.at(square).map(({ number }) => number);
    return numbers.length > 0 ? t('weak.square', { numbers: numbers.join(', ') }) : undefined;
  }

  onMount(() => {
    if (bench.blank) void bench.suggest();
  });
</script>

<SetupEditor
  title={t('title')}
  {variant}
  bind:setup={bench.draft.setup}
  onsuggest={() => bench.suggest()}
  loading={bench.blank && !bench.suggesting.error}
  {describe}
  area={['a1', upright.current ? 'j6' : 'j10']}
>
  {#snippet overlay(square)}
    {const spots = $derived(inspection.at(square))}
    {#if spots.length > 0}
      <div class="spot">
        {#each spots as { number, weakness } (number)}<SpotNumber
            {number}
            severity={weakness.severity}
          />{/each}
      </div>
    {/if}
  {/snippet}

  {#snippet lead()}
    {#key refusals}
      <Choice
        label={t('army')}
        hideLabel
        bind:value={() => variant, (next) => leaveFor(() => bench.begin(next))}
        options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
      />
    {/key}
  {/snippet}

  {#snippet action()}
    <Failure error={bench.suggesting.error} onretry={() => bench.suggest()} />
    <SaveForm {bench} />
  {/snippet}

  <Weaknesses {inspection} complete={bench.complete} />
  {#key setup}<SetupTrial {setup} playable={isPlayable(setup, variant)} />{/key}

  {#snippet aside()}
    <Library
      current={bench.source}
      onopen={(other) => leaveFor(() => bench.open(other))}
      onresume={(draft) => leaveFor(() => bench.resume(draft))}
      onnew={() => leaveFor(() => bench.begin(variant))}
    />
  {/snippet}
</SetupEditor>

<Confirm
  bind:open={() => pending !== null, (open) => open || closeQuestion()}
  title={t('discard.title')}
  text={t('discard.text')}
  action={t('discard')}
  onconfirm={() => pending?.()}
/>

<style>
  .spot {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: start;
    justify-content: end;
    border: max(2px, 0.45cqw) solid #ffd451;
    border-radius: 18%;
    box-shadow: 0 0 0 1px #221a05;
    font-size: max(9px, 2.1cqw);
  }

  .spot > :global(span) {
    translate: 35% -35%;
  }
</style>

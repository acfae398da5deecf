<!-- @component One puzzle on the board. -->
<script lang="ts">
  import { onDestroy, onMount, tick } from 'svelte';
  import Link from '~icons/lucide/link';
  import List from '~icons/lucide/list';
  import Skip from '~icons/lucide/skip-forward';
  import { router } from '../app/router.svelte';
  import Board from '../board/Board.svelte';
  import { endsOf } from '../board/geometry';
  import PieceInfo from '../board/PieceInfo.svelte';
  import type { Square } from '../board/types';
  import ShareLink from '../game/ShareLink.svelte';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { announce } from '../ui/notify.svelte';
  import { HINT_STEPS, type Attempt } from './attempt.svelte';
  import Brief from './Brief.svelte';
  import { t } from './messages';
  import { addressOf } from './order';
  import Verdict from './Verdict.svelte';
  import { describeGoal } from './words';

  let { attempt }: { attempt: Attempt } = $props();

  let boardElement: Board | undefined = $state();
  let selected: Square | null = $state(null);
  let sharing = $state(false);

  const { stage, start, hint, hintStep } = $derived(attempt);
  const theme = $derived(router.url.searchParams.get('theme'));
  const onward = $derived(addressOf('next', { after: attempt.id, theme }));
  const marked = $derived(stage.pieces.find(({ id }) => id === start.target)?.square);
  const hinted = $derived(hint && attempt.ready && hintStep > 1 ? endsOf(hint.move)[0] : undefined);

  async function resume(): Promise<void> {
    selected = null;
    await tick();
    const [mine] = attempt.legal.map((move) => endsOf(move)[0]);
    boardElement?.focus(hinted ?? marked ?? mine);
  }

  onMount(() => {
    announce(describeGoal(start));
    // With no keyboard to start from it, the focus ring would pass for a hint.
    if (!matchMedia('(pointer: coarse)').matches) void resume();
  });
  onDestroy(() => attempt.close());
</script>

<svelte:window onpointerdown={() => stage.skip()} onkeydowncapture={() => stage.skip()} />

<BoardLayout title={t('puzzle', { id: attempt.id })}>
  {#snippet lead()}<Brief {start} view={stage.view} />{/snippet}

  {#snippet board()}
    <div aria-busy={attempt.busy} data-testid="exercise">
      <Board
        bind:this={boardElement}
        bind:selected
        pieces={stage.pieces}
        movable={attempt.state.status === 'playing' ? 'red' : null}
        moves={attempt.legal}
        lastMove={stage.lastMove}
        fight={stage.fight}
        arrows={hint && hinted && hintStep === HINT_STEPS ? [{ move: hint.move }] : []}
        describe={(square) => (square === marked ? t('marked') : undefined)}
        onmove={(move) => attempt.try(move)}
        onrefuse={(move) => attempt.try(move)}
      >
        {#snippet overlay(square)}
          {#if square === marked}<span class="mark"></span>{/if}
          {#if square === hinted}<span class="hinted"></span>{/if}
        {/snippet}
      </Board>
    </div>
  {/snippet}

  <Verdict {attempt} {onward} onresume={resume} />

  {#snippet aside()}
    <PieceInfo piece={stage.pieces.find(({ square }) => square === selected)} idle={t('info')} />
    <p class="muted small">
      {t('terms')}
      {#if start.goal.startsWith('keep')}{t('terms.keep', { limit: start.limit })}{/if}
    </p>
    <div class="row">
      <Button kind="quiet" icon={Skip} href={onward}>{t('skip')}</Button>
      <Button kind="quiet" icon={Link} onclick={() => (sharing = true)}>{t('share')}</Button>
      <Button kind="quiet" icon={List} href="/puzzles">{t('all')}</Button>
    </div>
  {/snippet}
</BoardLayout>

<Dialog bind:open={sharing} title={t('share')}>
  <ShareLink path={addressOf(attempt.id)} text={t('share.text')} />
</Dialog>

<style>
  span {
    position: absolute;
    inset: -21%;
    border-radius: 50%;
  }

  .mark {
    border: max(3px, 0.6cqw) solid #ffd451;
    box-shadow:
      0 0 0 1.5px #221a05,
      inset 0 0 0 1.5px #221a05;
  }

  .hinted {
    inset: -4%;
    border: max(3px, 0.6cqw) dashed #ffd451;
    border-radius: 20%;
    box-shadow: 0 0 0 1.5px #221a05;
  }
</style>

<!-- @component Setting up any position: the pieces of both sides, what is known of them, the turn and the rules. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Flip from '~icons/lucide/arrow-down-up';
  import Check from '~icons/lucide/check';
  import Eraser from '~icons/lucide/eraser';
  import Folder from '~icons/lucide/folder-open';
  import Undo from '~icons/lucide/undo-2';
  import { request } from '../api/client';
  import { PRESETS } from '../api/rules';
  import type { AnalysisBoard, RuleSettings } from '../api/types';
  import { describeEnding } from '../api/words';
  import Board from '../board/Board.svelte';
  import { endsOf } from '../board/geometry';
  import RankPicker from '../board/RankPicker.svelte';
  import { RANKS } from '../board/ranks';
  import type { Rank, Side, Square } from '../board/types';
  import { sideName } from '../board/words';
  import { rulesText } from '../home/choices';
  import { t as homeText } from '../home/messages';
  import { t as setupText } from '../setup/messages';
  import { describeFault } from '../study/faults/words';
  import { t as replayText } from '../study/replay/messages';
  import { showBoard } from '../study/showBoard';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { DOUBLE_TAP_MS } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toast } from '../ui/notify.svelte';
  import { Task } from '../ui/task.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import type { Desk } from './desk.svelte';
  import { Draft } from './draft.svelte';
  import Heading from './Heading.svelte';
  import { t } from './messages';
  import OpenDialog from './OpenDialog.svelte';
  import PieceMarks from './PieceMarks.svelte';
  import { faultsOf, SIDES, spare, writePosition, type Position } from './position';

  let { desk, flipped = $bindable() }: { desk: Desk; flipped: boolean } = $props();

  const draft = untrack(() => new Draft(desk));
  const checking = new Task();
  const textOf = (custom: RuleSettings): string => rulesText({ rules: 'custom', custom });
  /** House rules are on offer only when the position came with them. */
  const ruleSets = untrack(() => {
    const all = [
      ['basic', PRESETS.basic],
      ['tournament', PRESETS.tournament],
      ['custom', desk.analysis.rules],
    ] as const;
    return all.filter(
      ([, rules], index) => all.findIndex(([, it]) => textOf(it) === textOf(rules)) === index,
    );
  });

  let boardElement: Board | undefined = $state();
  let selected: Square | null = $state(null);
  let side: Side = $state('red');
  let rank: Rank = $state(untrack(() => (draft.position.pieces.length > 0 ? '2' : 'F')));
  let opening = $state(false);
  /** A position in which the server found the game to be over, and why. */
  let over = $state.raw<{ position: Position; reason: string }>();
  let lastPut = { square: '', time: -Infinity };

  const { position } = $derived(draft);
  const picked = $derived(draft.at(selected));
  const faults = $derived(faultsOf(position));
  const reasons = $derived(
    over?.position === position ? [over.reason] : [...new Set(faults.map(describeFault))],
  );
  const tray = $derived(
    RANKS.flatMap((rank) => Array<Rank>(Math.max(0, spare(position, side, rank))).fill(rank)),
  );

  function ontap(square: Square): boolean {
    if (square === lastPut.square && performance.now() - lastPut.time < DOUBLE_TAP_MS) return true;
    if (draft.at(square)) {
      selected = square === selected ? null : square;
      return true;
    }
    if (picked) draft.move(picked.square, square);
    else draft.place(side, rank, square);
    [selected, lastPut] = [null, { square, time: performance.now() }];
    return true;
  }

  function onkeydown({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const piece = draft.at((target as HTMLElement).dataset?.square ?? null);
    if (!piece || altKey || ctrlKey || metaKey) return;
    if (key === 'Delete' || key === 'Backspace') draft.remove(piece);
    else if (key.toLowerCase() === 'm') draft.mark(piece, { moved: !piece.moved });
    else if (key.toLowerCase() === 's') draft.mark(piece, { seen: !piece.seen });
  }

  function letGo(): void {
    boardElement?.focus(selected ?? undefined);
    selected = null;
  }

  function finish(): void {
    if (faults.length > 0) return toast(reasons.join(' '), 'warning');
    const [asked, opened] = [desk.analysis, desk.opened];
    const body = { position: writePosition(position), rules: textOf(asked.rules) };
    void checking.run(async () => {
      const { result, ending } = await request<AnalysisBoard>('POST', '/analysis/board', { body });
      if (desk.analysis !== asked || desk.opened !== opened || !boardElement) return;
      if (!result || !ending) return (desk.finishEditing(), showBoard());
      over = { position, reason: t('edit.over', { reason: describeEnding(result, ending) }) };
      toast(over.reason, 'warning');
    });
  }

  onMount(() => boardElement?.focus());
</script>

<svelte:window {onkeydown} />

{#snippet overlay(square: Square)}
  {#if faults.some(({ params }) => params.square === square)}<div class="fault"></div>{/if}
{/snippet}

<BoardLayout title={t('title')}>
  {#snippet lead()}
    <Heading side={position.turn} title={t('edit.title')} text={t('title')}>
      <Button size="small" kind="primary" icon={Check} busy={checking.busy} onclick={finish}>
        {t('edit.finish')}
      </Button>
    </Heading>
    <Failure error={checking.error} onretry={finish} />
  {/snippet}

  {#snippet board()}
    {#key flipped}
      <!-- The board is offered no moves, so it reports every drag as refused. -->
      <Board
        bind:this={boardElement}
        bind:selected
        pieces={position.pieces}
        bottom={flipped ? 'blue' : 'red'}
        movable="both"
        {overlay}
        {ontap}
        onrefuse={(move) => draft.move(...endsOf(move))}
      />
    {/key}
  {/snippet}

  <div class="card stack tools">
    {#if picked}
      <PieceMarks {draft} piece={picked} onclose={letGo} />
    {:else}
      <Choice
        label={t('edit.side')}
        hideLabel
        bind:value={side}
        options={SIDES.map((value) => ({ value, label: t('edit.pieces', { side: value }) }))}
      />
      <RankPicker
        label={setupText('tray')}
        {side}
        offered={RANKS}
        ranks={tray}
        chosen={rank}
        onchoose={(chosen) => ((rank = chosen), boardElement?.focus())}
      />
    {/if}
  </div>
  <p class="muted small help">{t(picked ? 'edit.help.picked' : 'edit.help')}</p>
  {#if reasons.length > 0}
    <Notice tone="warning">
      <ul class="plain-list" data-testid="faults">
        {#each reasons as reason (reason)}<li>{reason}</li>{/each}
      </ul>
    </Notice>
  {/if}
  <Toolbar>
    <Button icon={Undo} disabled={!draft.canUndo} onclick={() => draft.undo()}>{setupText('undo')}</Button>
    <Button icon={Eraser} onclick={() => position.pieces.length > 0 && draft.set({ pieces: [] })}>
      {setupText('clear')}
    </Button>
    <Button icon={Flip} onclick={() => (flipped = !flipped)}>{replayText('flip')}</Button>
    <Button icon={Folder} onclick={() => (opening = true)}>{t('open')}</Button>
  </Toolbar>
  <Choice
    label={t('edit.turn')}
    bind:value={() => position.turn, (turn) => draft.set({ turn })}
    options={SIDES.map((value) => ({ value, label: sideName(value) }))}
  />
  <Choice
    label={t('edit.rules')}
    bind:value={
      () => ruleSets.findIndex(([, rules]) => textOf(rules) === textOf(desk.analysis.rules)),
      (index) => desk.change({ rules: ruleSets[index][1] })
    }
    options={ruleSets.map(([name], value) => ({ value, label: homeText(`rules.${name}`) }))}
  />
  {#if desk.before}
    {const before = $derived(desk.before)}
    <Button size="small" kind="quiet" onclick={() => (desk.open(before), showBoard())}>
      {t('edit.cancel')}
    </Button>
  {/if}
  <p class="muted small help keys">{t('edit.keys')}</p>
</BoardLayout>

<OpenDialog bind:open={opening} {desk} />

<style>
  .tools {
    --gap: var(--space-1);
    min-height: 10.9rem;
    padding: var(--space-2) var(--space-3);
    line-height: 1.2;
  }

  .help {
    padding-inline: var(--space-1);
    line-height: 1.3;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  .fault {
    position: absolute;
    inset: 1%;
    border: max(2.5px, 0.55cqw) dashed #fff;
    border-radius: 20%;
    box-shadow: 0 0 0 2px #a6271a;
  }
</style>

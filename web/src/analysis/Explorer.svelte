<!-- @component Moving both sides from a position, with the computer's view of it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Flame from '~icons/lucide/flame';
  import Folder from '~icons/lucide/folder-open';
  import Link from '~icons/lucide/link';
  import Pencil from '~icons/lucide/pencil';
  import Swords from '~icons/lucide/swords';
  import type { Beliefs, Perspective } from '../api/coach-types';
  import type { Advice } from '../api/types';
  import { describeEnding, describeResult } from '../api/words';
  import Board from '../board/Board.svelte';
  import Graveyard from '../board/Graveyard.svelte';
  import MoveList from '../board/MoveList.svelte';
  import PieceInfo from '../board/PieceInfo.svelte';
  import { opponentOf, type Side, type Square } from '../board/types';
  import { sideName } from '../board/words';
  import { describePlay } from '../game/words';
  import { percent } from '../i18n/format';
  import BeliefChart from '../study/replay/BeliefChart.svelte';
  import Controls from '../study/replay/Controls.svelte';
  import Heat from '../study/replay/Heat.svelte';
  import { t as replayText } from '../study/replay/messages';
  import PlayOn from '../study/replay/PlayOn.svelte';
  import { showBoard } from '../study/showBoard';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Failure from '../ui/Failure.svelte';
  import { announce, clearAnnouncements } from '../ui/notify.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import AdviceCard from './AdviceCard.svelte';
  import { Asker } from './asker.svelte';
  import type { Desk } from './desk.svelte';
  import Heading from './Heading.svelte';
  import LineList from './LineList.svelte';
  import { withoutLine } from './lines';
  import { t } from './messages';
  import OpenDialog from './OpenDialog.svelte';
  import { SIDES, type Placed, type Position } from './position';
  import ShareDialog from './ShareDialog.svelte';
  import { Walk } from './walk.svelte';

  let { desk, flipped = $bindable() }: { desk: Desk; flipped: boolean } = $props();

  const walk = untrack(() => new Walk(desk));
  const open = $state({ playOn: false, share: false, other: false });

  let boardElement: Board | undefined = $state();
  let selected: Square | null = $state(null);
  let heat = $state(false);
  let pointed = $state(0);

  const { analysis } = $derived(desk);
  const { perspective } = $derived(analysis);
  const current = $derived(walk.board.reply);
  const turn = $derived(walk.moverAfter(walk.ply));
  const side = $derived(perspective === 'all' ? turn : perspective);
  const bottom: Side = $derived(flipped === (perspective === 'blue') ? 'red' : 'blue');
  const pieces = $derived(
    walk.pieces.map((piece) => {
      const own = perspective === 'all' || perspective === piece.side;
      const hidden = !piece.seen;
      const rank = own || piece.seen ? piece.rank : null;
      return { ...piece, hidden, rank, moved: hidden && piece.moved, seen: own && piece.seen };
    }),
  );
  const picked = $derived(pieces.find((piece) => piece.square === selected));
  /** The position on show, as a new start. The board has every rank. */
  const now: Position = $derived(
    walk.shown
      ? { pieces: walk.shown.pieces as Placed[], turn: walk.moverAfter(walk.shown.moves.length) }
      : analysis.position,
  );
  const last = $derived(current?.moves.at(-1));
  const ending = $derived(
    current?.result && current.ending && describeEnding(current.result, current.ending),
  );
  const headline = $derived(
    current?.result ? describeResult(current.result) : t('turn', { side: sideName(turn) }),
  );

  const advice = new Asker<Advice>('advice', () =>
    analysis.advice && current ? { ...walk.ask(), side } : null,
  );
  /** By the side whose pieces they guess at. */
  const [red, blue] = SIDES.map(
    (owner) =>
      new Asker<Beliefs>('beliefs', () =>
        heat || (picked?.hidden && picked.side === owner) ? { ...walk.ask(), side: opponentOf(owner) } : null,
      ),
  );
  const flagChances = $derived(heat ? { ...red.reply?.flag, ...blue.reply?.flag } : {});
  const advised = $derived(advice.reply?.moves[pointed]?.move);

  /** An enemy that the selected piece cannot attack is looked at instead. */
  function ontap(square: Square): boolean {
    const moves = [...(current?.legal ?? []), ...(current?.refused ?? []).map(({ move }) => move)];
    const looks = selected !== square && !moves.includes(`${selected}-${square}`);
    if (!looks || !pieces.some((piece) => piece.square === square && piece.side !== turn)) return false;
    selected = square;
    return true;
  }

  function look(perspective: Perspective): void {
    clearAnnouncements();
    desk.change({ perspective });
  }

  function describeHeat(square: Square): string | undefined {
    return flagChances[square]
      ? replayText('heat.square', { chance: percent(flagChances[square]) })
      : undefined;
  }

  onMount(() => {
    if (desk.opened > 1 || desk.before) boardElement?.focus();
  });

  const place = $derived(`${analysis.line} ${analysis.ply}`);
  $effect.pre(() => {
    void place;
    selected = null;
  });

  $effect(() => {
    if (open.playOn || open.share || open.other) untrack(() => walk.pause());
  });

  $effect(() => {
    if (ending) announce(`${headline}. ${ending}`);
  });
</script>

{#snippet overlay(square: Square)}
  {#if flagChances[square]}<Heat chance={flagChances[square]} all={flagChances} />{/if}
{/snippet}

<BoardLayout title={t('title')}>
  {#snippet lead()}
    <Heading
      side={current?.result && current.result !== 'draw' ? current.result : turn}
      title={headline}
      text={t('title')}
    >
      <Button size="small" icon={Pencil} onclick={() => desk.edit(now)}>{t('edit')}</Button>
    </Heading>
  {/snippet}

  {#snippet board()}
    {#key bottom}
      <Board
        bind:this={boardElement}
        bind:selected
        {pieces}
        {bottom}
        {overlay}
        {ontap}
        describe={describeHeat}
        movable={current?.turn}
        moves={current?.legal}
        lastMove={walk.line[walk.ply - 1]}
        arrows={advised ? [{ move: advised, tone: advice.reply?.to_move ? 'hint' : 'bad' }] : []}
        onmove={(move) => walk.move(move)}
        onrefuse={(move) => walk.explain(move)}
      />
    {/key}
  {/snippet}

  <Failure error={walk.board.error} onretry={() => walk.board.retry()} />
  <Controls cursor={walk} onflip={() => (flipped = !flipped)} />
  <div class={['insight', { asked: picked?.hidden }]}>
    <AdviceCard
      bind:on={() => analysis.advice, (advice) => desk.change({ advice })}
      bind:pointed
      {side}
      {pieces}
      asker={advice}
      onplay={(move) => walk.move(move)}
    />
    <div class="note">
      {#if picked?.hidden}
        {const guesses = $derived({ red, blue }[picked.side])}
        <div class="beliefs stack" data-testid="beliefs">
          <BeliefChart
            piece={picked}
            beliefs={guesses.reply?.beliefs[picked.square]}
            ranks={(walk.shown?.graveyard[picked.side] ?? []).map(({ rank }) => rank)}
          />
        </div>
      {:else}
        <PieceInfo piece={picked} idle={ending ?? (last ? describePlay(last) : t('help'))} />
      {/if}
    </div>
  </div>
  <Failure error={red.error ?? blue.error} onretry={() => (red.retry(), blue.retry())} />
  <Choice
    label={replayText('perspective')}
    hideLabel
    bind:value={() => perspective, look}
    options={[
      ...SIDES.map((value) => ({ value, label: replayText('perspective.side', { side: sideName(value) }) })),
      { value: 'all', label: replayText('perspective.all') },
    ]}
  />
  {#if analysis.lines.length > 1}
    <LineList
      {analysis}
      onpick={(line, ply) => (walk.go(ply, line), showBoard())}
      ondrop={(line) => (clearAnnouncements(), desk.change(withoutLine(analysis, line)))}
    />
  {/if}
  <div class="moves">
    <MoveList
      moves={perspective === 'all' ? walk.moves : walk.moves.slice(0, walk.ply)}
      current={walk.ply}
      onpick={(ply) => (walk.go(ply), showBoard())}
    />
  </div>

  {#snippet aside()}
    <Button icon={Swords} disabled={Boolean(ending)} onclick={() => (open.playOn = true)}>
      {t('play')}
    </Button>
    <Toolbar>
      <Button icon={Flame} title={replayText('heat.text')} aria-pressed={heat} onclick={() => (heat = !heat)}>
        {replayText('heat')}
      </Button>
      <Button icon={Link} onclick={() => (open.share = true)}>{t('share')}</Button>
      <Button icon={Folder} onclick={() => (open.other = true)}>{t('open')}</Button>
    </Toolbar>
    {#each [opponentOf(bottom), bottom] as side (side)}
      {#if walk.shown}<Graveyard {side} counts={walk.shown.graveyard[side]} />{/if}
    {/each}
  {/snippet}
</BoardLayout>

<PlayOn
  bind:open={open.playOn}
  replay={{
    rules: walk.ask().rules,
    start: walk.ask().position,
    first: analysis.position.turn,
    moves: walk.moves,
  }}
  ply={walk.ply}
  {side}
/>
<ShareDialog bind:open={open.share} {analysis} {now} />
<OpenDialog bind:open={open.other} {desk} />

<style>
  .insight {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }

  /* A phone has room for just one of the two under the board. */
  @media (orientation: portrait) {
    .asked {
      flex-direction: column-reverse;
    }
  }

  .note {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 8.25rem;
  }

  .moves {
    display: grid;
    flex: 1;
  }

  @media (orientation: landscape) {
    .moves > :global(div.card) {
      min-height: 4.5rem;
    }
  }

  .beliefs {
    --gap: 0;
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-radius: var(--radius-l);
    background: var(--sunken);
  }
</style>

<!-- @component A game on the board with its review: the screen that the parts in this folder make up. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Flame from '~icons/lucide/flame';
  import type { Replay, TurningPoint } from '../../api/coach-types';
  import { router } from '../../app/router.svelte';
  import Board from '../../board/Board.svelte';
  import Graveyard from '../../board/Graveyard.svelte';
  import MoveList from '../../board/MoveList.svelte';
  import { opponentOf, type Arrow, type Square } from '../../board/types';
  import { sideName } from '../../board/words';
  import { percent } from '../../i18n/format';
  import { seatAt } from '../../storage/seats';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { announce } from '../../ui/notify.svelte';
  import { isComputer } from '../names';
  import { showBoard } from '../showBoard';
  import Actions from './Actions.svelte';
  import { Believer, Reviewer } from './coach.svelte';
  import Controls from './Controls.svelte';
  import { Cursor } from './cursor.svelte';
  import Heading from './Heading.svelte';
  import Heat from './Heat.svelte';
  import Lesson from './Lesson.svelte';
  import { t } from './messages';
  import Note from './Note.svelte';
  import { graveyardAt, moverOf, piecesAt } from './position';
  import { lessonIn, positionOf, seenAs, type LessonMode } from './review';
  import Timeline from './Timeline.svelte';
  import TurningPoints from './TurningPoints.svelte';
  import { describePoint, nameOf } from './words';

  /** Browsers limit how often the address may change. */
  const ADDRESS_MS = 150;

  let { replay }: { replay: Replay } = $props();

  const id = untrack(() => replay.id);
  const own = seatAt(id)?.side;
  const cursor = untrack(() => new Cursor(replay, router.url.searchParams));
  const reviewer = new Reviewer(id);

  let flipped = $state(false);
  let heat = $state(false);
  let list: 'points' | 'moves' = $state('points');
  /** By id, so that the beliefs about a piece can be followed from move to move. */
  let pickedId: number | undefined = $state();
  let studied = $state(lessonIn(router.url.searchParams));

  const pieces = $derived(piecesAt(replay, cursor.ply, cursor.perspective));
  const picked = $derived(pieces.find((piece) => piece.id === pickedId));
  const near = $derived(cursor.perspective === 'all' ? (own ?? 'red') : cursor.perspective);
  const bottom = $derived(flipped ? opponentOf(near) : near);
  const review = $derived(reviewer.review && seenAs(reviewer.review, cursor.perspective));
  const turningPoints = $derived(review?.points ?? []);
  const taught = $derived(
    studied && turningPoints.find(({ ply, side }) => `${side}-${ply}` === studied?.point),
  );
  const points = $derived(turningPoints.filter((point) => positionOf(point) === cursor.ply));
  const next = $derived(turningPoints.find((point) => positionOf(point) > cursor.ply) ?? turningPoints.at(0));
  const arrows = $derived(
    points.flatMap(({ move, better }): Arrow[] =>
      better
        ? [
            { move, tone: 'bad' },
            { move: better, tone: 'good' },
          ]
        : [{ move }],
    ),
  );

  // Later moves would tell one side what the other's pieces are, or that they can move.
  const moves = $derived(cursor.perspective === 'all' ? replay.moves : replay.moves.slice(0, cursor.ply));
  // An annotated record repeats the review's notes, in English.
  const comments = $derived(
    replay.comments.filter(
      ({ ply, text }) => ply === cursor.ply && !turningPoints.some((point) => point.text === text),
    ),
  );
  /** The side to play on with: the one looked through, the one that is about to err, or one's own against the computer. */
  const successor = $derived.by(() => {
    if (cursor.perspective !== 'all') return cursor.perspective;
    const practising =
      own && isComputer(replay.names[opponentOf(own)]) && !points.some(({ better }) => better);
    return practising ? own : moverOf(replay, cursor.ply + 1);
  });

  /** By the side whose pieces they guess at. */
  const [red, blue] = (['red', 'blue'] as const).map(
    (side) =>
      new Believer(id, opponentOf(side), () =>
        heat || (picked?.hidden && picked.side === side) ? cursor.ply : null,
      ),
  );
  const flagChances = $derived(heat ? { ...red.latest?.flag, ...blue.latest?.flag } : {});

  function show(point: TurningPoint): void {
    cursor.go(positionOf(point));
    pickedId = undefined;
    announce(describePoint(point));
  }

  function study(point: TurningPoint, mode: LessonMode): void {
    cursor.go(positionOf(point));
    pickedId = undefined;
    studied = { point: `${point.side}-${point.ply}`, mode, opened: mode };
  }

  async function endLesson(mode: LessonMode): Promise<void> {
    studied = undefined;
    await tick();
    const opener = (kind: string): HTMLElement | null => document.querySelector(`[data-lesson="${kind}"]`);
    (opener(mode) ?? opener('try'))?.focus({ preventScroll: true });
  }

  function describeHeat(square: Square): string | undefined {
    return flagChances[square] ? t('heat.square', { chance: percent(flagChances[square]) }) : undefined;
  }

  onMount(() => {
    reviewer.start();
    return () => {
      reviewer.stop();
      cursor.pause();
    };
  });

  $effect(() => {
    if (review && !taught) studied = undefined;
  });

  $effect(() => {
    const path = studied ? `${cursor.path}&${studied.mode}=${studied.point}` : cursor.path;
    const timer = setTimeout(() => router.rewrite(path), ADDRESS_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet overlay(square: Square)}
  {#if flagChances[square]}<Heat chance={flagChances[square]} all={flagChances} />{/if}
{/snippet}

{#if studied && taught?.lesson}
  {const point = $derived(taught)}
  {const following = $derived(turningPoints.at(turningPoints.indexOf(point) + 1))}
  {#key studied.point}
    <Lesson
      {replay}
      {point}
      bind:mode={studied.mode}
      lesson={taught.lesson}
      open={cursor.perspective === 'all'}
      onclose={() => endLesson(studied!.opened)}
      onnext={following && (() => study(following, following.better ? studied!.opened : 'try'))}
    />
  {/key}
{:else}
  <BoardLayout title="{nameOf(replay, 'red')} – {nameOf(replay, 'blue')}">
    {#snippet lead()}<Heading {replay} />{/snippet}

    {#snippet board()}
      {#key bottom}
        <Board
          {pieces}
          {bottom}
          {arrows}
          {overlay}
          describe={describeHeat}
          lastMove={replay.moves[cursor.ply - 1]?.move}
          bind:selected={
            () => picked?.square ?? null,
            (square) => (pickedId = pieces.find((piece) => piece.square === square)?.id)
          }
        />
      {/key}
    {/snippet}

    <Controls {cursor} onflip={() => (flipped = !flipped)} />
    <Note
      {replay}
      ply={cursor.ply}
      {points}
      {comments}
      withheld={cursor.perspective !== 'all'}
      {picked}
      {heat}
      {next}
      summaries={review?.summaries ?? []}
      onpoint={show}
      onlesson={study}
      beliefs={picked && { red, blue }[picked.side].latest?.beliefs[picked.square]}
    />
    <Failure error={red.error ?? blue.error} />
    <div class="view">
      <Choice
        label={t('perspective')}
        hideLabel
        bind:value={cursor.perspective}
        options={[
          { value: 'red', label: t('perspective.side', { side: sideName('red') }) },
          { value: 'blue', label: t('perspective.side', { side: sideName('blue') }) },
          { value: 'all', label: t('perspective.all') },
        ]}
      />
      <Button icon={Flame} title={t('heat.text')} aria-pressed={heat} onclick={() => (heat = !heat)}>
        {t('heat')}
      </Button>
    </div>
    <Timeline {cursor} {reviewer} {review} onpoint={show} />
    <Choice
      label={t('list')}
      hideLabel
      bind:value={list}
      options={[
        { value: 'points', label: t('points') },
        { value: 'moves', label: t('moves') },
      ]}
    />
    <div class="list">
      {#if list === 'moves'}
        <MoveList {moves} current={cursor.ply} onpick={(ply) => (cursor.go(ply), showBoard())} />
      {:else}
        <TurningPoints
          {replay}
          points={review?.points}
          perspective={cursor.perspective}
          current={points}
          onpick={(point) => (show(point), showBoard())}
          ontry={(point) => study(point, 'try')}
        />
      {/if}
    </div>

    {#snippet aside()}
      <Actions {cursor} side={successor} reviewed={reviewer.review !== null} />
      {#each [opponentOf(bottom), bottom] as side (side)}
        <Graveyard {side} counts={graveyardAt(replay, cursor.ply, side)} />
      {/each}
    {/snippet}
  </BoardLayout>
{/if}

<style>
  .view {
    container-type: inline-size;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }

  .view > :global(button.button) {
    flex-direction: column;
    gap: 1px;
    padding: 0 0.4rem;
    font-size: 0.72rem;
  }

  .view :global(fieldset label) {
    padding-inline: 2px;
    font-size: clamp(0.85rem, 5.3cqw, 0.94rem);
  }

  @container (max-width: 15rem) {
    .view > :global(*) {
      grid-column: 1 / -1;
    }
  }

  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 8rem;
  }

  @media (orientation: portrait) {
    .list {
      min-height: 12rem;
    }
  }
</style>

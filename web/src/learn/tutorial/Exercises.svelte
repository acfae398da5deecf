<!-- @component A lesson's exercises, one after another on the board. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import BookOpen from '~icons/lucide/book-open';
  import { router } from '../../app/router.svelte';
  import Board from '../../board/Board.svelte';
  import { endsOf } from '../../board/geometry';
  import { t as boardText } from '../../board/messages';
  import type { Square } from '../../board/types';
  import { rankLabel, rankPower } from '../../board/words';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/notify.svelte';
  import { play } from '../../ui/sound';
  import { t } from '../messages';
  import RulesDialog from '../RulesDialog.svelte';
  import { say } from '../words';
  import { Attempt } from './attempt.svelte';
  import Coach from './Coach.svelte';
  import { addressOf, LESSONS, type Lesson } from './lessons';
  import { piecesOf, starsLeft } from './practice';
  import { finish, keepPlace, placeIn } from './progress';
  import Star from './Star.svelte';
  import Syllabus from './Syllabus.svelte';
  import Task from './Task.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const left = untrack(() => placeIn(lesson));

  let boardElement: Board | undefined = $state();
  let index = $state(left.exercise);
  let selected: Square | null = $state(null);
  let rulesOpen = $state(false);

  const exercise = $derived(lesson.exercises[index]);
  const last = $derived(index === lesson.exercises.length - 1);
  const following = $derived(LESSONS.at(LESSONS.indexOf(lesson) + 1));
  const task = $derived(say(`${lesson.name}.${index + 1}.task`));
  // The very first board shows its arrows unasked.
  const attempt = $derived(
    new Attempt(exercise, exercise === LESSONS[0].exercises[0], index === left.exercise ? left.moves : []),
  );
  const stage = $derived(attempt.stage);
  const pieces = $derived(
    stage?.pieces ??
      piecesOf(exercise).map((piece) => ({ ...piece, rank: piece.hidden ? null : piece.rank })),
  );
  const stars = $derived(starsLeft(exercise, stage?.moves ?? []));
  const idle = $derived.by(() => {
    const piece = pieces.find(({ square }) => square === selected);
    if (!piece) return t('coach.idle');
    return piece.rank
      ? t('coach.piece', { name: rankLabel(piece.rank), power: rankPower(piece.rank) })
      : boardText('unknown.text');
  });

  async function resume(): Promise<void> {
    selected = null;
    await tick();
    const hinted = attempt.hint && endsOf(attempt.hint)[0];
    boardElement?.focus(hinted ?? pieces.find(({ side }) => side === 'red')?.square);
  }

  function goOn(): void {
    if (last) void router.go(addressOf(following));
    else index += 1;
  }

  $effect.pre(() => {
    const fresh = attempt;
    untrack(() => {
      announce(task);
      void fresh.open().then(resume);
    });
  });

  $effect(() => {
    if (attempt.state !== 'solved') return;
    untrack(() => {
      play(last ? 'win' : 'turn');
      if (last) finish(lesson);
    });
  });

  $effect(() => {
    const [exercise, { moves, stage }] = [index, attempt];
    if (stage || exercise !== left.exercise) untrack(() => keepPlace(lesson, exercise, moves));
  });

  // Whoever comes back to a lesson that they completed wants it from the start. A reload does not get here.
  onDestroy(() => {
    if (last && attempt.state === 'solved') keepPlace(lesson, 0, []);
  });
</script>

<svelte:window onpointerdown={() => stage?.skip()} onkeydowncapture={() => stage?.skip()} />

<BoardLayout title={t(`${lesson.name}.title`)}>
  {#snippet lead()}<Task {lesson} {index} text={task} />{/snippet}

  {#snippet board()}
    <div aria-busy={attempt.state === 'playing' && !attempt.ready} data-testid="exercise">
      <!-- Drawn afresh for each exercise, so that no piece slides over from the one before. -->
      {#key stage ? exercise : index}
        <Board
          bind:this={boardElement}
          bind:selected
          {pieces}
          area={exercise.area}
          movable={attempt.state === 'playing' ? 'red' : null}
          moves={attempt.legal}
          lastMove={stage?.lastMove}
          fight={stage?.fight}
          arrows={attempt.hint ? [{ move: attempt.hint }] : []}
          describe={(square) => (stars.includes(square) ? t('star') : undefined)}
          onmove={(move) => attempt.try(move)}
          onrefuse={(move) => attempt.try(move)}
        >
          {#snippet overlay(square)}
            {#if stars.includes(square)}<Star />{/if}
          {/snippet}
        </Board>
      {/key}
    </div>
  {/snippet}

  <Coach
    {attempt}
    {idle}
    praise={say(`${lesson.name}.${index + 1}.done`)}
    onward={!last ? t('coach.next') : t('coach.onward', { title: t(`${following?.name ?? 'game'}.title`) })}
    ononward={goOn}
    onresume={resume}
  />

  {#snippet aside()}
    <Syllabus current={lesson} />
    <Button kind="quiet" icon={BookOpen} onclick={() => (rulesOpen = true)}>{t('dialog.title')}</Button>
  {/snippet}
</BoardLayout>

<RulesDialog bind:open={rulesOpen} />

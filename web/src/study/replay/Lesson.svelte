<!--
@component One turning point on a board of its own, as its side saw it: the two lines to step through,
or a move to find.
-->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import Forward from '~icons/lucide/chevrons-right';
  import Eye from '~icons/lucide/eye';
  import Again from '~icons/lucide/rotate-ccw';
  import type { Answer, Lesson, Replay, TurningPoint } from '../../api/coach-types';
  import Board from '../../board/Board.svelte';
  import { endsOf } from '../../board/geometry';
  import Graveyard from '../../board/Graveyard.svelte';
  import { opponentOf, type Arrow, type Move } from '../../board/types';
  import { sideName } from '../../board/words';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { ignoreSecondTap } from '../../ui/doubleTap';
  import { announce, clearAnnouncements, dismissToast, toast } from '../../ui/notify.svelte';
  import { describeRemark } from '../remarks/words';
  import { showBoard } from '../showBoard';
  import { afterLine } from './line';
  import LineStepper from './LineStepper.svelte';
  import { t } from './messages';
  import { graveyardAt, piecesAt } from './position';
  import type { LessonMode } from './review';
  import { describeAnswer, describeHindsight, describePosition, describeVerdict } from './words';

  interface Props {
    replay: Replay;
    point: TurningPoint;
    lesson: Lesson;
    mode: LessonMode;
    /** Whether the other side's hidden ranks may be named. */
    open: boolean;
    onclose: () => void;
    /** Absent at the last turning point. */
    onnext?: () => void;
  }

  let { replay, point, lesson, mode = $bindable(), open, onclose, onnext }: Props = $props();

  let branch: 'played' | 'better' = $state('played');
  let answer: Answer | undefined = $state.raw();
  let shown = $state(0);
  let heading: HTMLElement;
  let field: Board;

  const { side } = $derived(point);
  const played = $derived(replay.moves[lesson.position].move);
  const steps = $derived(mode === 'show' ? lesson[branch] : (answer?.line ?? []));
  const pieces = $derived(afterLine(piecesAt(replay, lesson.position, side), steps.slice(0, shown)));
  const searching = $derived(mode === 'try' && !answer);
  const isRefuted = $derived(mode === 'try' && answer?.good === false);
  const arrows = $derived.by((): Arrow[] => {
    if (searching) return point.better ? [{ move: played, tone: 'bad' }] : [];
    const tone = shown > 0 ? 'hint' : (mode === 'show' ? branch === 'better' : answer?.good) ? 'good' : 'bad';
    return steps[shown] ? [{ move: steps[shown].move, tone }] : [];
  });
  const task = $derived(
    t(point.better ? 'try.task' : 'try.task.sound', { side: sideName(side), move: played }),
  );
  const verdict = $derived(answer && describeAnswer(answer, point, lesson, played));

  function attempt(move: Move): void {
    answer = lesson.answers.find(({ line }) => line[0].move === move);
    shown = 1;
    dismissToast();
    if (verdict) announce(`${verdict.title} ${verdict.why}`);
    heading.focus({ preventScroll: true });
  }

  function choose(line: typeof branch): void {
    [branch, shown] = [line, 0];
    // After a click the arrow keys should step along the line, and not switch back to the other.
    if (!document.activeElement?.matches(':focus-visible')) heading.focus({ preventScroll: true });
  }

  async function search(): Promise<void> {
    [mode, answer, shown] = ['try', undefined, 0];
    announce(task);
    await showBoard();
    field.focus(endsOf(played)[0]);
  }

  async function reveal(): Promise<void> {
    [mode, branch, shown] = ['show', 'better', 0];
    announce(`${describeRemark(point.remark)} ${t('point.better', { move: point.better ?? '' })}`);
    await tick();
    heading.focus({ preventScroll: true });
  }

  onMount(() => {
    // What was said of later positions, or through other eyes, would give the answer away.
    clearAnnouncements();
    heading.focus({ preventScroll: true });
    announce(mode === 'try' ? task : describeRemark(point.remark));
    void showBoard();
    return () => clearAnnouncements();
  });
</script>

<BoardLayout title={describeVerdict(point)}>
  {#snippet lead()}
    <div class="lead">
      <Button size="small" icon={Back} onclick={onclose} {@attach ignoreSecondTap}>
        {t('lesson.close')}
      </Button>
      <span class="muted small">{describePosition(replay, lesson.position + 1)}</span>
    </div>
  {/snippet}

  {#snippet board()}
    <Board
      bind:this={field}
      {pieces}
      {arrows}
      bottom={side}
      movable={searching ? side : null}
      moves={searching ? lesson.answers.map(({ line }) => line[0].move) : []}
      lastMove={shown > 0 ? steps[shown - 1].move : replay.moves[lesson.position - 1]?.move}
      onmove={attempt}
      onrefuse={(move) => toast(t('try.refused', { move }), 'warning')}
    />
  {/snippet}

  {#if mode === 'show'}
    <Choice
      label={t('line')}
      hideLabel
      bind:value={() => branch, choose}
      options={[
        { value: 'played', label: t('point.played', { move: played }) },
        { value: 'better', label: t('point.better', { move: point.better ?? '' }) },
      ]}
    />
    <LineStepper {steps} bind:shown />
  {/if}
  <section
    class={['card', 'small', answer && mode === 'try' && (answer.good ? 'good' : 'bad')]}
    data-testid="lesson"
  >
    <div class="lead">
      <h2 bind:this={heading} tabindex="-1">
        {mode === 'show' ? describeVerdict(point) : (verdict?.title ?? t('try'))}
      </h2>
      <!-- Up here a phone shows it together with the board. -->
      {#if isRefuted}<Button size="small" kind="primary" icon={Again} onclick={search}>
          {t('try')}
        </Button>{/if}
    </div>
    {#if mode === 'show'}
      <p>{describeRemark(point.remark)}</p>
      {#if open && lesson.hindsight}<p>{describeHindsight(lesson.hindsight)}</p>{/if}
    {:else}
      <p>{verdict?.why ?? task}</p>
    {/if}
  </section>
  {#if mode === 'try' && (steps.length > 1 || steps[0]?.supposed)}<LineStepper {steps} bind:shown />{/if}
  <!-- Afresh when its buttons change places, so that a double tap gives no answer away. -->
  {#key searching}
    <div class="actions" {@attach ignoreSecondTap}>
      {#if !searching && !isRefuted}<Button icon={Again} onclick={search}>{t('try')}</Button>{/if}
      {#if mode === 'try' && point.better}<Button icon={Eye} onclick={reveal}>{t('show')}</Button>{/if}
      {#if onnext}
        <Button icon={Forward} kind={answer?.good ? 'primary' : 'plain'} onclick={onnext}>
          {t('points.next')}
        </Button>
      {/if}
    </div>
  {/key}

  {#snippet aside()}
    {#each [opponentOf(side), side] as owner (owner)}
      <Graveyard side={owner} counts={graveyardAt(replay, lesson.position, owner)} />
    {/each}
  {/snippet}
</BoardLayout>

<style>
  .lead {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  section {
    display: grid;
    gap: var(--space-1);
    padding: 0.6rem var(--space-3);
    line-height: 1.3;
  }

  .good {
    border-left: 4px solid var(--accent);
  }

  .bad {
    border-left: 4px dashed var(--line-strong);
  }

  h2 {
    outline: none;
    font-size: 1.05rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }
</style>

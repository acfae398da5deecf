<!-- @component The one thing most worth saying about the position or the chosen piece. Its height does not jump. -->
<script lang="ts">
  import Forward from '~icons/lucide/chevrons-right';
  import Flame from '~icons/lucide/flame';
  import type { Comment, Replay, TurningPoint } from '../../api/coach-types';
  import { describeEnding } from '../../api/words';
  import Piece from '../../board/Piece.svelte';
  import PieceInfo from '../../board/PieceInfo.svelte';
  import { fightOf, opponentOf, type Rank } from '../../board/types';
  import { describePlay } from '../../game/words';
  import Button from '../../ui/Button.svelte';
  import BeliefChart from './BeliefChart.svelte';
  import { t } from './messages';
  import PointNote from './PointNote.svelte';
  import { ranksOf, type StandingPiece } from './position';
  import { positionOf, type LessonMode, type SeenReview } from './review';
  import Summary from './Summary.svelte';
  import { describePosition } from './words';

  interface Props {
    replay: Replay;
    ply: number;
    /** The turning points and the record's comments that belong to this position. */
    points: TurningPoint[];
    comments: Comment[];
    /** Whether to keep the comments back, since they may name any piece. */
    withheld: boolean;
    picked: StandingPiece | undefined;
    beliefs: Record<Rank, number> | undefined;
    heat: boolean;
    /** The turning point after this position, or else the first. */
    next: TurningPoint | undefined;
    summaries: SeenReview['summaries'];
    onpoint: (point: TurningPoint) => void;
    onlesson: (point: TurningPoint, mode: LessonMode) => void;
  }

  let {
    replay,
    ply,
    points,
    comments,
    withheld,
    picked,
    beliefs,
    heat,
    next,
    summaries,
    onpoint,
    onlesson,
  }: Props = $props();

  const played = $derived(replay.moves[ply - 1]);
  const fight = $derived(played && fightOf(played));
  const { result, ending } = $derived(replay);
</script>

<div class="note card small" data-testid="note">
  {#if picked?.hidden}
    <BeliefChart piece={picked} {beliefs} ranks={ranksOf(replay, picked.side)} />
  {:else if picked}
    <PieceInfo piece={picked} idle="" />
  {:else if points.length > 0}
    {#each points as point, index (index)}<PointNote {point} open={!withheld} {onlesson} />{/each}
    {#if ply === 0}<Summary {summaries} />{/if}
  {:else}
    <div class="top">
      <h2>{describePosition(replay, ply)}</h2>
      {#if fight}
        <Piece side={fight.side} rank={fight.attacker} size="1.7rem" />
        <Piece side={opponentOf(fight.side)} rank={fight.defender} size="1.7rem" />
      {/if}
    </div>
    {#if played}<p>{describePlay(played)}</p>{/if}
    {#if ply === replay.plies}
      <p><strong>{result && ending ? describeEnding(result, ending) : t('unfinished')}</strong></p>
    {:else if heat && !fight}
      <p class="muted"><Flame width="1em" height="1em" /> {t('heat.text')}</p>
    {:else if !played}
      {#if summaries.length > 0}<Summary {summaries} />{/if}
      <p class="muted">{t('start.help')}</p>
      {#if replay.comments_left_out > 0}
        <p class="muted">{t('comments.left-out', { count: replay.comments_left_out })}</p>
      {/if}
    {/if}
  {/if}
  {#if !picked && withheld && comments.length > 0}
    <p class="muted">{t('comments.withheld', { all: t('perspective.all') })}</p>
  {:else if !picked}
    {#each comments as { text }, index (index)}<blockquote>{text}</blockquote>{/each}
  {/if}
  {#if next && !picked}
    {const atStart = $derived(ply === 0 && points.length === 0)}
    <!-- One button throughout, so that it keeps the focus. -->
    <div class="next">
      <Button
        size="small"
        kind={atStart ? 'primary' : 'plain'}
        icon={Forward}
        label={atStart ? undefined : t(positionOf(next) > ply ? 'points.next' : 'points.first')}
        onclick={() => onpoint(next)}
      >
        {#if atStart}<span>{t('points.start')}</span>{/if}
      </Button>
    </div>
  {/if}
</div>

<style>
  .note {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 9.25rem;
    padding: 0.6rem var(--space-3);
    line-height: 1.3;
    /* Lets the piece's description blend with the card. */
    --sunken: var(--surface);
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 1.7rem;
    padding-right: 2.2rem;
  }

  h2 {
    flex: 1;
    font-size: 1.05rem;
  }

  .next {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
  }

  .next > :global(.button.small) {
    min-height: 2rem;
    padding-inline: var(--space-2);
  }

  @container (max-width: 15rem) {
    .next span {
      position: absolute;
      opacity: 0;
      font-size: 0;
    }
  }

  blockquote {
    margin: 0;
    padding-left: var(--space-2);
    border-left: 3px solid var(--line-strong);
    overflow-wrap: anywhere;
  }
</style>

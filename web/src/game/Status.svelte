<!-- @component Whose turn it is, and under it the one thing most worth saying. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Hourglass from '~icons/lucide/hourglass';
  import Lightbulb from '~icons/lucide/lightbulb';
  import Alert from '~icons/lucide/triangle-alert';
  import type { PlayedMove } from '../api/types';
  import PieceInfo from '../board/PieceInfo.svelte';
  import { fightOf, type BoardPiece } from '../board/types';
  import { describeFight, sideName } from '../board/words';
  import { describeRemark } from '../study/remarks/words';
  import { announce } from '../ui/notify.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { t } from './messages';
  import type { Turn } from './turn.svelte';
  import { describePlay } from './words';

  /** From this many plies before the quiet-limit draw, the countdown stands beside the turn. */
  const QUIET_WARNING = 50;

  interface Props {
    headline: string;
    turn: Turn;
    online: boolean;
    quietLeft: number | null;
    moves: readonly PlayedMove[];
    piece: BoardPiece | undefined;
    /** Beside the selected piece. */
    children: Snippet;
  }

  let { headline, turn, online, quietLeft, moves, piece, children }: Props = $props();

  const last = $derived(moves.at(-1));
  // A quick reply must not wipe out what the player's own attack came to.
  const fight = $derived(moves.slice(-2).map(fightOf).findLast(Boolean));
  const advice = $derived(turn.hint && describeRemark(turn.hint.remark));

  $effect(() => {
    if (advice) announce(`${turn.hint?.move}. ${advice}`);
  });

  $effect(() => {
    if (!online) announce(t(turn.pending ? 'status.pending' : 'status.reconnecting'));
  });
</script>

<section class={{ mine: turn.mine && online }} data-testid="status">
  <div class="headline">
    {#if !online}<Spinner />{/if}
    <h2>{online ? headline : t('status.reconnecting')}</h2>
    {#if quietLeft !== null && quietLeft <= QUIET_WARNING}
      <span class="quiet small"><Hourglass />{t('quiet.short', { plies: quietLeft })}</span>
    {/if}
  </div>
  {#if advice && piece}<p class="note advice small"><Lightbulb />{advice}</p>{/if}
  <PieceInfo {piece}>
    {#snippet idle()}
      {#if turn.pending && !online}
        <p class="note"><Hourglass />{t('status.pending')}</p>
      {:else if turn.refusal}
        <p class="note refusal"><Alert />{turn.refusal}</p>
      {:else if advice}
        <p class="note"><Lightbulb />{advice}</p>
      {:else if last}
        <p>
          {#if fight}{describeFight(fight)}{/if}
          {#if !last.fight}<span class="muted">{describePlay(last)}</span>{/if}
        </p>
      {:else}
        <p class="muted">
          {turn.mine ? t('status.first') : t('status.starts', { side: sideName(turn.side ?? 'red') })}
        </p>
      {/if}
    {/snippet}
    {@render children()}
  </PieceInfo>
</section>

<style>
  section {
    --sunken: var(--surface);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }

  .headline {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: clamp(0.25rem, 3dvh - 0.9rem, 0.6rem) var(--space-3);
    background: var(--line);
  }

  .mine {
    border-color: var(--accent);
  }

  .mine .headline {
    background: var(--accent);
    color: var(--on-accent);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.1rem;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .note,
  .quiet {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
  }

  .quiet {
    gap: var(--space-1);
  }

  .advice {
    padding: var(--space-2) var(--space-3) 0;
    line-height: 1.25;
  }

  .note > :global(svg) {
    flex: none;
  }

  .refusal {
    color: var(--danger);
  }
</style>

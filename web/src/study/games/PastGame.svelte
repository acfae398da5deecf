<!-- @component One line in a list of games, which leads to its replay. -->
<script lang="ts">
  import Lightbulb from '~icons/lucide/lightbulb';
  import Trophy from '~icons/lucide/trophy';
  import type { Ending, GameResult, Side, Terms, Variant } from '../../api/types';
  import { describeEnding, describeResult } from '../../api/words';
  import { linkTo } from '../../app/address';
  import Piece from '../../board/Piece.svelte';
  import { armyName } from '../../game/terms';
  import { t } from './messages';

  interface Props {
    game: { id: string; result: GameResult | null; ending: Ending | null };
    title: string;
    variant: Variant;
    odds?: Terms['odds'];
    plies: number;
    /** When it was played, or where it came from. */
    origin: string | null;
    /** The side that this browser's player had. */
    own?: Side;
    assisted?: boolean;
  }

  let { game, title, variant, odds, plies, origin, own, assisted = false }: Props = $props();

  const { id, result, ending } = $derived(game);
  const won = $derived(result === own);
  const outcome = $derived.by(() => {
    if (!result) return t('unfinished');
    return own && result !== 'draw' ? t(won ? 'won' : 'lost') : describeResult(result);
  });
</script>

<a href={linkTo(`/replay/${id}`)}>
  <Piece side={own ?? (result === 'blue' ? 'blue' : 'red')} rank={null} size="2.6rem" />
  <strong>{title}</strong>
  <span class={['outcome', { won }]}>
    {#if won}<Trophy width="1em" height="1em" />{/if}{outcome}
  </span>
  <span class="details muted">
    {[armyName(variant, odds), t('length', { count: Math.ceil(plies / 2) }), origin]
      .filter(Boolean)
      .join(' · ')}
    {#if assisted}· <Lightbulb width="1em" height="1em" />&nbsp;{t('assisted')}{/if}
    {#if result && ending}<br />{describeEnding(result, ending)}{/if}
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template: 'piece title outcome' 'piece details details' / auto minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--space-3);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0.6rem var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;

    &:hover {
      background: var(--sunken);
    }
  }

  a > :global(svg) {
    grid-area: piece;
  }

  .details {
    grid-area: details;
    font-size: 0.8rem;
    line-height: 1.3;
  }

  .outcome {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.05rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.8rem;
    font-weight: 650;
  }

  .won {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

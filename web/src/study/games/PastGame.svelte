<!-- @component One line in a list of games, which leads to its replay. -->
<script lang="ts">
  import Lightbulb from '~icons/lucide/lightbulb';
  import Trophy from '~icons/lucide/trophy';
  import type { Ending, GameResult, Side, Variant } from '../../api/types';
  import { describeEnding, describeResult } from '../../api/words';
  import Piece from '../../board/Piece.svelte';
  import { variantName } from '../../board/words';
  import { t } from './messages';

  interface Props {
    game: { id: string; result: GameResult | null; ending: Ending | null };
    title: string;
    variant: Variant;
    plies: number;
    /** When it was played, or where it came from. */
    origin: string;
    /** The side that this browser's player had. */
    own?: Side;
    assisted?: boolean;
  }

  let { game, title, variant, plies, origin, own, assisted = false }: Props = $props();

  const { id, result, ending } = $derived(game);
  const outcome = $derived.by(() => {
    if (!result) return t('unfinished');
    return own && result !== 'draw' ? t(result === own ? 'won' : 'lost') : describeResult(result);
  });
</script>

<a href="/replay/{id}">
  <Piece side={own ?? (result === 'blue' ? 'blue' : 'red')} rank={null} size="2.6rem" />
  <span class="text">
    <strong>{title}</strong>
    <span class="muted">
      {variantName(variant)} · {t('length', { count: Math.ceil(plies / 2) })} · {origin}
    </span>
    {#if result && ending}<span class="muted">{describeEnding(result, ending)}</span>{/if}
  </span>
  <span class="marks">
    <span class={['outcome', { won: own && result === own }]}>
      {#if own && result === own}<Trophy width="1em" height="1em" />{/if}{outcome}
    </span>
    {#if assisted}<span class="muted"><Lightbulb width="1em" height="1em" />{t('assisted')}</span>{/if}
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0.6rem var(--space-2);
    border-radius: var(--radius);
    color: var(--text);
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: 0.8rem;
  }

  .marks {
    display: grid;
    justify-items: end;
    gap: var(--space-1);
    white-space: nowrap;
  }

  .marks span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .outcome {
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    font-size: 0.8rem;
    font-weight: 650;
  }

  .won {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

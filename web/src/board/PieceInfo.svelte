<!-- @component The name and the power of the selected piece, or `idle` text. Its height does not jump. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './messages';
  import Piece from './Piece.svelte';
  import type { BoardPiece } from './types';
  import { rankLabel, rankPower } from './words';

  interface Props {
    piece: Omit<BoardPiece, 'square'> | undefined;
    idle: string | Snippet;
    /** Stands above `idle` text. */
    idleTitle?: string;
    children?: Snippet;
  }

  let { piece, idle, idleTitle, children }: Props = $props();
</script>

<div class="info small" data-testid="piece-info">
  {#if piece}
    <Piece side={piece.side} rank={piece.rank} guess={piece.guess} size="2.9rem" />
    <p>
      <strong>{piece.rank ? rankLabel(piece.rank) : t('unknown.title')}</strong>
      {piece.rank ? rankPower(piece.rank) : t(piece.moved ? 'unknown.moved' : 'unknown.text')}
      {#if piece.seen}{t('seen.text')}{/if}
    </p>
  {:else if typeof idle === 'string'}
    <p class="muted">
      {#if idleTitle}<strong>{idleTitle}</strong>{/if}{idle}
    </p>
  {:else}
    {@render idle()}
  {/if}
  {@render children?.()}
</div>

<style>
  .info {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 4.7rem;
    padding: 1px var(--space-3);
    border-radius: var(--radius-l);
    background: var(--sunken);
    line-height: 1.25;
  }

  p {
    flex: 1;
  }

  strong {
    display: block;
    color: var(--text);
    font: 800 1rem/1.2 var(--font-display);
  }
</style>

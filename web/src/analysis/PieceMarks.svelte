<!-- @component What the enemy knows of one piece in the editor. -->
<script lang="ts">
  import Eraser from '~icons/lucide/eraser';
  import X from '~icons/lucide/x';
  import Piece from '../board/Piece.svelte';
  import { isFixed } from '../board/ranks';
  import { rankLabel } from '../board/words';
  import Button from '../ui/Button.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Draft } from './draft.svelte';
  import { t } from './messages';
  import type { Placed } from './position';

  let { draft, piece, onclose }: { draft: Draft; piece: Placed; onclose: () => void } = $props();

  function remove(): void {
    const gone = piece;
    onclose();
    draft.remove(gone);
  }
</script>

<div class="name">
  <Piece {...piece} size="2.5rem" />
  <h2>{rankLabel(piece.rank)} <span class="muted">{piece.square}</span></h2>
  <Button icon={Eraser} label={t('edit.remove')} aria-keyshortcuts="Delete" onclick={remove} />
  <Button kind="quiet" icon={X} label={t('edit.done')} onclick={onclose} />
</div>
<!-- A bomb that came marked as moved can still be put right. -->
{#if piece.moved || !isFixed(piece.rank)}
  <Toggle
    label={t('edit.moved')}
    help={t('edit.moved.help')}
    bind:checked={() => piece.moved, (moved) => draft.mark(piece, { moved })}
  />
{/if}
<Toggle
  label={t('edit.seen')}
  help={t('edit.seen.help')}
  bind:checked={() => piece.seen, (seen) => draft.mark(piece, { seen })}
/>

<style>
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
</style>

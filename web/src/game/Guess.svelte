<!-- @component A button that lets the player note what they take a hidden piece for. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Eraser from '~icons/lucide/eraser';
  import Pencil from '~icons/lucide/pencil';
  import RankPicker from '../board/RankPicker.svelte';
  import type { BoardPiece, Rank } from '../board/types';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './messages';

  interface Props {
    piece: BoardPiece;
    /** What it can still be. */
    ranks: Rank[];
    onguess: (rank?: Rank) => void;
  }

  let { piece, ranks, onguess }: Props = $props();
  let open = $state(false);

  async function choose(rank?: Rank): Promise<void> {
    open = false;
    // The board can take the focus only once the dialog has closed.
    await tick();
    onguess(rank);
  }
</script>

<Button size="small" icon={Pencil} label={t('guess')} onclick={() => (open = true)} />

<Dialog bind:open title={t('guess.title', { square: piece.square })}>
  <p class="muted small">{t('guess.text')}</p>
  <RankPicker label={t('guess')} side={piece.side} {ranks} chosen={piece.guess} onchoose={choose} />
  {#if piece.guess}<Button icon={Eraser} onclick={() => choose()}>{t('guess.erase')}</Button>{/if}
</Dialog>

<!-- @component The aim of the game and how it starts, beside a board that is ready to play. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { piecesOf } from '../../setup/setup';
  import { t } from '../messages';

  const SETUP = '2624X92526/5827182742/B56B473635/34BFB3B4B3';
  const PIECES = [
    ...piecesOf(SETUP, 'red'),
    ...piecesOf(SETUP, 'blue').map((piece) => ({ ...piece, rank: null })),
  ];
</script>

<div class="introduction">
  <div class="words">
    {#each ['aim', 'setup', 'turns'] as const as part (part)}
      <div>
        <h2>{t(`introduction.${part}.title`)}</h2>
        <p>{t(`introduction.${part}.text`)}</p>
      </div>
    {/each}
  </div>
  <Board picture={t('introduction.picture')} pieces={PIECES} />
</div>

<style>
  .introduction {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    align-items: center;
    gap: var(--space-5) var(--space-6);
  }

  .words {
    display: grid;
    gap: clamp(1rem, 2.5vw, 1.75rem);
  }

  h2 {
    margin-bottom: var(--space-1);
  }
</style>

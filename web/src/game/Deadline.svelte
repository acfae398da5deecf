<!-- @component What the clocks' faces do not tell: that they have not started, or on which day they run out. -->
<script lang="ts">
  import type { View } from '../api/types';
  import { playerName } from '../api/words';
  import { dayAndTime } from '../i18n/format';
  import { t } from './messages';

  let { view }: { view: View } = $props();

  const text = $derived.by(() => {
    const { clocks, deadline, phase, side, terms, turn } = view;
    if (phase !== 'setup' && phase !== 'playing') return '';
    // In play, the line that says whose turn it is tells of a pause.
    if (view.tournament?.paused) return phase === 'setup' ? t('tournament.paused') : '';
    if (clocks?.paused) return t('clock.paused');
    if (!terms.clock?.days || deadline === null) return '';
    const time = dayAndTime(deadline);
    if (!turn) return t('deadline.setup', { time });
    return turn === side
      ? t('deadline.yours', { time })
      : t('deadline.turn', { name: playerName(view, turn), time });
  });
</script>

{#if text}<p class="muted small">{text}</p>{/if}

<style>
  p {
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>

<!-- @component The organiser's last word. A new one also rings, and shows wherever the reader has scrolled to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Megaphone from '~icons/lucide/megaphone';
  import type { TournamentView } from '../../api/tournament-types';
  import { dayAndTime } from '../../i18n/format';
  import { toast } from '../../ui/notify.svelte';
  import { play } from '../../ui/sound';
  import { t } from '../messages';

  let { view }: { view: TournamentView } = $props();

  const latest = $derived(view.announcements.at(0));
  let heard = untrack(() => latest?.at ?? 0);

  $effect(() => {
    if (!latest || latest.at <= heard) return;
    heard = latest.at;
    untrack(() => {
      play('turn');
      toast(t('announcement.new', { text: latest.text }));
    });
  });
</script>

{#if latest}
  <div role="note" aria-label={t('announcement')}>
    <Megaphone />
    <p><bdi>{latest.text}</bdi> <span class="muted small">{dayAndTime(latest.at)}</span></p>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 0.6rem;
    padding: 0.65rem var(--space-3);
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 16%, var(--surface));
    overflow-wrap: anywhere;
  }

  bdi {
    margin-right: var(--space-1);
    font-weight: 600;
    white-space: pre-line;
  }

  span {
    white-space: nowrap;
  }
</style>

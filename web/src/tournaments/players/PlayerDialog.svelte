<!-- @component Whether somebody plays on. A member decides that for themselves; an organiser can do more. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shownName } from '../../api/names';
  import type { Attendance, Entrant, EntrantChange, TournamentView } from '../../api/tournament-types';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import Options from '../Options.svelte';
  import { boardOf } from '../progress';
  import Sheet from '../Sheet.svelte';

  type Plan = Attendance | 'withdrawn';

  interface Props {
    feed: Feed;
    view: TournamentView;
    entrant: Entrant;
    onclose: () => void;
  }

  let { feed, view, entrant, onclose }: Props = $props();

  const before = untrack(() => entrant);
  const path = `/players/${before.player}`;
  let name = $state(before.name);
  let plan: Plan = $state(before.withdrawn ? 'withdrawn' : before.next_round);

  const plans: Plan[] = $derived(
    view.is_organiser && view.system === 'swiss'
      ? ['present', 'absent', 'half-bye', 'withdrawn']
      : ['present', 'absent', 'withdrawn'],
  );
  const paired = $derived(view.pairings.some((round) => round.started && boardOf(round, before.player)));

  function save(): Promise<unknown> {
    const change: EntrantChange = {};
    if (name !== before.name) change.name = name;
    if ((plan === 'withdrawn') !== before.withdrawn) change.withdrawn = !before.withdrawn;
    if (plan !== 'withdrawn' && plan !== before.next_round) change.next_round = plan;
    return feed.write('PUT', path, change);
  }

  /** The dialog goes with the player, before it can say that it has closed. */
  async function remove(): Promise<void> {
    await feed.write('DELETE', path);
    onclose();
  }
</script>

<Sheet title={shownName(before.name)} action={t('save')} onsubmit={save} {onclose}>
  {#snippet children(conclude)}
    {#if view.is_organiser && !before.member && !before.deleted}
      <TextField label={t('name')} required autocomplete="off" bind:value={name} />
    {/if}
    <Options
      label={t('attendance')}
      bind:value={plan}
      options={plans.map((value) => ({ value, label: t(`attendance.${value}`) }))}
    />
    {#if paired}
      <p class="muted small">{t('attendance.help')}</p>
    {:else}
      <Button kind="danger" onclick={() => conclude(remove)}>{t('player.remove')}</Button>
    {/if}
  {/snippet}
</Sheet>

<!-- @component What an organiser can still change about a tournament, and ending or deleting it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TournamentChange, TournamentView } from '../../api/tournament-types';
  import { router } from '../../app/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import type { Feed } from '../feed.svelte';
  import { MAX_TITLE_LENGTH } from '../limits';
  import { t } from '../messages';
  import { send } from '../requests';
  import Sheet from '../Sheet.svelte';
  import ClockField from '../terms/ClockField.svelte';
  import PointsField from '../terms/PointsField.svelte';
  import RoundsField from '../terms/RoundsField.svelte';

  let { feed, view, onclose }: { feed: Feed; view: TournamentView; onclose: () => void } = $props();

  const before = untrack(() => {
    const { name, rounds, points, open, clock, organisers } = view;
    return { name, rounds: rounds ?? 0, points, open, clock: clock ?? undefined, organisers };
  });
  const form = $state(structuredClone(before));
  let helpers = $state(before.organisers.slice(1).join(', '));
  let deleting = $state(false);

  const finished = $derived(view.phase === 'finished');

  /** Sends only what differs, so that it undoes nothing that a fellow organiser changed meanwhile. */
  function save(): Promise<unknown> {
    const named = helpers.split(/[,;]/).map((name) => name.trim());
    const after = { ...form, organisers: [before.organisers[0], ...named].filter(Boolean) };
    const change: TournamentChange = Object.fromEntries(
      Object.entries(after).filter(
        ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof typeof before]),
      ),
    );
    return feed.write('PUT', '', change);
  }

  async function remove(): Promise<void> {
    await send('DELETE', feed.path, undefined, ['tournament-not-found']);
    await router.go('/tournaments', { replace: true });
  }
</script>

<Sheet title={t('manage.title')} action={t('save')} onsubmit={save} {onclose}>
  {#snippet children(conclude)}
    <TextField label={t('name')} required maxlength={MAX_TITLE_LENGTH} bind:value={form.name} />
    <Toggle label={t('manage.open')} help={t('manage.open.help')} bind:checked={form.open} />
    {#if view.system === 'swiss'}<RoundsField bind:rounds={form.rounds} />{/if}
    <PointsField bind:points={form.points} />
    {#if form.clock}<ClockField bind:clock={form.clock} />{/if}
    <TextField
      label={t('manage.helpers')}
      placeholder={t('manage.helpers.example')}
      autocomplete="off"
      bind:value={helpers}
    />
    <div class="row">
      {#if view.round > 0 && !(finished && view.round === view.rounds)}
        <Button size="small" onclick={() => conclude(() => feed.write('PUT', '', { finished: !finished }))}>
          {t(finished ? 'manage.reopen' : 'manage.finish')}
        </Button>
      {/if}
      {#if (view.play === 'board' && !view.rated) || view.round === 0}
        <Button size="small" kind="danger" onclick={() => (deleting = true)}>{t('manage.delete')}</Button>
      {/if}
    </div>
    <Confirm
      bind:open={deleting}
      title={t('manage.delete')}
      text={t('manage.delete.text')}
      action={t('delete')}
      onconfirm={() => conclude(remove)}
    />
  {/snippet}
</Sheet>

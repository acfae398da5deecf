<!-- @component Makes a season, or changes one: its name, its tournaments, and how many results count. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { newKey } from '../../api/keys';
  import { shownName } from '../../api/names';
  import type { SeasonView, TournamentList } from '../../api/tournament-types';
  import { router } from '../../app/router.svelte';
  import { day } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { MAX_SEASON_EVENTS, MAX_TITLE_LENGTH } from '../limits';
  import { t } from '../messages';
  import MorePages from '../MorePages.svelte';
  import { distinct, Pages } from '../pages.svelte';
  import { send } from '../requests';
  import Sheet from '../Sheet.svelte';

  let { season, onclose }: { season?: SeasonView; onclose: () => void } = $props();

  const before = untrack(() => season);
  const included = before?.tournaments.map(({ id }) => id) ?? [];
  const path = `/seasons/${before?.id}`;
  const pages = new Pages<TournamentList>('/tournaments', 'offset');
  const key = newKey();

  let name = $state(before?.name ?? '');
  let best = $state(before?.best ?? 0);
  let tournaments = $state(included);
  let deleting = $state(false);

  const offered = $derived(
    distinct([...(before?.tournaments ?? []), ...pages.loaded.flatMap((page) => page.tournaments)]),
  );

  async function create(): Promise<void> {
    const made = await send<SeasonView>('POST', '/seasons', {
      name,
      tournaments,
      best: best || undefined,
      key,
    });
    await router.go(`/seasons/${made?.id}`);
  }

  async function change(): Promise<void> {
    await send('PUT', path, { name, best });
    for (const { id } of offered) {
      if (tournaments.includes(id) !== included.includes(id))
        await send(tournaments.includes(id) ? 'PUT' : 'DELETE', `${path}/tournaments/${id}`);
    }
  }

  async function remove(): Promise<void> {
    await send('DELETE', path, undefined, ['season-not-found']);
    await router.go('/tournaments', { replace: true });
  }

  onMount(() => pages.first());
</script>

<Sheet
  title={t(before ? 'season' : 'season.new')}
  action={t('save')}
  onsubmit={before ? change : create}
  {onclose}
>
  {#snippet children(conclude)}
    <TextField label={t('name')} required maxlength={MAX_TITLE_LENGTH} bind:value={name} />
    {#if offered.length > 0}
      <fieldset>
        <legend class="eyebrow">{t('list.title')}</legend>
        {#each offered as event (event.id)}
          <label class="tick">
            <input type="checkbox" value={event.id} bind:group={tournaments} />
            <span>
              {shownName(event.name)} <span class="muted small">{day(event.created_at)}</span>
            </span>
          </label>
        {/each}
      </fieldset>
    {/if}
    <MorePages {pages} />
    <Stepper
      label={t('season.best')}
      help={t('season.counting', { best: best ?? 0 })}
      min={0}
      max={MAX_SEASON_EVENTS}
      bind:value={best}
    />
    {#if before}
      <div>
        <Button size="small" kind="danger" onclick={() => (deleting = true)}>{t('season.delete')}</Button>
      </div>
      <Confirm
        bind:open={deleting}
        title={t('season.delete')}
        text={t('season.delete.text')}
        action={t('delete')}
        onconfirm={() => conclude(remove)}
      />
    {/if}
  {/snippet}
</Sheet>

<!-- @component Entering oneself: as a member, or at real boards by name with the organiser's link. -->
<script lang="ts">
  import UserPlus from '~icons/lucide/user-plus';
  import { member } from '../../account/session.svelte';
  import SignInPrompt from '../../account/SignInPrompt.svelte';
  import { newKey } from '../../api/keys';
  import { cleanName } from '../../api/names';
  import type { TournamentView } from '../../api/tournament-types';
  import { router } from '../../app/router.svelte';
  import { doorOf } from '../../game/links';
  import { settings } from '../../storage/settings';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Task } from '../../ui/task.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { keepGuestEntry } from '../entries';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  const joining = new Task();
  let name = $state(settings().name);

  const key = $derived(name && newKey());
  const invite = $derived(doorOf(router.url.hash)?.code);
  /** Somebody whom the organiser has entered already, or who joined and never heard back. */
  const namesake = $derived(
    member()
      ? undefined
      : view.players.find((other) => other.name.toLowerCase() === cleanName(name).toLowerCase()),
  );

  async function join(): Promise<void> {
    if (member()) return void (await feed.write('POST', '/join', { invite }));
    const { id } = view;
    keepGuestEntry(id, namesake?.player ?? (await feed.write('POST', '/join', { invite, name, key })).me);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!joining.busy) void joining.run(join);
  }
</script>

{#if member() || (invite && view.play === 'board')}
  <form class="card stack" aria-label={t('join')} onsubmit={submit}>
    {#if !member()}<TextField label={t('join.name')} required autocomplete="name" bind:value={name} />{/if}
    {#if namesake && !joining.busy}<p class="small" role="status">{t('join.namesake')}</p>{/if}
    {#if view.round > 0 && !namesake}<p class="muted small">{t('join.late')}</p>{/if}
    {#if view.rated && member()}<p class="muted small">{t('join.rated')}</p>{/if}
    <Failure error={joining.error} />
    <Button kind="primary" type="submit" icon={UserPlus} busy={joining.busy}>
      {t(namesake && !joining.busy ? 'join.me' : 'join')}
    </Button>
  </form>
{:else}
  <SignInPrompt text={t(`join.sign-in.${view.play}`)} />
{/if}

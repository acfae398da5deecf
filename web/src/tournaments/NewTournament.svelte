<script lang="ts">
  import Armchair from '~icons/lucide/armchair';
  import Globe from '~icons/lucide/globe';
  import Repeat from '~icons/lucide/refresh-cw';
  import Ladder from '~icons/lucide/list-ordered';
  import { member } from '../account/session.svelte';
  import SignInPrompt from '../account/SignInPrompt.svelte';
  import { newKey } from '../api/keys';
  import type { NewTournament, PairingSystem, TournamentView, Venue } from '../api/tournament-types';
  import type { Variant } from '../api/types';
  import { router } from '../app/router.svelte';
  import { VARIANTS } from '../board/ranks';
  import { variantName } from '../board/words';
  import ClubPage from '../club/ClubPage.svelte';
  import { t as gameText } from '../game/messages';
  import { summarise } from '../game/terms';
  import { t as homeText } from '../home/messages';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import TextField from '../ui/TextField.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { MAX_TITLE_LENGTH } from './limits';
  import { t } from './messages';
  import { send } from './requests';
  import ClockField from './terms/ClockField.svelte';
  import { USUAL_CLOCK } from './terms/clocks';
  import PointsField from './terms/PointsField.svelte';
  import RoundsField from './terms/RoundsField.svelte';
  import { describePoints } from './words';

  const creating = new Task();
  const key = newKey();

  let name = $state('');
  let play = $state<Venue>('board');
  let system: PairingSystem = $state('swiss');
  let rounds = $state(5);
  let points: [number, number, number] = $state([6, 3, 1]);
  let variant: Variant = $state('classic');
  const games = $state({ rules: 'tournament' as 'basic' | 'tournament', clock: USUAL_CLOCK, aids: true });
  let rated = $state(false);

  const online = $derived(play === 'online');
  const summary = $derived([
    describePoints(points),
    online ? summarise({ ...games, variant, odds: null, rated: false }) : variantName(variant),
    ...(rated ? [t('rated')] : []),
  ]);

  function create(event: SubmitEvent): void {
    event.preventDefault();
    if (creating.busy) return;
    const body: NewTournament = { name, system, play, points, variant, rated, key, ...(online && games) };
    if (system === 'swiss' && rounds > 0) body.rounds = rounds;
    const made = send<TournamentView>('POST', '/tournaments', body);
    const address = made.then((view) => `/tournaments/${view?.id}`);
    void creating.run(() => router.goAfter(address, { replace: true }));
  }
</script>

<ClubPage title={t('new')} narrow>
  {#if member()}
    <form class="card stack" onsubmit={create}>
      <TextField
        label={t('name')}
        placeholder={t('name.example')}
        required
        maxlength={MAX_TITLE_LENGTH}
        bind:value={name}
      />
      <Choice
        label={t('play')}
        help={t(`play.${play}.help`)}
        tiles
        bind:value={play}
        options={[
          { value: 'board', label: t('play.board'), icon: Armchair },
          { value: 'online', label: t('play.online'), icon: Globe },
        ]}
      />
      <Choice
        label={t('system')}
        help={t(`system.${system}.help`)}
        tiles
        bind:value={system}
        options={[
          { value: 'swiss', label: t('system.swiss'), icon: Ladder },
          { value: 'round-robin', label: t('system.round-robin'), icon: Repeat },
        ]}
      />
      {#if system === 'swiss'}<RoundsField bind:rounds />{/if}

      <Disclosure label={t(online ? 'options.online' : 'options.board')} summary={summary.join(' · ')}>
        <PointsField bind:points />
        <Choice
          label={gameText('terms.army')}
          help={gameText(`army.${variant}`)}
          bind:value={variant}
          options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
        />
        {#if online}
          <ClockField bind:clock={games.clock} />
          <Choice
            label={gameText('terms.rules')}
            help={homeText(`rules.${games.rules}.help`)}
            bind:value={games.rules}
            options={(['basic', 'tournament'] as const).map((value) => ({
              value,
              label: homeText(`rules.${value}`),
            }))}
          />
          <Toggle
            label={gameText('terms.aids')}
            help={gameText(games.aids ? 'aids.on.help' : 'aids.off.help')}
            bind:checked={games.aids}
          />
        {/if}
        <Toggle label={t('rated')} help={t('rated.help')} bind:checked={rated} />
      </Disclosure>

      <Failure error={creating.error} />
      <Button kind="primary" size="large" type="submit" busy={creating.busy}>{t('new.create')}</Button>
    </form>
  {:else}
    <SignInPrompt text={t('new.sign-in')} />
  {/if}
</ClubPage>

<style>
  form {
    gap: var(--space-4);
  }
</style>

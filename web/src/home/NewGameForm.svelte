<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Globe from '~icons/lucide/globe';
  import Link from '~icons/lucide/link';
  import Users from '~icons/lucide/users';
  import { startGame } from '../api/games';
  import { isStatic } from '../api/site';
  import { levelOf, LEVELS, strengthOf } from '../api/strength';
  import type { NewGame, Opponent } from '../api/types';
  import { describeStrength, levelName } from '../api/words';
  import { sideName } from '../board/words';
  import NameField from '../game/NameField.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import { isNetworked, lastChoices, newGame, OPPONENTS } from './choices';
  import FoldedOptions from './FoldedOptions.svelte';
  import Lobby from './Lobby.svelte';
  import { t } from './messages';
  import NeedsServer from './NeedsServer.svelte';
  import NetworkChoices from './NetworkChoices.svelte';

  const ICONS = { computer: Bot, friend: Link, anyone: Globe, local: Users };

  const starting = new Task();
  const all = $state(structuredClone(lastChoices.value));
  const names = $state({ red: '', blue: '' });
  let opponent: Opponent = $state('computer');

  const choices = $derived(all[opponent]);
  const level = $derived(levelOf(choices.strength));

  function start(event?: SubmitEvent): void {
    event?.preventDefault();
    lastChoices.value = $state.snapshot(all);
    const game: NewGame = newGame(opponent, choices);
    if (opponent === 'local') {
      game.name = names.red;
      game.other_name = names.blue;
    }
    void starting.run(() => startGame(game));
  }
</script>

<form class="card stack" aria-label={t('form')} onsubmit={start}>
  <Choice
    label={t('opponent')}
    tiles
    bind:value={opponent}
    options={OPPONENTS.map((value) => ({ value, label: t(`opponent.${value}`), icon: ICONS[value] }))}
  />

  {#if opponent === 'computer'}
    <Choice
      label={t('level')}
      help={level ? `${levelName(level)}: ${t(`level.${level}`)}` : describeStrength(choices.strength)}
      bind:value={all[opponent].strength}
      options={LEVELS.map((value) => ({ value: strengthOf(value), label: String(value) }))}
    />
  {:else if opponent === 'local'}
    <div class="names">
      {#each ['red', 'blue'] as const as side (side)}
        <NameField
          label={sideName(side)}
          placeholder={t('name')}
          autocomplete="off"
          bind:value={names[side]}
        />
      {/each}
    </div>
    <p class="muted small">{t('local.help')}</p>
  {:else if !isStatic}
    {#if opponent === 'anyone'}<Lobby oncomputer={() => (opponent = 'computer')} />{/if}
    <NameField />
    <NetworkChoices bind:choices={all[opponent]} />
  {/if}

  {#if isStatic && isNetworked(opponent)}
    <NeedsServer />
    <Button onclick={() => (opponent = 'local')}>{t('needs-server.local')}</Button>
  {:else}
    <FoldedOptions bind:choices={all[opponent]} {opponent} />

    <Failure error={starting.error} onretry={start} />
    <Button kind="primary" size="large" type="submit" busy={starting.busy}>{t(`start.${opponent}`)}</Button>
  {/if}
</form>

<style>
  form {
    --gap: var(--space-4);
    padding: clamp(1rem, 2vw, 1.4rem);
    border-radius: 20px;
    box-shadow: var(--shadow-l);
    color: var(--text);
  }

  form > :global([type='submit']) {
    position: sticky;
    bottom: var(--space-2);
  }

  @media (orientation: landscape) and (max-height: 500px) {
    form {
      --gap: var(--space-1);
      padding: var(--space-2) var(--space-3) var(--space-3);
    }
  }

  /* Keeps what has the focus clear of that button. */
  form :global(:is(input, summary)) {
    scroll-margin-bottom: 4rem;
  }

  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>

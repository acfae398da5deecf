<!-- @component The terms of a challenge, which start as those of the last game with a friend. -->
<script lang="ts">
  import { newKey } from '../api/keys';
  import { lastChoices, newGame } from '../home/choices';
  import NetworkChoices from '../home/NetworkChoices.svelte';
  import FoldedOptions from '../home/FoldedOptions.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import { inbox } from './challenges.svelte';
  import { t } from './messages';

  let { to, onsent }: { to: string; onsent: () => void } = $props();

  const sending = new Task();
  let choices = $state(structuredClone(lastChoices.value.friend));

  const game = $derived(newGame('friend', choices));
  /** The same for as long as the terms are, so that sending again after a lost reply makes no second one. */
  const key = $derived(game && newKey());

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending.busy) return;
    lastChoices.value = { ...lastChoices.value, friend: $state.snapshot(choices) };
    if (await sending.run(() => inbox.send(to, game, key))) onsent();
  }
</script>

<form class="stack" onsubmit={send}>
  <NetworkChoices bind:choices />
  <FoldedOptions bind:choices opponent="friend" />
  <Failure error={sending.error} />
  <Button kind="primary" size="large" type="submit" busy={sending.busy}>{t('challenge.send')}</Button>
</form>

<style>
  form {
    --gap: var(--space-4);
  }
</style>

<!-- @component Starts a game against the computer from a position of a replay or of the analysis board. -->
<script lang="ts">
  import Swords from '~icons/lucide/swords';
  import type { Replay } from '../../api/coach-types';
  import { startGame } from '../../api/games';
  import { LEVELS, strengthOf } from '../../api/strength';
  import { describeStrength } from '../../api/words';
  import type { Side } from '../../board/types';
  import { sideName } from '../../board/words';
  import { lastChoices } from '../../home/choices';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Task } from '../../ui/task.svelte';
  import { recordedStrength } from '../names';
  import { t } from './messages';
  import { moverOf } from './position';

  interface Props {
    open: boolean;
    replay: Pick<Replay, 'rules' | 'start' | 'first' | 'moves'> & Partial<Replay>;
    ply: number;
    /** The side to offer first. */
    side: Side;
  }

  let { open = $bindable(), replay, ply, side: offered }: Props = $props();

  const starting = new Task();
  let side = $derived(offered);
  let strength = $derived(
    recordedStrength(replay.names?.red ?? null) ??
      recordedStrength(replay.names?.blue ?? null) ??
      lastChoices.value.computer.strength,
  );

  function start(): void {
    const { variant, rules, setups, start: position } = replay;
    const moves = replay.moves.slice(0, ply).map(({ move }) => move);
    const beginning = setups?.red
      ? { variant, start: { red_setup: setups.red, blue_setup: setups.blue, moves } }
      : { start: { position, moves } };
    void starting.run(() => startGame({ opponent: 'computer', side, strength, rules, ...beginning }));
  }
</script>

<Dialog bind:open title={t('on')}>
  <p>{t('on.text')}</p>
  <Choice
    label={t('on.side')}
    help={t('on.turn', { side: sideName(moverOf(replay, ply + 1)) })}
    bind:value={side}
    options={(['red', 'blue'] as const).map((value) => ({ value, label: sideName(value) }))}
  />
  <Choice
    label={t('on.level')}
    help={describeStrength(strength)}
    bind:value={strength}
    options={LEVELS.map((level) => ({ value: strengthOf(level), label: String(level) }))}
  />
  <Failure error={starting.error} />
  {#snippet actions()}
    <Button kind="primary" icon={Swords} busy={starting.busy} onclick={start}>{t('on.start')}</Button>
  {/snippet}
</Dialog>

<!-- @component A game in any phase. At one screen it also decides who may look. -->
<script lang="ts">
  import type { Side } from '../api/types';
  import { describeError } from '../api/words';
  import { toast } from '../ui/notify.svelte';
  import Arranging from './Arranging.svelte';
  import Battle from './Battle.svelte';
  import type { Connection } from './connection.svelte';
  import Cover from './Cover.svelte';
  import Interlude from './Interlude.svelte';

  let { connection }: { connection: Connection } = $props();

  /** At one screen, the side whose player last asked to look. */
  let looking: Side | null = $state(null);

  const view = $derived(connection.view);
  const started = $derived(view.phase === 'playing' || view.phase === 'over');
  const toArrange = $derived(view.players.red.ready ? 'blue' : 'red');

  async function uncover(side: Side): Promise<void> {
    try {
      await connection.lookAs(side);
      looking = side;
    } catch (error) {
      toast(describeError(error), 'danger');
    }
  }
</script>

{#if started}
  <Battle {connection} {looking} onuncover={uncover} />
{:else if !view.side}
  <Interlude {connection} />
{:else if connection.shared && looking !== toArrange}
  <Interlude {connection}>
    <Cover {view} side={toArrange} onuncover={() => uncover(toArrange)} />
  </Interlude>
{:else}
  {#key view.side}<Arranging {connection} side={view.side} />{/key}
{/if}

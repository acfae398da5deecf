<!-- @component A game in any phase. At one screen it also decides who may look. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isNetworked } from '../home/choices';
  import Arranging from './Arranging.svelte';
  import { attention } from './attention.svelte';
  import Battle from './Battle.svelte';
  import type { Connection } from './connection.svelte';
  import Cover from './Cover.svelte';
  import { Handover } from './handover.svelte';
  import Interlude from './Interlude.svelte';
  import { hearPhrases } from './phrases.svelte';
  import { followRatings } from './ratings.svelte';

  let { connection }: { connection: Connection } = $props();

  const handover = untrack(() => new Handover(connection));
  untrack(() => followRatings(connection));
  hearPhrases(() => connection.view);

  const view = $derived(connection.view);
  const started = $derived(view.phase === 'playing' || view.phase === 'over');
  const toArrange = $derived(view.players.red.ready ? 'blue' : 'red');

  const isPlaying = $derived(
    isNetworked(view.terms.opponent) &&
      view.side !== null &&
      (view.phase === 'setup' || view.phase === 'playing'),
  );

  $effect(() => {
    attention.playing = isPlaying;
    return () => (attention.playing = false);
  });

  $effect.pre(() => {
    if (!started) handover.call(toArrange);
  });
</script>

{#if started && !view.private}
  <Battle {connection} {handover} />
{:else if !view.side}
  <Interlude {connection} />
{:else if connection.shared && (handover.looking !== toArrange || view.side !== toArrange)}
  <Interlude {connection}>
    {#key toArrange}<Cover {view} side={toArrange} onuncover={() => handover.show(toArrange)} />{/key}
  </Interlude>
{:else}
  {#key view.side}<Arranging {connection} side={view.side} />{/key}
{/if}

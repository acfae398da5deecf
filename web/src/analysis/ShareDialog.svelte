<!-- @component The link to an analysis or to just its present position, and that position as text. -->
<script lang="ts">
  import ShareLink from '../game/ShareLink.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { Analysis } from './analysis';
  import { NO_MOVES } from './lines';
  import { pathOf } from './link';
  import { t } from './messages';
  import { writePosition, type Position } from './position';

  let { open = $bindable(), analysis, now }: { open: boolean; analysis: Analysis; now: Position } = $props();

  let whole = $state(true);

  const path = $derived(pathOf(whole ? analysis : { ...analysis, ...NO_MOVES, position: now }));
</script>

<Dialog bind:open title={t('share')}>
  {#if analysis.lines[0].length > 0}
    <Choice
      label={t('share.what')}
      help={t(whole ? 'share.whole.help' : 'share.position.help')}
      bind:value={whole}
      options={[
        { value: true, label: t('share.whole') },
        { value: false, label: t('share.position') },
      ]}
    />
  {/if}
  {#key path}<ShareLink {path} text={t('share.text')} />{/key}
  <TextField label={t('share.notation')} value={writePosition(now)} readonly />
</Dialog>

<!-- @component Reads a link or a position that the player pastes. What cannot be read stays in the box. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { Analysis } from './analysis';
  import { decode, isAnalysis, type Unreadable } from './link';
  import { t } from './messages';
  import { describeUnreadable } from './words';

  let { onread }: { onread: (analysis: Analysis) => void } = $props();

  let text = $state('');
  let trouble: Unreadable | null = $state.raw(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const read = decode(text);
    if (isAnalysis(read)) onread(read);
    else trouble = read;
  }
</script>

<form class="stack" {onsubmit}>
  <TextField
    label={t('paste')}
    rows={2}
    placeholder="Fa1.Xe5ms_1e6m.Fj10_blue"
    autocapitalize="off"
    required
    bind:value={text}
  />
  {#if trouble}<Notice tone="danger">{describeUnreadable(trouble)}</Notice>{/if}
  <Button type="submit" size="small">{t('paste.open')}</Button>
</form>

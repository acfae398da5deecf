<!-- @component The analysis board: the editor or the lines of whatever the address names. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Page from '../ui/Page.svelte';
  import { Desk } from './desk.svelte';
  import Editor from './Editor.svelte';
  import Explorer from './Explorer.svelte';
  import { t } from './messages';
  import PasteForm from './PasteForm.svelte';
  import { describeUnreadable } from './words';

  const desk = new Desk();
  const editing = $derived(desk.analysis.editing);
  let flipped = $state(false);

  $effect.pre(() => {
    const fragment = router.url.hash.slice(1);
    untrack(() => desk.follow(fragment));
  });

  onDestroy(() => desk.close());
</script>

{#if desk.trouble}
  <Page title={t('unreadable')} lead={describeUnreadable(desk.trouble)} narrow>
    <div class="card"><PasteForm onread={(analysis) => desk.open(analysis)} /></div>
    <div><Button onclick={() => desk.follow('')}>{t('enter')}</Button></div>
  </Page>
{:else}
  {#key `${desk.opened} ${editing}`}
    <div {@attach ignoreSecondTap}>
      {#if editing}<Editor {desk} bind:flipped />{:else}<Explorer {desk} bind:flipped />{/if}
    </div>
  {/key}
{/if}

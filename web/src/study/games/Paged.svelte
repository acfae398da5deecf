<!-- @component A long list that shows its first items, and more on request. -->
<script lang="ts" generics="T">
  import { tick, type Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { t } from './messages';

  let { items, size, item }: { items: readonly T[]; size: number; item: Snippet<[T]> } = $props();

  let list: HTMLElement;
  let doublings = $state(0);

  const shown = $derived(size * 2 ** doublings);

  async function more(): Promise<void> {
    const first = shown;
    doublings++;
    await tick();
    list.children[first]?.querySelector('a')?.focus();
  }
</script>

<ul class="plain-list" bind:this={list}>
  {#each items.slice(0, shown) as entry, index (index)}<li>{@render item(entry)}</li>{/each}
</ul>
{#if items.length > shown}
  <Button size="small" onclick={more}>{t('more', { count: items.length - shown })}</Button>
{/if}

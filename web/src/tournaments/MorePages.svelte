<!-- @component The foot of a list that comes in pages: why it failed, or the way to more. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import { t } from './messages';
  import type { Pages } from './pages.svelte';

  let { pages }: { pages: Pages<{ next: number | null }> } = $props();
</script>

<Failure error={pages.loading.error} onretry={() => pages.first()} />
{#if pages.next !== null}
  <Button size="small" busy={pages.loading.busy} onclick={() => pages.more()}>{t('more')}</Button>
{/if}

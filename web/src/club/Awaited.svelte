<!-- @component A route's reply, or that it is on its way, or why it is not. -->
<script lang="ts" generics="Reply">
  import type { Snippet } from 'svelte';
  import { ApiError } from '../api/client';
  import Failure from '../ui/Failure.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import type { Latest } from './latest.svelte';
  import { t } from './messages';

  let { latest, children }: { latest: Latest<Reply>; children?: Snippet<[Reply]> } = $props();

  const isFinal = $derived(latest.error instanceof ApiError && !latest.error.passing);
</script>

<Failure error={latest.error} onretry={isFinal ? undefined : latest.retry} />
{#if latest.reply !== undefined}
  {@render children?.(latest.reply)}
{:else if !latest.error}
  <p class="row muted" role="status"><Spinner />{t('loading')}</p>
{/if}

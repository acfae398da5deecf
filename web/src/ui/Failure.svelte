<!-- @component Says why a request failed, when it did, and offers to try again. -->
<script lang="ts">
  import { describeError } from '../api/words';
  import Button from './Button.svelte';
  import { t } from './messages';
  import Notice from './Notice.svelte';

  let { error, onretry }: { error: unknown; onretry?: () => void } = $props();
</script>

{#snippet retry()}
  <Button size="small" onclick={() => onretry?.()}>{t('retry')}</Button>
{/snippet}

{#if error}
  <Notice tone="danger" actions={onretry && retry}>{describeError(error)}</Notice>
{/if}

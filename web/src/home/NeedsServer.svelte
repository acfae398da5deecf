<!-- @component On the static site: why there is no game on two devices, and where there is. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './messages';

  let { onlocal }: { onlocal: () => void } = $props();

  /** Named by whoever built the site. */
  const server: string = import.meta.env.VAANDEL_SERVER;
</script>

<Notice>{t('needs-server')} {server ? '' : t('needs-server.own')}</Notice>
{#if server}
  <Button kind="primary" size="large" href={server}>
    {t('needs-server.go', { host: new URL(server).host })}
  </Button>
{/if}
<Button onclick={onlocal}>{t('needs-server.local')}</Button>

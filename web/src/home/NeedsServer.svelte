<!-- @component On the static site: why something needs a server, and where there is one. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './messages';

  /** Without `club`, it is about a game on two devices. */
  let { club = false }: { club?: boolean } = $props();

  /** Named by whoever built the site. */
  const server: string = import.meta.env.VAANDEL_SERVER;
</script>

<Notice>{t(club ? 'needs-server.club' : 'needs-server')} {server ? '' : t('needs-server.own')}</Notice>
{#if server}
  <Button kind="primary" size="large" href={club ? server.replace(/\/?$/, '/club') : server}>
    {t(club ? 'needs-server.club.go' : 'needs-server.go', { host: new URL(server).host })}
  </Button>
{/if}

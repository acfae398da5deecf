<!-- @component On the static site: why there is no club, and where there is one. -->
<script lang="ts">
  import { t as homeText } from '../home/messages';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './messages';

  /** Named by whoever built the site. */
  const server: string = import.meta.env.VAANDEL_SERVER;
</script>

<Notice>{t('needs-server')} {server ? '' : homeText('needs-server.own')}</Notice>
{#if server}
  {const club = new URL('club', server.replace(/\/?$/, '/'))}
  <div><Button kind="primary" href={club.href}>{t('needs-server.go', { host: club.host })}</Button></div>
{/if}

<!-- @component A member's name, which leads to their profile. -->
<script lang="ts">
  import { shownName } from '../api/names';
  import { linkTo } from '../app/address';
  import Tag from '../ui/Tag.svelte';
  import { profileOf } from './addresses';
  import { t } from './messages';

  let { name, bot = false }: { name: string; bot?: boolean } = $props();
</script>

<span>
  <a href={linkTo(profileOf(name))}>{shownName(name)}</a>
  {#if bot}<Tag>{t('bot')}</Tag>{/if}
</span>

<style>
  a {
    color: inherit;
    font-weight: 650;
    overflow-wrap: anywhere;
    text-decoration-color: var(--line-strong);
  }

  a:hover {
    color: var(--accent);
  }
</style>

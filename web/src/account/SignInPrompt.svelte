<!-- @component Says why an account is needed, with the ways to one. Both lead back to this screen. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from './messages';
  import { signInLink } from './session.svelte';

  let { text }: { text: string } = $props();
</script>

<Notice>
  {text}
  {#snippet actions()}
    <Button size="small" kind="primary" href={signInLink()}>{t('sign-in')}</Button>
    <Button size="small" href={signInLink('/sign-up')}>{t('sign-up')}</Button>
  {/snippet}
</Notice>

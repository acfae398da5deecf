<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './messages';
</script>

<Page title={t('missing.title')} lead={t('missing.text')} narrow>
  <div><Button kind="primary" href="/">{t('missing.home')}</Button></div>
</Page>

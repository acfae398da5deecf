<!-- @component Saves everything to one file, and loads such a file. -->
<script lang="ts">
  import Page from '../ui/Page.svelte';
  import LoadCard from './LoadCard.svelte';
  import { t } from './messages';
  import SaveCard from './SaveCard.svelte';
</script>

<Page title={t('title')} lead={t('lead')} narrow>
  <SaveCard />
  <LoadCard />
</Page>

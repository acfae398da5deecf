<script lang="ts">
  import ClubPage from './ClubPage.svelte';
  import { t } from './messages';
</script>

<ClubPage title={t('title')} lead={t('lead')} />

<!-- @component A rating, with a question mark while it is provisional. -->
<script lang="ts">
  import type { Rating } from '../api/rating-types';
  import { t } from './messages';

  let { rating }: { rating: Rating } = $props();
</script>

{rating.rating}{#if rating.provisional}<span aria-hidden="true" title={t('provisional')}>?</span>
  <span class="visually-hidden">({t('provisional')})</span>{/if}

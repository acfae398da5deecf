<script lang="ts">
  import { percent } from '../../i18n/format';
  import { t } from './messages';

  let { cost }: { cost: number } = $props();

  const label = $derived(t('cost', { cost: percent(cost) }));
</script>

<b aria-hidden="true" title={label}>−{percent(cost)}</b>
<span class="visually-hidden">{label}</span>

<style>
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>

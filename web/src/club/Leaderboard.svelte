<script lang="ts">
  import { VARIANTS } from '../board/ranks';
  import { variantName } from '../board/words';
  import Choice from '../ui/Choice.svelte';
  import ClubPage from './ClubPage.svelte';
  import Leaders from './Leaders.svelte';
  import { t } from './messages';
  import { armyInAddress, changeQuery } from './query';

  const variant = $derived(armyInAddress() ?? 'classic');
</script>

<ClubPage title={t('leaderboard')} lead={t('leaderboard.lead')}>
  <div class="card stack">
    <Choice
      label={t('army')}
      hideLabel
      bind:value={() => variant, (army) => changeQuery('army', army)}
      options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
    />
    <Leaders {variant} />
  </div>
</ClubPage>

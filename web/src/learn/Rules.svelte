<!-- @component The illustrated rules. -->
<script lang="ts">
  import GraduationCap from '~icons/lucide/graduation-cap';
  import { PRESETS, VARIANTS } from '../api/rules';
  import { rankName, variantName } from '../board/words';
  import { t as gameText } from '../game/messages';
  import { changeSettings, settings } from '../storage/settings';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import Army from './Army.svelte';
  import { t } from './messages';
  import BeatsCard from './rules/BeatsCard.svelte';
  import Introduction from './rules/Introduction.svelte';
  import { limitTopics, playTopics } from './rules/topics';
  import Topics from './rules/Topics.svelte';

  const NUMBERINGS = [10, 1] as const;
</script>

<Page title={t('rules.title')} lead={t('rules.lead')}>
  {#snippet actions()}
    <Button href="/learn" icon={GraduationCap}>{t('learn.title')}</Button>
  {/snippet}

  <Introduction />

  <section class="stack">
    <h2>{t('rules.play')}</h2>
    <Topics topics={playTopics(PRESETS.basic)} settings={PRESETS.basic} />
  </section>

  <section class="card stack">
    <div class="row heading">
      <h2>{t('card.title')}</h2>
      <Choice
        label={t('card.numbering')}
        hideLabel
        options={NUMBERINGS.map((value) => ({ value, label: `${rankName('X')} ${value}` }))}
        bind:value={() => settings().marshal, (marshal) => changeSettings({ marshal })}
      />
    </div>
    <BeatsCard settings={PRESETS.basic} />
  </section>

  <section class="stack">
    <h2>{t('rules.armies')}</h2>
    {#each VARIANTS as variant (variant)}
      <div class="army card">
        <div>
          <h3>{variantName(variant)}</h3>
          <p class="muted small">{gameText(`army.${variant}`)}</p>
        </div>
        <Army {variant} />
      </div>
    {/each}
  </section>

  <section class="stack">
    <h2>{gameText('rules.tournament')}</h2>
    <p class="muted">{t('rules.tournament')}</p>
    <Topics topics={limitTopics(PRESETS.tournament)} settings={PRESETS.tournament} />
  </section>

  <section class="stack">
    <h2>{gameText('rules.custom')}</h2>
    <p>{t('rules.house')}</p>
    <div><Button kind="primary" size="large" href="/">{t('rules.start')}</Button></div>
  </section>
</Page>

<style>
  section {
    margin-top: var(--space-3);
  }

  section > p {
    max-width: 44rem;
  }

  h2 {
    font-size: 1.55rem;
  }

  .heading {
    justify-content: space-between;
  }

  .army {
    display: grid;
    align-items: center;
    gap: var(--space-3);
  }

  @media (min-width: 760px) {
    .army {
      grid-template-columns: 16rem 1fr;
    }
  }
</style>

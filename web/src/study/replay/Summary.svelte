<!-- @component How accurately each side played, and what it should work on. -->
<script lang="ts">
  import { sideName } from '../../board/words';
  import { percent } from '../../i18n/format';
  import { t } from './messages';
  import type { SeenReview } from './review';

  let { summaries }: { summaries: SeenReview['summaries'] } = $props();
</script>

<dl data-testid="summary">
  {#each summaries as { side, accuracy, themes } (side)}
    {#if accuracy !== null}
      <dt class={side}>{t('accuracy', { side: sideName(side), accuracy: percent(accuracy) })}</dt>
      {#each themes as theme (theme)}
        <dd>{t(`theme.${theme}`)}</dd>
      {:else}
        <dd class="muted">{t('theme.none')}</dd>
      {/each}
    {/if}
  {/each}
</dl>

<style>
  dl,
  dd {
    margin: 0;
  }

  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: var(--space-1);
  }

  .red {
    color: var(--red);
  }

  .blue {
    color: var(--blue);
  }
</style>

<!-- @component The terms of a tournament, who runs it, and the seasons in which it counts. -->
<script lang="ts">
  import { shownName } from '../../api/names';
  import type { TournamentView } from '../../api/tournament-types';
  import { linkTo } from '../../app/address';
  import { variantName } from '../../board/words';
  import { summarise } from '../../game/terms';
  import { t } from '../messages';
  import { describeKind, formatPoints, listNames } from '../words';

  let { view }: { view: TournamentView } = $props();

  const points = $derived(view.points.map(formatPoints));
</script>

<dl class="card small">
  <dt class="eyebrow">{t('tournament')}</dt>
  <dd>{describeKind(view)}</dd>
  <dt class="eyebrow">{t('about.games')}</dt>
  <dd>
    {view.play === 'online' ? summarise({ ...view, odds: null, rated: false }) : variantName(view.variant)}
  </dd>
  <dt class="eyebrow">{t('points')}</dt>
  <dd>{t('about.points', { win: points[0], draw: points[1], loss: points[2] })}</dd>
  {#if view.organisers.length > 0}
    <dt class="eyebrow">{t('about.organisers')}</dt>
    <dd>{listNames(view.organisers)}</dd>
  {/if}
  {#if view.seasons.length > 0}
    <dt class="eyebrow">{t('season')}</dt>
    {#each view.seasons as { id, name } (id)}
      <dd><a href={linkTo(`/seasons/${id}`)}>{shownName(name)}</a></dd>
    {/each}
  {/if}
</dl>

<style>
  dd {
    overflow-wrap: anywhere;
  }

  dd + dt {
    margin-top: var(--space-3);
  }

  a {
    display: inline-block;
    padding-block: 0.15rem;
  }
</style>

<!-- @component What Vaandel is, what it keeps, and whose work it builds on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverInfo } from '../api/games';
  import { isStatic } from '../api/site';
  import Piece from '../board/Piece.svelte';
  import Page from '../ui/Page.svelte';
  import { fileLink } from './address';
  import { t } from './messages';

  const CREDITS = [
    {
      what: 'pictures',
      work: 'game-icons.net',
      href: 'https://game-icons.net',
      by: 'Lorc, Delapouite',
      licence: 'CC BY 3.0',
    },
    {
      what: 'icons',
      work: 'Lucide',
      href: 'https://lucide.dev',
      by: 'Lucide Contributors, Cole Bemis',
      licence: 'ISC, MIT',
    },
    {
      what: 'headings',
      work: 'Fraunces',
      href: 'https://github.com/undercasetype/Fraunces',
      by: 'The Fraunces Project Authors',
      licence: 'OFL 1.1',
    },
    {
      what: 'text',
      work: 'Figtree',
      href: 'https://github.com/erikdkennedy/figtree',
      by: 'The Figtree Project Authors',
      licence: 'OFL 1.1',
    },
  ] as const;

  let version = $state('');

  // Without the server, only the version is missing.
  onMount(
    () =>
      void serverInfo().then(
        (info) => (version = info.version),
        () => {},
      ),
  );
</script>

<Page title={t('about.title')} lead={t('about.lead')} narrow>
  <div class="parade">
    {#each ['X', '3', '2', 'F', 'B', '1', '9'] as const as rank, index (rank)}
      <Piece side={index % 2 ? 'blue' : 'red'} {rank} />
    {/each}
  </div>
  {#each ['fair', 'privacy'] as const as topic (topic)}
    <section class="stack">
      <h2>{t(`about.${topic}`)}</h2>
      <p>{t(isStatic && topic === 'privacy' ? 'about.privacy.static' : `about.${topic}.text`)}</p>
    </section>
  {/each}
  <section class="stack">
    <h2>{t('about.credits')}</h2>
    <dl class="card stack">
      {#each CREDITS as { what, work, href, by, licence } (what)}
        <div>
          <dt class="eyebrow">{t(`about.${what}`)}</dt>
          <dd><a {href} rel="noreferrer">{work}</a> · {by} · {licence}</dd>
        </div>
      {/each}
    </dl>
    <p>{t('about.games')}</p>
    <p><a href={fileLink('notices.txt')} target="_blank">{t('about.notices')}</a></p>
  </section>
  <p class="muted small">{t('about.trademark')}<br />Vaandel {version}</p>
</Page>

<style>
  .parade {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 4rem));
    gap: var(--space-2);
  }

  section {
    gap: var(--space-2);
  }
</style>

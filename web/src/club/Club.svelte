<script lang="ts">
  import { t as accountText } from '../account/messages';
  import { member } from '../account/session.svelte';
  import MyEvents from '../tournaments/MyEvents.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Banner from './Banner.svelte';
  import ChallengeCard from './ChallengeCard.svelte';
  import { inbox } from './challenges.svelte';
  import ClubPage from './ClubPage.svelte';
  import FindMember from './FindMember.svelte';
  import { t } from './messages';
  import OnlineCard from './OnlineCard.svelte';
  import WatchCard from './WatchCard.svelte';

  const me = $derived(member());
  const open = $derived(inbox.entries.filter(({ status }) => status === 'open'));
</script>

<ClubPage title={t('title')} lead={t('lead')}>
  <Banner />
  {#if me?.codeUnkept}
    <Notice tone="warning">
      {accountText('code.due')}
      {#snippet actions()}<Button size="small" href="/account">{accountText('code.renew')}</Button>{/snippet}
    </Notice>
  {/if}
  <div class="card-columns">
    <div>
      {#if open.length > 0}
        <section class="card stack challenges">
          <h2>{t('challenges')}</h2>
          {#each open as entry (entry.id)}<ChallengeCard {entry} />{/each}
        </section>
      {/if}
      {#if me}<OnlineCard me={me.name} />{/if}
      <FindMember />
    </div>
    <div>
      {#if me}<MyEvents />{/if}<WatchCard />
    </div>
  </div>
</ClubPage>

<style>
  .challenges {
    gap: var(--space-4);
    border: 2px solid var(--accent);
  }
</style>

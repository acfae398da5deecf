<!-- @component A member's profile, once it has come. -->
<script lang="ts">
  import Lock from '~icons/lucide/lock';
  import Gear from '~icons/lucide/settings';
  import Swords from '~icons/lucide/swords';
  import { t as accountText } from '../account/messages';
  import { member, signInLink } from '../account/session.svelte';
  import { shownName } from '../api/names';
  import type { Profile } from '../api/rating-types';
  import { describeCode } from '../api/words';
  import { day } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import ArmyCard from './ArmyCard.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import ClubPage from './ClubPage.svelte';
  import MemberGames from './MemberGames.svelte';
  import { t } from './messages';

  let { profile }: { profile: Profile } = $props();

  let challenged = $state('');

  const { name, bot, joined_at, results } = $derived(profile);
  const isOwn = $derived(name === member()?.name);
  const lead = $derived(
    [
      bot && t('bot.text'),
      t('since', { day: day(joined_at) }),
      t('played', { count: results.wins + results.draws + results.losses }),
    ].filter(Boolean),
  );
</script>

<ClubPage title={shownName(name)} lead={lead.join(' · ')}>
  {#snippet actions()}
    {#if isOwn}
      <Button icon={Gear} href="/account">{accountText('title')}</Button>
    {:else if member()}
      <Button kind="primary" icon={Swords} onclick={() => (challenged = name)}>{t('challenge')}</Button>
    {:else}
      <Button icon={Swords} href={signInLink()}>{t('challenge.guest')}</Button>
    {/if}
  {/snippet}
  <div class="card-columns">
    <ArmyCard armies={profile.armies} />
    <section class="card stack">
      <h2>{t('games')}</h2>
      {#if profile.private}<p class="muted">
          <Lock />{isOwn ? t('private.own') : describeCode('private')}
        </p>{/if}
      {#if isOwn || !profile.private}<MemberGames {name} />{/if}
    </section>
  </div>
  <ChallengeDialog bind:to={challenged} />
</ClubPage>

<style>
  p {
    display: flex;
    gap: var(--space-2);
  }
</style>

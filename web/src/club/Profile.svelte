<!-- @component Fetches a member's profile. -->
<script lang="ts">
  import type { Profile } from '../api/rating-types';
  import Awaited from './Awaited.svelte';
  import ClubPage from './ClubPage.svelte';
  import { Latest } from './latest.svelte';
  import { t } from './messages';
  import ProfileCards from './ProfileCards.svelte';

  /** As the address has it, and so already escaped. */
  let { name }: { name: string } = $props();

  const found = new Latest<Profile>(() => `/members/${name}`);
</script>

{#if found.reply}
  <ProfileCards profile={found.reply} />
{:else}
  <ClubPage title={t('profile')}><Awaited latest={found} /></ClubPage>
{/if}

<!-- @component The members who are here, each ready to be challenged. -->
<script lang="ts">
  import Swords from '~icons/lucide/swords';
  import type { Online } from '../api/member-types';
  import Button from '../ui/Button.svelte';
  import Avatar from './Avatar.svelte';
  import Awaited from './Awaited.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { Latest } from './latest.svelte';
  import MemberName from './MemberName.svelte';
  import { t } from './messages';

  let { me }: { me: string } = $props();

  const online = new Latest<Online>(() => '/online', 5000);
  let challenged = $state('');
</script>

<section class="card stack">
  <h2>{t('online')}</h2>
  <Awaited latest={online}>
    {#snippet children({ count, members })}
      {const others = $derived(members.filter(({ name }) => name !== me))}
      {#if others.length === 0}
        <p class="muted">{t('online.none')}</p>
      {:else}
        <ul class="plain-list stack">
          {#each others as { name, bot, playing } (name)}
            <li>
              <Avatar {name} {bot} />
              <div>
                <MemberName {name} {bot} />
                {#if playing}<p class="muted small">{t('online.playing')}</p>{/if}
              </div>
              <Button
                size="small"
                icon={Swords}
                aria-label="{t('challenge')}: {name}"
                onclick={() => (challenged = name)}
              >
                {t('challenge')}
              </Button>
            </li>
          {/each}
        </ul>
        {#if count > members.length}
          <p class="muted small">{t('online.more', { count: count - members.length })}</p>
        {/if}
      {/if}
    {/snippet}
  </Awaited>
</section>
<ChallengeDialog bind:to={challenged} />

<style>
  ul {
    max-height: 30rem;
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.2;
  }

  li div {
    flex: 1;
  }
</style>

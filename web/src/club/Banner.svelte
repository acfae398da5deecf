<!-- @component The dark card at the top of the club: whose it is, or why to join. -->
<script lang="ts">
  import { t as accountText } from '../account/messages';
  import { member, signInLink } from '../account/session.svelte';
  import SignOut from '../account/SignOut.svelte';
  import { shownName } from '../api/names';
  import Piece from '../board/Piece.svelte';
  import Button from '../ui/Button.svelte';
  import { profileOf } from './addresses';
  import Avatar from './Avatar.svelte';
  import { t } from './messages';

  const me = $derived(member());
</script>

<section>
  <div class="who">
    {#if me}
      <Avatar name={me.name} />
      <h2>{shownName(me.name)}</h2>
    {:else}
      <span data-sample><Piece side="red" rank="F" size="3.6rem" /></span>
      <div>
        <h2>{t('join')}</h2>
        <p>{t('join.text')}</p>
      </div>
    {/if}
  </div>
  <div class="row">
    {#if me}
      <Button href={profileOf(me.name)}>{accountText('profile')}</Button>
      <Button href="/account">{accountText('title')}</Button>
      <SignOut />
    {:else}
      <Button href={signInLink()}>{accountText('sign-in')}</Button>
      <Button href={signInLink('/sign-up')}>{accountText('sign-up')}</Button>
    {/if}
  </div>
</section>

<style>
  section {
    --avatar: 3.4rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
    padding: clamp(1rem, 3vw, 1.5rem);
    border-radius: var(--radius-l);
    background: radial-gradient(30rem 12rem at 10% 50%, #3b5a3c, transparent 80%), var(--night);
    background-color: var(--night);
    box-shadow: inset 0 0 0 1px #e6bd6240;
  }

  .who {
    display: flex;
    flex: 99 1 22rem;
    align-items: center;
    gap: var(--space-4);
    color: var(--ivory);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.5rem;
  }

  p {
    margin-top: var(--space-1);
    color: #d9dcc8;
    font-size: 0.94rem;
  }

  .row,
  .row > :global(.button) {
    flex: 1 1 auto;
  }

  .row > :global(.button) {
    --focus: var(--gold);
  }
</style>

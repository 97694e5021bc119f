<script lang="ts">
  import DeviceCode from '../../app/session/DeviceCode.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import SignedIn from '../../app/session/SignedIn.svelte';
  import SignInLink from '../../app/session/SignInLink.svelte';
  import Notices from '../notices/Notices.svelte';
  import Button from '../../ui/Button.svelte';
  import Blocked from './Blocked.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Download from './Download.svelte';
  import Holiday from './Holiday.svelte';
  import Rename from './Rename.svelte';
  import Section from './Section.svelte';
  import SignOut from './SignOut.svelte';
</script>

<SignedIn title="Account" layout="wide">
  {#snippet children(player)}
    <div class="row">
      <h1 class="grow"><bdi>{player.name}</bdi></h1>
      <Rename {player} />
    </div>
    <div class="columns">
      <div class="stack">
        <Section title="Notices" icon="sound"><Notices /></Section>
        <Section title="Play on another device" icon="phone"><DeviceCode /></Section>
        <Section title="Keep a way back in" icon="key">
          <SignInLink onmade={() => (session.isNew = false)} />
        </Section>
      </div>
      <div class="stack">
        <Section title="Holiday" icon="clock"><Holiday /></Section>
        <Section title="Blocked players" icon="muted"><Blocked /></Section>
        <Section title="Scripts and browsers" icon="computer">
          <p>Let a script play as you, and see where you are signed in.</p>
          <Button href="/tokens">Tokens</Button>
        </Section>
        <Section title="Your data" icon="list">
          <p>Your account and every game, with its moves and chat, as you may see them.</p>
          <Download />
          <DeleteAccount {player} />
        </Section>
      </div>
    </div>
    <SignOut />
  {/snippet}
</SignedIn>

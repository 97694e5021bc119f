<script lang="ts">
  import DeviceCode from '../../app/session/DeviceCode.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import SignedIn from '../../app/session/SignedIn.svelte';
  import SignInLink from '../../app/session/SignInLink.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import LanguageSwitch from '../../language/LanguageSwitch.svelte';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import Notices from '../notices/Notices.svelte';
  import Passkeys from '../passkeys/Passkeys.svelte';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Appearance from './Appearance.svelte';
  import Blocked from './Blocked.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Download from './Download.svelte';
  import Holiday from './Holiday.svelte';
  import Rename from './Rename.svelte';
  import Section from './Section.svelte';
  import SignOut from './SignOut.svelte';

  const loadHostActs = withWords(['hostActs', 'play'], () => import('../host/OwnActs.svelte'));
  const switching = new Task();
</script>

<SignedIn title={t('shell.account')} layout="wide">
  {#snippet children(player)}
    <div class="row">
      <h1 class="grow"><bdi>{player.name}</bdi></h1>
      {#if !player.suspended}<Rename {player} />{/if}
    </div>
    <div class="columns">
      <div class="stack">
        {#if !player.suspended}<Section title={t('people.account.title')} icon="person">
            <Appearance />
          </Section>{/if}
        <Section title={t('account.sections.notices')} icon="sound"><Notices /></Section>
        {#if !player.suspended}<Section title={t('account.sections.device')} icon="phone">
            <DeviceCode />
          </Section>{/if}
        <Section title={t('passkeys.title')} icon="key"><Passkeys /></Section>
        <Section title={t('account.sections.link')} icon="letter">
          <SignInLink onmade={() => (session.isNew = false)} />
        </Section>
      </div>
      <div class="stack">
        <Section title={t('shell.language')} icon="globe">
          <LanguageSwitch task={switching} />
          <InlineError text={switching.failure} />
        </Section>
        {#if !player.suspended}<Section title={t('account.sections.holiday')} icon="clock">
            <Holiday />
          </Section>
          <Section title={t('account.sections.blocked')} icon="muted"><Blocked /></Section>{/if}
        <Section title={t('account.sections.scripts')} icon="computer">
          <p>{t('account.tokens.purpose')}</p>
          <Button href="/tokens">{t('account.tokens.title')}</Button>
        </Section>
        {#if player.hostActedAt}<Lazy load={loadHostActs} props={{}} />{/if}
        <Section title={t('account.sections.data')} icon="list">
          <p>{t('account.data.contents')}</p>
          <Download />
          <DeleteAccount {player} />
        </Section>
      </div>
    </div>
    <SignOut />
  {/snippet}
</SignedIn>

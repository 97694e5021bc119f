<script lang="ts">
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { stopPush } from '../notices/push.ts';

  const task = new Task();
  let asks = $state(false);

  const signOut = () =>
    task.run(async () => {
      await stopPush();
      await session.signOut();
      navigate('/');
    });
</script>

<InlineError text={task.failure} />
<Button look="danger" busy={task.busy} onclick={() => (asks = true)}>
  {t('account.signOut.button')}
</Button>

{#if asks}
  <Confirm
    question={t('account.signOut.question')}
    consequence={t('account.signOut.consequence')}
    yes={t('account.signOut.button')}
    no={t('account.signOut.no')}
    busy={task.busy}
    onyes={signOut}
    onclose={() => (asks = false)}
  />
{/if}

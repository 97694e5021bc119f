<!-- @component The form by which a link's holder goes ahead. A newcomer becomes a player first. -->
<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { Task } from '../task.svelte.ts';
  import NameField from './NameField.svelte';
  import { session } from './session.svelte.ts';

  interface Props {
    button: string;
    look?: 'primary' | 'plain';
    /** Lets a newcomer sign up on a friends-only server. */
    invite?: string;
    /** Tells a player who they are, in place of the field for a name. */
    as?: 'play.join.playAs' | 'hosting.claim.as';
    name?: string;
    proceed: () => Promise<unknown>;
  }

  let {
    button,
    look = 'primary',
    invite,
    as = 'play.join.playAs',
    name = $bindable(''),
    proceed,
  }: Props = $props();
  const task = new Task();
  const signInUrl = `/sign-in?next=${location.pathname}${location.hash}`;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => session.enter(name, invite).then(proceed));
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if session.player && !session.asksName}
    <p><Rich message={message(as, { name: isolated(session.player.name) })} /></p>
  {:else}
    <NameField bind:name />
  {/if}
  <InlineError text={task.failure} />
  <Button submit {look} busy={task.busy}>{button}</Button>
</form>
{#if !session.player}
  <p class="soft"><Rich message={message('play.join.playedBefore')} href={signInUrl} /></p>
{/if}

<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { Receivers } from './receivers.svelte.ts';
  import ThisDevice from './ThisDevice.svelte';

  const receivers = new Receivers();
</script>

<ThisDevice {receivers} />
<p class="soft">
  <Rich message={message('receivers.elsewhere')} href="/account" />
</p>

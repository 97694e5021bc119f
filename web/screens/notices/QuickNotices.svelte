<script lang="ts">
  import { Receivers } from './receivers.svelte.ts';
  import ThisDevice from './ThisDevice.svelte';

  const receivers = new Receivers();
</script>

<ThisDevice {receivers} />
<p class="soft">
  Notices can also go to Discord, Slack or ntfy: see <a href="/account">Account</a>.
</p>

<!-- @component The way from a game to its league. -->
<script lang="ts">
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { linkInAddress } from '../opening.ts';

  const { id, small }: { id: string; small?: boolean } = $props();
  const link = linkInAddress();
</script>

<!-- A secret begins with the id of what it opens, and a game's own watch link opens no league. -->
{#if link?.startsWith(id) ?? true}
  <Button {small} look={small ? 'primary' : 'plain'} href="/leagues/{id}{location.hash}">
    {t('gameDialogs.toLeague')}
  </Button>
{/if}

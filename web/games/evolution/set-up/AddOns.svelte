<!-- @component The add-ons in a game's deck, for somebody who is invited to it. -->
<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { t } from '../../../language/t.ts';

  const { options }: { options: Partial<Game<'evolution'>['options']> } = $props();
</script>

{#each options.sets?.filter((set) => set !== 'base') ?? [] as set (set)}
  <p>
    <small>
      <b>{t(`evolutionSetUp.sets.${set}.name`)}</b> · {t(`evolutionSetUp.sets.${set}.note`)}
    </small>
  </p>
{/each}

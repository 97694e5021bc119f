<!-- @component A player's own goose, with a mark if they are a bot. It fills the width that it is given. -->
<script lang="ts">
  import { GOOSE_PLUMAGES, gooseFromId, type Goose as Chosen } from '../../shared/goose.ts';
  import Goose, { type Mood } from './Goose.svelte';
  import { ICONS } from './icons.ts';

  const { player, mood }: { player: { id: string; bot?: boolean; goose?: Chosen }; mood?: Mood } =
    $props();
  const { plumage, accessory } = $derived(player.goose ?? gooseFromId(player.id));
</script>

<span data-goose="{plumage} {accessory}">
  <Goose {mood} plumage={Math.max(0, GOOSE_PLUMAGES.indexOf(plumage))} />
  <!-- Drawn over the goose, so that a game's own screen need not download it. -->
  <svg viewBox="0 -6 126 126" aria-hidden="true">
    {#if accessory === 'cap' && mood !== 'crowned'}
      <path fill="#e2533b" d="M65 20C61 5 73-1 83 0c9 1 13 6 14 11l14 2q-1 5-16 3-16-3-30 4z" />
    {:else if accessory === 'bow'}
      <path fill="#9a5fd6" d="M79 49 61 39v21zl18-10v21z" />
      <circle fill="#9a5fd6" cx="79" cy="49" r="4" />
    {:else if accessory === 'scarf'}
      <path fill="#e2533b" d="M68 45Q54 44 42 36l-4 13q14 6 31 4z" />
      <path fill="#e2533b" d="M64 40q10 4 20-1l6 13q-10 6-21 2z" />
    {:else if accessory === 'flower'}
      <path
        fill="#ff7fb0"
        d="M60 9a6 6 0 1 1 10 0 6 6 0 1 1 3 10 6 6 0 1 1-8 6 6 6 0 1 1-8-6 6 6 0 1 1 3-10z"
      />
      <circle fill="var(--gold)" cx="65" cy="16" r="3.5" stroke-width="2" />
    {:else if accessory === 'glasses'}
      <path d="m75 21-10 3" />
      <circle fill="#4aa3e066" cx="85" cy="22" r="10" stroke-width="4" />
    {/if}
    {#if player.bot}
      <circle fill="#cfe8ee" cx="100" cy="95" r="23" />
      <path d={ICONS.computer} transform="translate(82 77) scale(1.5)" stroke-width="2.2" />
    {/if}
  </svg>
</span>

<style>
  span {
    position: relative;
    display: block;
  }

  svg {
    position: absolute;
    inset: 0;
    height: 100%;
    fill: none;
    stroke: var(--outline);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

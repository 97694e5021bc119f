<!-- @component The goose. It fills the width that it is given. -->
<script lang="ts" module>
  export type Mood = 'calm' | 'honking' | 'asleep' | 'sad' | 'crowned';
</script>

<script lang="ts">
  import { PLUMAGES } from './plumages.ts';

  const { mood = 'calm', plumage = 0 }: { mood?: Mood; plumage?: number } = $props();
</script>

<svg viewBox="0 -6 126 126" aria-hidden="true">
  <path class="beak" d="M46 98v11l-4 6h18l-9-6V98zM64 98v10l-3 6h18l-10-6V98z" />
  <path
    fill={PLUMAGES[plumage]?.colour}
    d="M7 58c11 9 23 8 35 4s21 1 25-3c4-5-3-16-3-29 0-13 8-20 18-20 9 0 14 6 15 13l-1 11c-4 3-10 2-12 5-2 8 12 19 12 35 0 19-18 28-40 28C30 102 11 87 7 58z"
  />
  <path class="wing" d="M68 73c6 9-3 19-16 17-11-1-19-7-24-16q9 2 17-1M40 81q7 2 13 0" />
  {#if mood === 'honking'}
    <path class="beak" d="M95 19q9-5 19-4-3 8-13 12 8 2 12 9-10 2-19-2c-2-4-2-11 1-15z" />
    <path class="air" d="m119 19 4-2m-4 9h5m-5 7 4 2" />
  {:else}
    <path class="beak" d="M95 20c7 2 15 5 19 10 0 3-9 5-20 4-2-4-2-10 1-14z" />
  {/if}
  {#if mood === 'asleep'}
    <path d="M80 22q4 4 8 0" />
    <path class="air" d="M44 26h8l-8 9h8M30 8h11L30 20h11" />
  {:else}
    <circle cx="85" cy="22" r="1.6" />
  {/if}
  {#if mood === 'sad'}
    <path d="m79 19 8-4" />
    <path class="tear" d="M81 27c-5 7-2 9 0 9s5-2 0-9z" />
  {:else if mood === 'honking'}
    <path d="m80 15 9 3" />
  {:else if mood === 'crowned'}
    <path class="crown" d="M71 14 66 0l9 4 4-8 6 7 8-5-2 14q-10-3-20 2z" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    overflow: visible;
    fill: none;
    stroke: var(--outline);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .beak {
    fill: var(--beak);
  }

  .wing {
    stroke-width: 2.5;
  }

  .air {
    stroke: var(--ink);
    stroke-width: 2.5;
  }

  .crown {
    fill: var(--gold);
  }

  .tear {
    fill: #4aa3e0;
    stroke: none;
  }
</style>

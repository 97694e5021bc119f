<!-- @component A screen for players only. Anyone else is told why they cannot see it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ApiError, type Player } from '../../../shared/api/client/index.ts';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../Page.svelte';
  import IfSuspended from './IfSuspended.svelte';
  import { session } from './session.svelte.ts';
  import ErrorScreen from '../ErrorScreen.svelte';

  interface Props {
    title: string;
    layout?: 'column' | 'wide';
    children: Snippet<[Player]>;
  }

  const { title, layout, children }: Props = $props();
</script>

{#if session.player}
  <Page {title} {layout}><IfSuspended />{@render children(session.player)}</Page>
{:else if session.player === null}
  <ErrorScreen error={new ApiError(401, 'no-token', '', null, null)} />
{:else if session.error}
  <ErrorScreen error={session.error} />
{:else}
  <Page {title}><Loading /></Page>
{/if}

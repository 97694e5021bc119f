<script lang="ts">
  import ShareLink from '../ui/ShareLink.svelte';

  const { url }: { url: string } = $props();
</script>

<section class="card">
  <h2>Send this link to a friend</h2>
  <ShareLink {url} label="Invitation link" text="Honk! Come and play with me." />
</section>

<style>
  section {
    display: grid;
    align-items: center;
    gap: 6px 20px;
    padding: 8px 10px 10px;
  }

  h2 {
    font-size: 0.95rem;
  }

  @media (min-width: 701px) {
    section {
      grid-template-columns: auto 1fr;
      padding: 10px 16px;
    }
  }
</style>

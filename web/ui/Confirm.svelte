<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    consequence: string;
    yes: string;
    no: string;
    /** Something else is under way, beside which a yes would come to nothing. */
    busy?: boolean;
    look?: 'danger' | 'primary';
    onyes: () => void;
    onclose: () => void;
  }

  const { question, consequence, yes, no, busy, look = 'danger', onyes, onclose }: Props = $props();

  function agree() {
    onyes();
    onclose();
  }
</script>

<Dialog title={question} {onclose}>
  <p>{consequence}</p>
  <div class="row wrap">
    <Button onclick={onclose}>{no}</Button>
    <Button {look} {busy} onclick={agree}>{yes}</Button>
  </div>
</Dialog>

<!-- @component A field for any name. `maxlength` would count one emoji as several characters. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { LIMITS, seenLength } from '../../../shared/limits.ts';
  import { t } from '../../language/t.ts';

  interface Props extends Pick<HTMLInputAttributes, 'required' | 'placeholder' | 'autocomplete'> {
    name: string;
  }

  let { name = $bindable(), required, placeholder, autocomplete = 'off' }: Props = $props();
  let field: HTMLInputElement;

  function faultIn(text: string) {
    // The server drops these too.
    const tidied = text
      .replace(/\p{Bidi_Control}/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (tidied === '' && required) return t('shell.name.missing');
    if (tidied.length <= LIMITS.nameLength) return '';
    const length = seenLength(tidied);
    return length > LIMITS.nameLength
      ? t('shell.name.tooLong', { most: LIMITS.nameLength, length })
      : '';
  }

  $effect(() => field.setCustomValidity(faultIn(name)));
</script>

<input bind:this={field} bind:value={name} {required} {placeholder} {autocomplete} dir="auto" />

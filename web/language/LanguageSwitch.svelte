<!-- @component Chooses the page's language. `compact` is an icon with the menu laid over it. -->
<script lang="ts">
  import type { Task } from '../app/task.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { chooseLanguage } from './choice.ts';
  import { LANGUAGES } from './load.ts';
  import { catalogue, t } from './t.ts';

  interface Props {
    /** Its owner shows the failure, since the bar has no room for one. */
    task: Task;
    compact?: boolean;
  }

  const { task, compact = false }: Props = $props();
  let menu: HTMLSelectElement;

  /** In the language itself, so that it can be found from any other. */
  const nameOf = (language: string) =>
    new Intl.DisplayNames(language, { type: 'language' })
      .of(language)
      ?.replace(/^./, (first) => first.toLocaleUpperCase(language));

  // By hand, since Svelte's bindings for a menu would add 1 kB to every first visit.
  const showLanguage = () => void (menu.value = catalogue.language);
  $effect(showLanguage);

  const choose = () => task.run(() => chooseLanguage(menu.value)).then(showLanguage);
</script>

<div class={{ compact }}>
  {#if compact}<Icon name="globe" />{/if}
  <select bind:this={menu} aria-label={t('shell.language')} onchange={choose}>
    {#each LANGUAGES as language (language)}
      <option value={language} lang={language}>
        {nameOf(language)}
      </option>
    {/each}
  </select>
</div>

<style>
  .compact {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 44px;
    height: 44px;
    border-radius: 10px;
  }

  .compact:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .compact select {
    position: absolute;
    opacity: 0;
    cursor: pointer;
  }
</style>

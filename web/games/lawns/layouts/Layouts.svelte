<!-- @component The player's remembered layouts that fit this game, each in every turn and mirror. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lawnName, type Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { t } from '../../../language/t.ts';
  import { announce } from '../../../ui/announcer.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import InlineError from '../../../ui/InlineError.svelte';
  import type { Editor } from '../placing/editor.svelte.ts';
  import Thumbnail from '../yard/Thumbnail.svelte';
  import { layoutsOf, MOST_LAYOUTS, spelling, versionsOf, type Remembered } from './remembered.ts';

  interface Props {
    editor: Editor;
    /** The player's id. */
    owner: string;
    onclose: () => void;
  }

  const { editor, owner, onclose }: Props = $props();
  const { variant } = untrack(() => editor);
  const storage = untrack(() => layoutsOf(owner));
  const read = () => storage.read() ?? [];
  let all = $state.raw(read());
  let hasFailed = $state(false);

  const fitting = $derived(
    all
      .map((layout) => ({ layout, versions: versionsOf(layout, variant) }))
      .filter(({ versions }) => versions.length > 0),
  );
  const isOnShow = (lawns: Lawn[]) => spelling(lawns) === spelling(editor.lawns);
  const obstacle = $derived.by(() => {
    if (editor.unplaced > 0 || editor.clashes.length > 0) return 'unfinished';
    if (fitting.some(({ versions }) => versions.some(({ lawns }) => isOnShow(lawns))))
      return 'known';
    return fitting.length >= MOST_LAYOUTS ? 'full' : null;
  });

  function keep(layouts: Remembered[]) {
    storage.write(layouts);
    all = read();
    hasFailed = all.length !== layouts.length;
  }

  function remember() {
    const { width, height } = variant;
    keep([{ width, height, lawns: editor.lawns.map(lawnName) }, ...read()]);
  }

  const forget = (layout: Remembered) =>
    keep(read().filter((other) => JSON.stringify(other) !== JSON.stringify(layout)));

  function use(lawns: Lawn[]) {
    editor.open(lawns);
    onclose();
    announce(t('lawnsLayouts.used'));
  }
</script>

<svelte:window onstorage={() => (all = read())} />

<Dialog title={t('lawns.placing.layouts')} {onclose}>
  <Button look="primary" icon="bookmark" disabled={!!obstacle} onclick={remember}>
    {t('lawnsLayouts.remember')}
  </Button>
  <InlineError text={hasFailed ? t('lawnsLayouts.refused') : ''} />
  <p class="soft" role="status">
    {#if obstacle}{t(`lawnsLayouts.obstacles.${obstacle}`)}{/if}
    {t(fitting.length > 0 ? 'lawnsLayouts.how' : 'lawnsLayouts.none')}
  </p>
  {#each fitting as { layout, versions }, index (index)}
    {const title = $derived(t('lawnsLayouts.title', { number: index + 1 }))}
    <section aria-label={title}>
      <div class="row">
        <h3 class="grow">{title}</h3>
        <Button small look="quiet" onclick={() => forget(layout)}>
          {t('lawnsLayouts.forget')}
        </Button>
      </div>
      <div class="versions">
        {#each versions as { quarterTurns, isMirrored, lawns }, at (at)}
          {const label = $derived(
            t(isMirrored ? 'lawnsLayouts.mirrored' : 'lawnsLayouts.turned', {
              degrees: String(quarterTurns * 90),
            }),
          )}
          <button
            aria-label={label}
            title={label}
            aria-current={isOnShow(lawns)}
            onclick={() => use(lawns)}
          >
            <Thumbnail size={variant} {lawns} />
          </button>
        {/each}
      </div>
    </section>
  {/each}
  <p class="soft">{t('lawnsLayouts.private')}</p>
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  .versions {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 4px;
  }

  button {
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 8px;
    background: none;
    cursor: pointer;
  }

  button:hover,
  [aria-current='true'] {
    border-color: var(--beak);
  }
</style>

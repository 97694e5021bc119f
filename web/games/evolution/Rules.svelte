<script lang="ts">
  import { ALL_TRAITS } from '../../../shared/games/evolution/sets/all-cards.ts';
  import { CREDIT } from '../../../shared/games/evolution/words.ts';
  import Berry from './art/Berry.svelte';
  import Creature from './art/Creature.svelte';
  import TraitText from './TraitText.svelte';
</script>

<div class="rules stack">
  <p>
    Two to four players raise animals, and there is never quite enough food. Whoever has the most
    points at the end wins. Everyone starts with six cards. In each round, turns go on until all
    have passed, and a pass lasts for the phase.
  </p>
  <ol class="stack">
    <li>
      <Creature />
      <p>
        <b>Development.</b> Play one card a turn: as a new animal, or as one of its traits. An animal
        has each trait once, except Fat Tissue, and no animal is both Carnivorous and a Scavenger. A link
        joins two of your animals.
      </p>
    </li>
    <li>
      <span class="food"><Berry /><Berry /><Berry /></span>
      <p>
        <b>Feeding.</b> Dice fill the bank: one die plus 2 for two players, two dice for three, two dice
        plus 2 for four. An animal needs 1 food, plus what its traits add. In a turn, take 1 food, attack
        or burn fat. You must, while the bank has food that you can eat. Grazing, Hibernation and Piracy
        are free.
      </p>
    </li>
    <li>
      <Creature traits={['carnivorous', 'sharp-vision']} seat={2} />
      <p>
        <b>Attacks.</b> A carnivore may go for any animal within its reach, even its owner’s. The defender
        must use Running, Mimicry or Tail Loss while there is one left. With “Defend for me” on, the choice
        is made for you and nobody waits.
      </p>
    </li>
    <li>
      <Creature traits={['parasite']} seat={1} poisoned />
      <p>
        <b>Extinction.</b> Unfed and poisoned animals die. Food is cleared, and fat stays. Draw one card,
        and one for each of your animals; with no animal and no card, draw six.
      </p>
    </li>
    <li>
      <Creature traits={['high-body-weight', 'swimming', 'grazing']} seat={3} />
      <p>
        <b>Scoring.</b> The round that begins with an empty deck is the last. An animal scores 2, and
        a trait or link 1, plus the food that it adds to the need. The highest score wins. A tie goes
        to the richer discard pile, and after that the win is shared. A player who has left cannot win.
      </p>
    </li>
  </ol>

  <h2>Forced moves</h2>
  <p>
    When you have only one possible move, it is made for you: a pass with nothing to do, the end of
    a turn, food for the only animal that can eat, or a sole defence. So a round can run to its end
    without you. The log tells what happened. In the sandbox, you make every move yourself.
  </p>

  <h2>At the table</h2>
  <p>
    Drag a card to your empty ground or onto an animal, and food from the bank onto an animal. Or
    tap the one and then the other. Tap a trait to read it or use it, and an animal to read all of
    it. Dots under an animal are the food that it needs, and fill as it eats.
  </p>
  <p>
    With a keyboard, Tab goes to each row and to what can be used now, and the arrows reach
    everything. Choose with Enter, and let go with Escape.
  </p>

  <h2>The traits</h2>
  <ul class="stack" aria-label="Traits">
    {#each ALL_TRAITS as trait (trait)}<li><TraitText {trait} /></li>{/each}
  </ul>
  <p class="soft">{CREDIT} The words and pictures here are our own.</p>
</div>

<style>
  .rules {
    --emblem: 40px;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  ol li {
    display: grid;
    grid-template-columns: 64px 1fr;
    align-items: start;
    gap: 12px;
  }

  .food {
    --berry: 28px;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
  }

  b {
    font-family: var(--display);
  }

  h2 {
    margin-top: 8px;
  }
</style>

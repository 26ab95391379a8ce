import { BOARDS } from '../rules/boards.ts';
import { plantOf } from '../rules/plants.ts';
import { PlantNote } from './plant-note.tsx';
import { STAR_RULE } from './words.ts';

const Example = ({ id }: { id: string }) => <PlantNote plant={plantOf(id)} board={BOARDS.usa} />;

export function HowToPlay() {
  return (
    <>
      <p>
        Buy power plants, fuel them, and connect cities. When someone has enough cities the game
        ends, and whoever can <strong>power the most</strong> of their own wins.
      </p>
      <h3>A round</h3>
      <p>
        The player with the most cities is first in turn order. That is a burden: they pick a plant
        first, and buy fuel and build last.
      </p>
      <p>
        <strong>Auction.</strong> Put a plant on offer up for auction, or buy none this round. Its
        number is the least bid. Each player buys at most one a round, and owns at most three (four
        with two players). A <em>secret maximum</em> lets the table bid for you, a little at a time.
      </p>
      <Example id="10" />
      <p>
        <strong>Fuel.</strong> The more is bought, the dearer it gets. A plant holds twice what it
        burns.
      </p>
      <p>
        <strong>Build.</strong> A house costs 10, 15 or 20, as the first, second or third in its
        city, plus the cheapest path from one of your cities. Each city shows its whole price.
      </p>
      <p>
        <strong>Run.</strong> Burn fuel to power your cities, and earn by how many are powered.
      </p>
      <p>
        You can plan fuel, cities and running at any time. Nothing happens until you confirm in your
        turn.
      </p>
      <h3>Steps</h3>
      <p>
        In Step 1 a city holds one house. Step 2 comes when someone has enough cities, and makes
        room for two. Step 3 comes with its card, near the bottom of the deck: a city holds three,
        and the whole market is on offer.
      </p>
      <h3>New Plants</h3>
      <Example id="coal-mine" />
      <p>{STAR_RULE}</p>
      <Example id="hydro-29" />
      <p>
        Hydroelectric plants are sold like any other. Those that you run share the water tokens in
        your cities, which are never used up.
      </p>
      <h3>By keyboard</h3>
      <p>
        <kbd>Tab</kbd> reaches everything. On the map the arrows go from city to city, and{' '}
        <kbd>Enter</kbd> adds one to your plan.
      </p>
    </>
  );
}

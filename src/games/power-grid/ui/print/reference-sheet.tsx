import './reference-sheet.css';
import { range } from '../../../../core/lists.ts';
import type { Board } from '../../rules/boards.ts';
import type { Plant } from '../../rules/plants.ts';
import { WaterToken } from '../art/pieces.tsx';
import { STAR_RULE } from '../words.ts';
import { waterTokensFor } from './choice.ts';
import { Sheet } from './sheet.tsx';

interface Topic {
  title: string;
  text: string;
  /** It is printed if this holds for one of the chosen cards. */
  concerns(plant: Plant): boolean;
}

const TOPICS: readonly Topic[] = [
  {
    title: 'Setting up',
    text: 'Prepare the deck as usual, but keep plant 13 and the Step 3 card out for now. For each new card, put one more plant back in the box without looking. Shuffle the new cards in, then finish the deck. Opaque sleeves hide which cards are new.',
    concerns: () => true,
  },
  {
    title: 'Equal numbers',
    text: 'Of two market plants with one number, the later arrival ranks higher. A tie for turn order goes to the better second plant, then to the richer player, then to chance.',
    concerns: () => true,
  },
  {
    title: 'Star cards',
    text: `${STAR_RULE} Bidding runs clockwise from the player whose offer or house caused the draw, or else from the leader, and starts at the card’s number. A pass is final; if nobody bids, box the card. Then draw again for the market.`,
    concerns: ({ star }) => star,
  },
  {
    title: 'Mine, derrick and recycling',
    text: 'Once the fuel market has been restocked, take your free token from what is left in the supply, if you have room. The card holds two of its fuel, bought or free, and you may move them to your plants.',
    concerns: ({ produces }) => produces !== null,
  },
  {
    title: 'Auction House',
    text: 'When you open an auction, the lowest plant to come is yours to pick too, and the others bid on it as on any plant. This ends with Step 3. It is best not to mix this card with the Warehouse.',
    concerns: ({ offersFutureRow }) => offersFutureRow,
  },
  {
    title: 'Warehouse',
    text: 'Every plant of yours that burns fuel holds a third load. Nothing is kept on the Warehouse itself. If you give it up, fuel that no longer fits goes back to the supply.',
    concerns: ({ kind }) => kind === 'warehouse',
  },
  {
    title: 'Hydroelectric plants',
    text: 'They go through the market like any plant. Add up the water tokens in all your cities: the dams you run in a round share that total. Tokens stay on the board and serve everyone with a house there.',
    concerns: ({ water }) => water > 0,
  },
];

interface ReferenceSheetProps {
  plants: readonly Plant[];
  boards: readonly Board[];
}

export function ReferenceSheet({ plants, boards }: ReferenceSheetProps) {
  return (
    <Sheet label="Rules and water tokens">
      <div className="pg-reference">
        <h2>Playing with New Plants</h2>
        <div className="pg-topics">
          {TOPICS.filter(({ concerns }) => plants.some(concerns)).map(({ title, text }) => (
            <div key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          ))}
        </div>
        {plants.some(({ water }) => water > 0) && <Water boards={boards} />}
      </div>
    </Sheet>
  );
}

function citiesWith(board: Board, tokens: number): string {
  return board.cities
    .filter(({ water }) => water === tokens)
    .map(({ name }) => name)
    .sort()
    .join(', ');
}

/** Where the water tokens go, and the tokens to cut out. */
function Water({ boards }: { boards: readonly Board[] }) {
  const tokens = waterTokensFor(boards);
  return (
    <>
      <h2>Water tokens</h2>
      <table className="pg-water-table">
        <thead>
          <tr>
            <th scope="col">Board</th>
            <th scope="col">Two tokens on</th>
            <th scope="col">One token on</th>
          </tr>
        </thead>
        <tbody>
          {boards.map((board) => (
            <tr key={board.id}>
              <th scope="row">{board.name}</th>
              {waterTokensFor([board]) > 0 ? (
                <>
                  <td>{citiesWith(board, 2)}</td>
                  <td>{citiesWith(board, 1)}</td>
                </>
              ) : (
                <td colSpan={2}>No water: leave the hydroelectric plants out.</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {tokens > 0 && (
        <div
          className="pg-water-tokens"
          role="img"
          aria-label={`${tokens} water tokens to cut out`}
        >
          {range(tokens).map((token) => (
            <svg key={token} viewBox="-15 -15 30 30" aria-hidden="true">
              <circle
                r={14.6}
                fill="#cbe9f7"
                stroke="#0d4a78"
                strokeWidth={0.4}
                strokeDasharray="1.5 1"
              />
              <WaterToken />
            </svg>
          ))}
        </div>
      )}
    </>
  );
}

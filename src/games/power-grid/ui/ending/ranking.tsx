import './ranking.css';
import { ranking } from '../../rules/ending.ts';
import type { State } from '../../rules/state.ts';
import { SeatHouse } from '../icons.tsx';

/** The final order, with the figure that broke each tie marked. */
export function Ranking({ state, names }: { state: State; names: string[] }) {
  const ranks = ranking(state);
  return (
    <table className="pg-ranking">
      <caption>Most cities powered wins. A tie goes to more money, then to more cities.</caption>
      <thead>
        <tr>
          <th scope="col">Ranking</th>
          <th scope="col">Powered</th>
          <th scope="col">Money</th>
          <th scope="col">Cities</th>
        </tr>
      </thead>
      <tbody>
        {ranks.map((rank) => (
          <tr key={rank.seat}>
            <th scope="row" className="clipped">
              {rank.place}. <SeatHouse seat={rank.seat} /> {names[rank.seat]}
            </th>
            <td>
              <strong>{rank.score}</strong>
            </td>
            {(['money', 'cities'] as const).map((figure) => (
              <td key={figure}>
                {rank.tieBreak === figure ? (
                  <mark title="This broke a tie">
                    {rank[figure]}
                    <span className="spoken">, which broke a tie</span>
                  </mark>
                ) : (
                  rank[figure]
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

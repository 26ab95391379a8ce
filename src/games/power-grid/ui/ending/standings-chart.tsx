import { at, range } from '../../../../core/lists.ts';
import type { Standing } from '../../rules/state.ts';
import { House, seatColour } from '../art/pieces.tsx';

interface Props {
  standings: readonly Standing[];
  names: string[];
}

const PLOT = { left: 22, top: 8, width: 320, height: 104 };
const GRID_STEP = 5;
const MOST_ROUND_LABELS = 16;

function Chart({ standings, names, figure }: Props & { figure: 'cities' | 'capacity' }) {
  const highest = Math.max(
    1,
    ...standings.flatMap(({ cities, capacity }) => [...cities, ...capacity]),
  );
  const x = (order: number) =>
    PLOT.left + 8 + (order * (PLOT.width - 8)) / Math.max(1, standings.length - 1);
  const y = (value: number) => PLOT.top + PLOT.height * (1 - value / highest);
  const every = Math.ceil(standings.length / MOST_ROUND_LABELS);
  const series = names.map((_, seat) => standings.map((standing) => at(standing[figure], seat)));
  const spoken = series.map((values, seat) => `${names[seat]}: ${values.join(', ')}`).join('. ');
  return (
    <figure className="pg-chart">
      <figcaption className="eyebrow">{figure} by round</figcaption>
      <svg viewBox="0 0 364 130" role="img" aria-label={spoken}>
        {range(Math.floor(highest / GRID_STEP) + 1).map((line) => (
          <g key={line} transform={`translate(${PLOT.left} ${y(line * GRID_STEP)})`}>
            <path className="rule" d={`M0 0h${PLOT.width}`} />
            <text x={-12} y={4}>
              {line * GRID_STEP}
            </text>
          </g>
        ))}
        {standings.map(
          ({ round }, order) =>
            order % every === 0 && (
              <text key={round} x={x(order)} y={127}>
                {round}
              </text>
            ),
        )}
        {[...series.entries()].map(([seat, values]) => {
          const points = values.map((value, order) => `${x(order)},${y(value)}`).join(' ');
          const last = values.at(-1) ?? 0;
          const level = series.slice(0, seat).filter((other) => other.at(-1) === last).length;
          return (
            <g key={seat}>
              <polyline className="casing" points={points} />
              <polyline points={points} stroke={seatColour(seat)} />
              <g transform={`translate(${x(values.length - 1) + level * 6} ${y(last)}) scale(.62)`}>
                <House seat={seat} />
              </g>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

/** Each player's cities, and what their plants could power, after each round's building. */
export function StandingsChart(props: Props) {
  return (
    <>
      <Chart {...props} figure="cities" />
      <Chart {...props} figure="capacity" />
    </>
  );
}

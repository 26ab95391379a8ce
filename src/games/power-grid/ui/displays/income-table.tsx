import './income-table.css';
import { TABLES } from '../../rules/tables.ts';

const TOP = TABLES.income.length - 1;

/** `marked` is the number of cities that the viewer's plan powers. */
export function IncomeTable({ marked }: { marked?: number }) {
  return (
    <>
      <p>What a round pays, by the number of cities that you power.</p>
      <ol className="pg-income">
        {[...TABLES.income.entries()].map(([cities, income]) => (
          <li key={cities} aria-current={cities === Math.min(marked ?? -1, TOP) || undefined}>
            <small>
              {cities}
              {cities === TOP && '+'}
              <span className="spoken"> powered:</span>
            </small>
            <strong>{income}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}

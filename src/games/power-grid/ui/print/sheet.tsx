import './sheet.css';
import type { ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';

/** One side of paper, with the ruler and the credit at its foot. */
export function Sheet({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section className="pg-sheet" aria-label={label}>
      {children}
      <footer className="pg-sheet-foot">
        <svg className="pg-ruler" viewBox="0 0 50 4" aria-hidden="true">
          <path
            d={`M0 4H50${range(11)
              .map((tick) => `M${tick * 5} 4V${tick % 2 ? 2.2 : 0}`)
              .join('')}`}
          />
        </svg>
        <p>
          <strong>Print at 100%: this ruler should measure 50 mm.</strong>
          <br />
          An unofficial fan work for Power Grid by Friedemann Friese.
        </p>
      </footer>
    </section>
  );
}

import { counted } from '../../../core/naming.ts';
import { DialogButton } from '../../../web/kit/dialog-button.tsx';
import type { View } from '../rules/view.ts';
import { CardBack } from './art/goal-face.tsx';
import { Card, CardRow } from './card.tsx';

/** The deck and the discards. */
export function Piles({ view: { deckCount, discard } }: { view: View }) {
  const top = discard.at(-1);
  return (
    <section className="aq-piles" aria-label="Deck and discards">
      <div className="aq-pile" role="img" aria-label={`Deck: ${counted(deckCount, 'card')}`}>
        <span className="stack" data-anchor="deck">
          {deckCount > 0 && <CardBack />}
        </span>
        <span className="count">{deckCount}</span>
        <span className="caption">in the deck</span>
      </div>
      <DialogButton
        className="aq-pile"
        aria-label={`Discards: ${counted(discard.length, 'action')}`}
        heading="Actions played"
        content={
          <>
            <p className="muted">
              The deck holds three of each. {top ? 'Oldest first:' : 'None has been played yet.'}
            </p>
            <CardRow cards={discard} />
          </>
        }
      >
        <span className="stack" data-anchor="discard">
          {top && <Card card={top} />}
        </span>
        <span className="count">{discard.length}</span>
        <span className="caption">discarded</span>
      </DialogButton>
    </section>
  );
}

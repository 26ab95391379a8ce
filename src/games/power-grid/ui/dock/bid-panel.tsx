import { Lock } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../web/kit/button.tsx';
import { leastBid } from '../../rules/bidding.ts';
import { check } from '../../rules/play.ts';
import { type Auction, playerAt } from '../../rules/state.ts';
import { Money } from '../icons.tsx';
import { withoutWater } from '../planning/blunders.ts';
import type { Desk } from '../planning/use-desk.ts';
import { Amount } from './amount.tsx';

function StandingOrder({ desk, max, least }: { desk: Desk; max: number; least: number }) {
  return (
    <div className="pg-actions">
      <p className="pg-ask">
        <Lock size={14} />{' '}
        {max < least ? 'The table bids no more for you.' : `The table bids for you, up to ${max}.`}
      </p>
      <Button onClick={() => desk.onOrder(null)}>Withdraw</Button>
    </div>
  );
}

/** For a viewer who is still in the auction, whether asked now or not. */
export function BidPanel({ desk, auction }: { desk: Desk; auction: Auction }) {
  const { state, plan, play, order, onOrder, venture } = desk;
  const { seat } = plan;
  const { plant } = auction;
  const { money } = playerAt(state, seat);
  const least = leastBid(plant.number, auction.bid);
  const [wanted, setWanted] = useState(0);
  const amount = Math.max(least, wanted);
  const pass = { seat, type: 'pass' } as const;
  const carefully = (deed: () => void) => () => venture(withoutWater(state, seat, plant), deed);
  if (order) return <StandingOrder desk={desk} max={order.max} least={least} />;

  const passing = play ? (
    <Button primary={least > money} disabled={!!check(state, pass)} onClick={() => play(pass)}>
      Pass
    </Button>
  ) : (
    <Button onClick={() => onOrder({ plant: plant.id, max: 0 })}>Bid no more</Button>
  );
  if (least > money) {
    return (
      <div className="pg-actions">
        <p className="pg-ask">You cannot afford {least}.</p>
        {passing}
      </div>
    );
  }
  return (
    <>
      <div className="pg-actions">
        <Amount label="Your bid" value={amount} min={least} max={money} onChange={setWanted} />
        <Button
          title="The table makes the least bids for you, up to this amount. Nobody is told."
          onClick={carefully(() => onOrder({ plant: plant.id, max: amount }))}
        >
          <Lock size={15} /> Secret maximum {amount}
        </Button>
      </div>
      <div className="pg-actions">
        {passing}
        <Button
          primary
          disabled={!play}
          onClick={carefully(() => play?.({ seat, type: 'bid', amount }))}
        >
          Bid <Money amount={amount} />
        </Button>
      </div>
    </>
  );
}

import actions from './actions.json' with { type: 'json' };
import bonus from './bonus.json' with { type: 'json' };
import chain from './chain.json' with { type: 'json' };

export const LESSONS: unknown[] = [chain, bonus, actions];

import type { GameBox } from '../../../web/kit/game-ui.ts';
import { SEATS } from '../rules/terms.ts';
import cover from './art/pictures/cover.avif';

function Cover() {
  const style = {
    position: 'absolute',
    width: '100%',
    height: '100%',
    objectFit: 'cover',
  } as const;
  return <img src={cover} alt="" style={style} />;
}

export const box: GameBox = {
  id: 'hyperburg',
  title: 'Hyperburg',
  blurb:
    'Join cubes into a floating world of towns, seas, roads and rivers, and send your followers to claim them. It grows in all six directions.',
  credit: 'A game by Andrey Astrelin.',
  seats: SEATS,
  length: '15 minutes and up',
  bots: 1,
  Cover,
  open: async () => (await import('./index.ts')).ui,
};

// Takes the pictures of Hyperburg's cover, "How to play" and manual from the built pages.
import { load, played } from '../bench/hyperburg-games.mjs';
import { openGallery, settled } from '../bench/hyperburg-page.mjs';

const FOLDER = 'src/games/hyperburg/ui/art/pictures';

/** Tiles as "x,y,z text", and the part of the first that holds a follower. */
const FEATURES = {
  town: [['-1,0,0 T.....', '0,0,0 TT..../t', '1,0,0 .T.TT.'], 0],
  sea: [['0,0,0 S..T..', '1,0,0 SS.T../s', '2,0,0 .Sm.S.'], 0],
  road: [['1,0,0 rr....', '0,0,0 r..rr.', '2,0,0 .r..r.'], 0],
  river: [['1,0,0 ww..w.', '0,0,0 w.....', '2,0,0 Sm....'], 0],
  cloister: [['0,0,0 ....../c', '1,0,0 ..w.w.', '-1,0,0 ..r.r.'], 6],
};

const gallery = await openGallery();
if (!gallery) throw new Error('Install Chromium, or set CHROMIUM to its path.');

/** The field alone, filling the page, `zoom` notches of the wheel nearer than usual. */
async function portray(match, name, viewport, zoom) {
  const page = await gallery.show(match, null, { viewport, deviceScaleFactor: 2, bypassCSP: true });
  await page.addStyleTag({
    content: `.hb-board { position: fixed; inset: 0; z-index: 9; border-radius: 0 }
      .hb-board > :not(.hb-world, .hb-pins) { display: none }`,
  });
  await settled(page);
  await page.mouse.move(1, 1);
  await page.mouse.wheel(0, -100 * zoom);
  await settled(page);
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 80 });
  await page.close();
}

for (const [name, [tiles, spot]] of Object.entries(FEATURES)) {
  const field = tiles
    .map((line) => line.split(' '))
    .map(([cell, tile]) => ({ at: cell.split(',').map(Number), tile }));
  const setup = { field, followers: [{ seat: 0, at: field[0].at, spot }] };
  await portray(load({ setup }), name, { width: 280, height: 180 }, 16);
}

const players = ['Ada', 'Bo', 'Cy'];
const small = played({ players, seed: 'cover 7', options: { tiles: 30, followers: 3 } }, 4);
const { field, followers } = small.view(null);
await portray(
  load({ players, setup: { field, followers } }),
  'cover',
  { width: 560, height: 400 },
  9,
);

const usual = played({ players, seed: 'manual' }, 20);
const page = await gallery.show(usual, usual.state.turn, {
  viewport: { width: 1366, height: 768 },
});
await page.screenshot({ path: 'docs/images/hyperburg.jpg', quality: 85 });
await gallery.close();

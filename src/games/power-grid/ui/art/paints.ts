import type { PlantKind } from '../../rules/terms.ts';

export const CREAM = '#fff6e2';
export const GOLD = '#ffc83d';
export const BRICK = '#d9532f';

export const DISPLAY_FONT = 'Fraunces, Georgia, serif';
export const TEXT_FONT = '"Figtree Variable", system-ui, sans-serif';

/** The inks of one card: five tones of a hue, darkest first. */
export interface Paint {
  deep: string;
  dark: string;
  mid: string;
  light: string;
  pale: string;
}

const tones = (deep: string, dark: string, mid: string, light: string, pale: string): Paint => ({
  deep,
  dark,
  mid,
  light,
  pale,
});

/** What a card pictures: its kind of plant, with the three producers told apart. */
export type Subject = Exclude<PlantKind, 'producer'> | 'mine' | 'derrick' | 'recycling';

export const PAINTS: Record<Subject, Paint> = {
  coal: tones('#3a2116', '#6f4026', '#ab6d3f', '#dca56c', '#f0d0a4'),
  oil: tones('#1a212d', '#39475c', '#6a7f99', '#a5b7c9', '#d3dde5'),
  hybrid: tones('#36203a', '#663d66', '#a06a94', '#d0a0ba', '#ecd0da'),
  garbage: tones('#3d3510', '#7a681a', '#c4a021', '#f0d04e', '#faecaa'),
  uranium: tones('#4d1420', '#94272e', '#d94c40', '#f58f73', '#fccbb6'),
  wind: tones('#12392d', '#226b49', '#4da468', '#98d3a4', '#cfebc6'),
  fusion: tones('#1a1547', '#372f8a', '#665cd0', '#a79ff0', '#d9d5fb'),
  solar: tones('#5a2a10', '#b4541a', '#f08a24', '#ffb650', '#ffe0a0'),
  hydro: tones('#0e2f52', '#18598f', '#2f8fcb', '#8accee', '#cbe9f7'),
  'auction-house': tones('#45122f', '#85234f', '#c94a7c', '#f097b0', '#fbd3da'),
  warehouse: tones('#0d363b', '#17656b', '#2b9e9c', '#84d2c6', '#c8ece2'),
  mine: tones('#2b211e', '#58443a', '#8f725c', '#cdb08c', '#e9d9bd'),
  derrick: tones('#1c2230', '#47455c', '#a2707a', '#f0ac82', '#f6dcc4'),
  recycling: tones('#28380f', '#52701c', '#8aab2e', '#c6dc6c', '#e7f1b8'),
};

import type { ReactNode } from 'react';
import { pearl, pictureUrl, snail, squid, starfish } from './creatures';

/** The address of each still picture. */
export const PICTURES = {
  snail: pictureUrl(snail('calm')),
  blink: pictureUrl(snail('blink')),
  smile: pictureUrl(snail('smile')),
  fright: pictureUrl(snail('fright')),
  red: pictureUrl(squid('red')),
  yellow: pictureUrl(squid('yellow')),
  white: pictureUrl(squid('white')),
  blue: pictureUrl(squid('blue')),
  pearl: pictureUrl(pearl),
  starfish: pictureUrl(starfish),
};

export type PictureName = keyof typeof PICTURES;

/** A decoration: the words beside it say what it is. */
export function Picture({ of }: { of: PictureName }): ReactNode {
  return <img className="picture" data-of={of} src={PICTURES[of]} alt="" draggable={false} />;
}

import { Cj, Ck, Cq, Dj, Dk, Dq, Hj, Hk, Hq, Sj, Sk, Sq } from '@letele/playing-cards';
import type { ReactElement } from 'react';

const COURTS = {
  C11: Cj,
  C12: Cq,
  C13: Ck,
  D11: Dj,
  D12: Dq,
  D13: Dk,
  H11: Hj,
  H12: Hq,
  H13: Hk,
  S11: Sj,
  S12: Sq,
  S13: Sk,
};

/** The twelve court pictures, cut out of their cards, for faces to refer to by id. */
export default function CourtSprite(): ReactElement {
  return (
    <svg className="court-sprite" aria-hidden="true">
      <defs>
        {Object.entries(COURTS).map(([name, Court]) => (
          <g key={name} id={`court-${name}`}>
            <Court viewBox="-81.5 -129.5 163 259" width={163} height={259} />
          </g>
        ))}
      </defs>
    </svg>
  );
}

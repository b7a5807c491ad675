export const exitCodes = {
  yes: 0,
  no: 1,
  badInput: 2,
  undecided: 3,
  fault: 70,
  interrupted: 130,
  closedPipe: 141,
} as const;

/** Every `status` that a result can have, and what it tells a script. */
export const meanings = {
  ok: 'yes',
  solved: 'yes',
  found: 'yes',
  agreed: 'yes',
  consistent: 'yes',
  certain: 'yes',
  advised: 'yes',
  valid: 'yes',
  unsolvable: 'no',
  unreachable: 'no',
  mismatch: 'no',
  contradiction: 'no',
  invalid: 'no',
  unknown: 'undecided',
  open: 'undecided',
} as const satisfies Record<string, keyof typeof exitCodes>;

export type Status = keyof typeof meanings;

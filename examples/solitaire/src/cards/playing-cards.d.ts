// The package names a types file that it does not ship.
declare module '@letele/playing-cards' {
  type Face = import('react').ComponentType<import('react').SVGProps<SVGSVGElement>>;
  export const Cj: Face, Cq: Face, Ck: Face, Dj: Face, Dq: Face, Dk: Face;
  export const Hj: Face, Hq: Face, Hk: Face, Sj: Face, Sq: Face, Sk: Face;
}

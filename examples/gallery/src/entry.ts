import type { Texts } from 'example-shell';

/** What a file in `games/` exports. The file is named after the app's folder in `examples/`. */
export interface Entry {
  /** Lower numbers come first. */
  readonly order: number;
  /** The address of a picture in the proportions 8 to 5. */
  readonly picture: string;
  /** The packages that the app uses, without `@parlour/`. */
  readonly packages: readonly string[];
  readonly texts: Texts<{ readonly name: string; readonly kind: string; readonly about: string }>;
}

/** The opening page of the reference. */
export const REFERENCE = 'api/';

/** A package's page in the reference, by its name without `@parlour/`. */
export const packagePage = (name: string): string => `${REFERENCE}modules/${name}.html`;

/** The README of a folder in `examples/`, as a page of the reference. */
export const examplePage = (folder: string): string =>
  `${REFERENCE}documents/examples-${folder}.html`;

/** The paths in the site that Vite names by their contents. The reference's assets keep their names. */
export const HASHED_FILE: RegExp = /^(?!api\/)([^/]+\/)?assets\//;

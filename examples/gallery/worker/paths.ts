// What a file's path in the site tells about it.

/** The paths that Vite names by their contents. The reference's assets keep their names. */
export const HASHED_FILE: RegExp = /^(?!api\/)([^/]+\/)?assets\//;

/** The folder of the app that a path belongs to, or `api`. The gallery's own is empty. */
export function folderOf(path: string): string {
  return /^(?!assets\/)([^/?#]+)\//.exec(path)?.[1] ?? '';
}

/** For the page of one export, the page of its package. Most of the site's files are such pages. */
export function packagePageOf(path: string): string | undefined {
  const name = /^api\/(?!assets|documents|media|modules)\w+\/([^.]+)\./.exec(path)?.[1];
  return name && `api/modules/${name}.html`;
}

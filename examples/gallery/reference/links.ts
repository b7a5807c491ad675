import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';

/** A block of code, a span of code, or a link with its text and its target. */
const CODE_OR_LINK = /^(`{3,})[\s\S]*?^\1|`[^`\n]*`|(?<!!)\[([^\]\n]*)\]\(([^)\s]+)\)/gm;

interface Surroundings {
  /** The file that holds the links. */
  readonly file: string;
  readonly root: string;
  readonly pages: ReadonlySet<string>;
  warn(message: string): void;
}

/**
 * Fits the links of a Markdown file to the reference. A link to one of `pages` stays, for TypeDoc
 * to resolve and check. Any other file is not in the site, so its link becomes its path from `root`.
 */
export function fitLinks(markdown: string, { file, root, pages, warn }: Surroundings): string {
  return markdown.replace(CODE_OR_LINK, (whole, _fence, text: string, target?: string) => {
    if (target === undefined || /^[a-z]+:/.test(target)) return whole;
    const [path = '', heading] = target.split('#');
    const linked = path ? resolve(dirname(file), decodeURI(path)) : file;
    const fromRoot = (to: string): string => relative(root, to).replaceAll('\\', '/');
    if (!existsSync(linked)) warn(`${fromRoot(file)} links to ${target}, which does not exist.`);
    const fragment = heading ? `#${heading}` : '';
    if (pages.has(linked)) return `[${text}](${path || basename(file)}${fragment})`;
    if (pages.has(resolve(linked, 'README.md'))) {
      return `[${text}](${path.replace(/\/?$/, '/')}README.md${fragment})`;
    }
    const place = `\`${fromRoot(linked)}\``;
    return place.includes(text.replace(/`|\/$/g, '')) ? place : `${text} (${place})`;
  });
}

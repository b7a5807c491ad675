import { type Deal, GAMES, MAX_DEAL, type PatienceSession, variants } from '../game';

/** The game of a link that names only a deal. */
const CLASSIC: Deal['game'] = 'spider-4';
/** Random deals keep to numbers that are easy to read out. */
const RANDOM_DEALS = 999_999;

export function randomDeal(): number {
  return 1 + (crypto.getRandomValues(new Uint32Array(1))[0]! % RANDOM_DEALS);
}

/** The player's own date as a number, so that everyone gets the same deal on the same day. */
export function dealOfTheDay(today: Date = new Date()): number {
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** A deal number as people type it: `617`, `#617`, `1,000,000` or `1.000.000`. */
export function parseDealNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim().replace(/^#\s*/, '');
  if (!/^(\d+|\d{1,3}([.,'’ ]\d{3})+)$/.test(digits)) return undefined;
  const deal = Number(digits.replace(/\D/g, ''));
  return deal >= 1 && deal <= MAX_DEAL ? deal : undefined;
}

/** Whether the rules of a game forbid dealing onto an empty column. */
export function canRelax(game: Deal['game']): boolean {
  return variants[game].stock?.ontoEmpty === false;
}

/** The numbered deal that a session plays. An imported game may have none. */
export function dealOf({ game: { rules }, options }: PatienceSession): Deal | undefined {
  const game = GAMES.find((id) => id === rules.id);
  if (!game || options.deal === undefined || options.numbering === 'pysol') return undefined;
  const relaxed = canRelax(game) && rules.stock?.ontoEmpty !== false;
  return { game, deal: Number(options.deal), relaxed };
}

/** The query of a link that opens a deal. */
export function formatLink({ game, deal, relaxed }: Deal): string {
  return `?game=${game}&deal=${deal}${relaxed ? '&relaxed=1' : ''}`;
}

/** The deal that a link asks for, if it asks for one. Throws `unknown-game` or `invalid-deal`. */
export function parseLink(params: URLSearchParams): Deal | undefined {
  const name = params.get('game');
  const number = params.get('deal');
  if (name === null && number === null) return undefined;
  const game = GAMES.find((id) => id === (name ?? CLASSIC).trim().toLowerCase());
  if (!game) throw Object.assign(new Error('No such game.'), { code: 'unknown-game' });
  const deal = number === null ? randomDeal() : parseDealNumber(number);
  if (!deal) throw Object.assign(new Error('No such deal.'), { code: 'invalid-deal' });
  return { game, deal, relaxed: canRelax(game) && params.get('relaxed') === '1' };
}

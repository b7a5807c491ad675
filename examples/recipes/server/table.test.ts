import { once } from 'node:events';
import { request } from 'node:http';
import { chooseMove, clue } from '@parlour/clue-deduction';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openTable } from './table';

const players = ['Scarlet', 'Green', 'Plum'];
const roll = '{"type":"roll"}';
let table: ReturnType<typeof openTable>;
let origin: string;

beforeEach(async () => {
  // The same deal on every run.
  let drawn = 0;
  const draw = vi
    .spyOn(crypto, 'randomUUID')
    .mockImplementation(() => `a-secret-of-ours-${drawn++}`);
  table = openTable(players);
  draw.mockRestore();
  await once(table.server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${table.server.address().port}`;
});

afterEach(() => {
  vi.restoreAllMocks();
  table.server.close();
  table.server.closeAllConnections();
});

const headersOf = (player) => ({ authorization: `Bearer ${table.tokens.get(player)}` });

async function call(path, init) {
  const response = await fetch(origin + path, { duplex: 'half', ...init });
  return { status: response.status, body: await response.json() };
}

const look = (player) => call('/view', { headers: headersOf(player) });
const send = (player, body, path = '/move') =>
  call(path, { method: 'POST', headers: headersOf(player), body });

it('draws a new seed and new tokens for each table', () => {
  const secrets = [openTable(players), openTable(players)].flatMap(({ session, tokens }) => [
    session.options.seed,
    ...tokens.values(),
  ]);
  expect(new Set(secrets).size).toBe(8);
});

it('serves a whole game to players who have only their views', async () => {
  let view = (await look('Scarlet')).body;
  while (view.toMove) {
    const player = view.toMove;
    if (view.player !== player) view = (await look(player)).body;
    const move = chooseMove(view, { level: 'genius', seed: player });
    const reply = await send(player, JSON.stringify(move));
    expect(reply.status).toBe(200);
    view = reply.body;
  }
  expect(table.session.outcome).toMatchObject({ status: 'won', winners: [view.winner] });
});

it('sends each player their own view, and no secret', async () => {
  const replies = [await send('Scarlet', roll), await look('Green'), await look('Plum')];
  const { state } = table.session;
  for (const [seat, { body }] of replies.entries()) {
    expect(body).toEqual(clue.view(state, players[seat]));
    expect(body.hand).toEqual(state.hands[players[seat]]);
    expect(body.legalMoves.length > 0).toBe(seat === 0);
    expect(JSON.stringify(body)).not.toMatch(/a-secret|"(seed|random|hands|envelope)"/);
  }
});

it.each([undefined, '', 'Bearer Scarlet', 'Bearer undefined', '__proto__'])(
  'knows nobody by the authorisation %o',
  async (authorization) => {
    const headers = authorization === undefined ? {} : { authorization };
    const refusal = { status: 401, body: { code: 'unknown-token', message: 'Send your token.' } };
    expect(await call('/view', { headers })).toEqual(refusal);
    expect(await call('/move', { method: 'POST', headers, body: roll })).toEqual(refusal);
    expect(table.session.position).toBe(0);
  },
);

it.each([
  ['a move out of turn', 'Green', roll, 422, 'out-of-turn'],
  ["a move in another's name", 'Green', '{"type":"roll","player":"Scarlet"}', 422, 'out-of-turn'],
  ['an illegal move', 'Scarlet', '{"type":"passage"}', 422, 'no-passage'],
  ['a move with parts missing', 'Scarlet', '{"type":"accuse"}', 422, 'invalid-move'],
  ['null', 'Scarlet', 'null', 422, 'invalid-move'],
  ['deep nesting', 'Scarlet', '['.repeat(500) + ']'.repeat(500), 422, 'invalid-move'],
  ['broken JSON', 'Scarlet', '{"type":', 400, 'not-json'],
  ['an empty body', 'Scarlet', '', 400, 'not-json'],
  ['bytes that are not text', 'Scarlet', new Uint8Array([255, 254, 0]), 400, 'not-json'],
  ['one byte too many', 'Scarlet', roll.padEnd(1025), 413, 'too-large'],
  ['a megabyte', 'Scarlet', roll.padEnd(1e6), 413, 'too-large'],
  ['a body of unknown length', 'Scarlet', new Blob([roll]).stream(), 411, 'no-length'],
])('refuses %s, and plays on', async (_, player, body, status, code) => {
  expect(await send(player, body)).toMatchObject({ status, body: { code } });
  expect(table.session.position).toBe(0);
  expect((await send('Scarlet', roll.padEnd(1024))).status).toBe(200);
});

it('files a move under its sender, whoever it names', async () => {
  const move = { type: 'accuse', ...table.session.state.envelope, player: 'Plum' };
  const { body } = await send('Scarlet', JSON.stringify(move));
  expect(body).toMatchObject({ winner: 'Scarlet', history: [{ player: 'Scarlet' }] });
});

it('takes no move back', async () => {
  await send('Scarlet', roll);
  expect((await send('Scarlet', '{"type":"undo"}')).body.code).toBe('invalid-move');
  expect((await send('Scarlet', '', '/undo')).status).toBe(404);
  expect(table.session.undo()).toBe(false);
  expect(table.session.position).toBe(1);
});

it('plays a move that arrives twice only once', async () => {
  const replies = await Promise.all([send('Scarlet', roll), send('Scarlet', roll)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
});

it('outlives a player who hangs up in the middle of a move', async () => {
  const headers = { ...headersOf('Scarlet'), 'content-length': 100 };
  const half = request(`${origin}/move`, { method: 'POST', headers }).on('error', () => {});
  half.write(roll);
  const [received] = await once(table.server, 'request');
  half.destroy();
  await new Promise((closed) => received.on('close', closed));
  expect((await send('Scarlet', roll)).status).toBe(200);
});

it('keeps the cause of its own failure to itself', async () => {
  const failure = new Error('The envelope holds the Rope.');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(table.session, 'play').mockImplementation(() => {
    throw failure;
  });
  expect(await send('Scarlet', roll)).toEqual({
    status: 500,
    body: { code: 'server-error', message: 'The server failed.' },
  });
  expect(logged).toHaveBeenCalledWith(failure);
});

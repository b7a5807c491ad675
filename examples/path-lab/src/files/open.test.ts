import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editing } from '../sheet/editing';
import { sceneOf } from '../sheet/scenes';
import { openFiles } from './open';
import { readTiled } from './tiled';

const open = (...texts) =>
  openFiles(
    texts.map((text, i) => ({ name: `file${i}.tsx`, text })),
    sceneOf('blank').sheet,
  );

const map = 'type octile\nheight 2\nwidth 5\nmap\n.@...\n.@.T.\n';
const scenarios = 'version 1\n0\ta.map\t5\t2\t2\t0\t3\t0\t1\n0\ta.map\t5\t2\t4\t1\t2\t1\t4\n';
const tmx = `<map width="3" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../file1.tsx"/>
  <layer name="Ground"><data encoding="csv">1,2,1,1,1,0</data></layer>
  <layer name="River"><data encoding="csv">0,0,0,0,1,0</data></layer>
  <objectgroup><object name="Start" x="4" y="12"/></objectgroup></map>`;
const tsx =
  '<tileset><tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>';

describe('opening files', () => {
  it('puts the start and goal of a MovingAI map far apart in its largest region', () => {
    expect(editing.setup(open(map).sheet)).toMatchObject({
      rows: ['.#...', '.#.#.'],
      start: { x: 2, y: 0 },
      goals: [{ x: 4, y: 1 }],
    });
  });

  it('takes the longest scenario', () => {
    expect(open(scenarios, map)).toMatchObject({ optimum: 4, sheet: { start: { x: 4, y: 1 } } });
    expect(open(scenarios.replace('version 1\n', ''), map).optimum).toBe(4);
  });

  it("guesses a Tiled map's ground from its names, with or without its tileset", () => {
    expect(readTiled(open(tmx, tsx).tiled)).toMatchObject({
      rows: ['.#.', '.~#'],
      start: { x: 0, y: 1 },
    });
    expect(readTiled(open(tmx).tiled).rows).toEqual(['...', '.~#']);
  });

  it.each([
    ['other-map', scenarios],
    ['tileset-alone', tsx],
    ['not-a-map', 'Dear diary'],
    ['not-tiled', '{ "name": "parlour" }'],
    ['no-room', 'type octile\nheight 1\nwidth 2\nmap\n.@\n'],
    ['map-too-large', `type octile\nheight 1\nwidth 1025\nmap\n${'.'.repeat(1025)}\n`],
  ])('refuses with %s', (code, text) => {
    expect(() => open(text)).toThrow(expect.objectContaining({ code }));
  });

  it('answers any damage to a file with a sound sheet or a coded error', () => {
    const samples = fc.constantFrom([map], [scenarios, map], [tmx, tsx], [tsx, tmx]);
    const junk = fc.oneof(fc.string({ maxLength: 2 }), fc.constantFrom('0', '9', '@', '\n'));
    fc.assert(
      fc.property(samples, fc.nat(), fc.nat(5), junk, ([text, ...others], place, cut, put) => {
        const at = place % text.length;
        let sheet: unknown;
        try {
          const opened = open(text.slice(0, at) + put + text.slice(at + cut), ...others);
          sheet = opened.type === 'tiled' ? readTiled(opened.tiled) : opened.sheet;
        } catch (error) {
          expect(error.name, error.stack).toBe('ParlourError');
          return;
        }
        expect(editing.setup(sheet)).toEqual(sheet);
      }),
      { numRuns: 400 },
    );
  });
});

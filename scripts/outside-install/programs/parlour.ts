import { deepEqual, equal, match } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Runs the installed command through a shell, which finds it on the PATH, and returns its output. */
function parlour(args: string, input = '', exitCode = 0): string {
  const { status, stdout, stderr } = spawnSync(`parlour ${args}`, {
    shell: true,
    input,
    encoding: 'utf8',
  });
  equal(status, exitCode, `parlour ${args}: ${stderr}`);
  return stdout;
}

const { version } = JSON.parse(readFileSync('node_modules/parlour/package.json', 'utf8'));
equal(parlour('--version'), `${version}\n`);

const save = parlour('patience solve freecell - --save -', parlour('patience deal freecell 617'));
match(parlour('save verify -', save), /^Valid: FreeCell, from a board; won/);
parlour('patience solve freecell 11982', '', 1);

const survey = JSON.parse(parlour('patience survey freecell 11980-11983 --workers 2 --json'));
deepEqual(survey.counts, { solved: 3, unsolvable: 1, unknown: 0 });

const tmx = `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
  <layer name="Walls"><data encoding="csv">0,1,0,0</data></layer></map>`;
match(parlour('path find - --from 0,0 --to 1,1 --block layer:Walls', tmx), /^S#\n\*G\n/);

const log = 'players: Ann, Bob, Cy\nBob reveals Rope\n';
equal(JSON.parse(parlour('clue notebook - --json', log)).marks.Rope.Bob, 'yes');

const scramble = parlour('enigma scramble --turns 5 --seed outside');
equal(JSON.parse(parlour('enigma solve - --json', scramble)).turns.length, 5);

const IMPORT = /^import (\{.*\}) from '@parlour\/grid-pathfinding';$/m;

/** Runs a program as the lab copies it. For each `// =>` it gives the value and the claim. */
export function runProgram(source, pathfinding) {
  const body = source
    .replace(IMPORT, 'const $1 = pathfinding;')
    .replace(/^(.*); \/\/ => (.*)$/gm, 'claims.push({ actual: $1, claimed: $2 });');
  const claims = [];
  new Function('pathfinding', 'claims', body)(pathfinding, claims);
  return claims;
}

// MT19937 (Matsumoto and Nishimura) as Python seeds and reads it, which PySolFC's deals rest on.
// pure-rand has the generator, but seeds it from a single word.
const WORDS = 624;
const SHIFT = 397;

function seedWords(key: readonly number[]): Uint32Array {
  const words = new Uint32Array(WORDS);
  const spread = (at: number, factor: number): number =>
    Math.imul(words[at - 1]! ^ (words[at - 1]! >>> 30), factor);
  words[0] = 19650218;
  for (let at = 1; at < WORDS; at++) words[at] = spread(at, 1812433253) + at;

  let at = 1;
  function stir(factor: number, addend: number): void {
    words[at] = (words[at]! ^ spread(at, factor)) + addend;
    if (++at < WORDS) return;
    words[0] = words[WORDS - 1]!;
    at = 1;
  }
  for (let i = 0; i < WORDS; i++) stir(1664525, key[i % key.length]! + (i % key.length));
  for (let i = 1; i < WORDS; i++) stir(1566083941, -at);
  words[0] = 0x80000000;
  return words;
}

/** The numbers that Python's `random.Random(seed).random()` gives. */
export function pythonRandom(seed: bigint): () => number {
  const key = [Number(BigInt.asUintN(32, seed))];
  for (let rest = seed >> 32n; rest > 0n; rest >>= 32n) key.push(Number(BigInt.asUintN(32, rest)));
  const words = seedWords(key);
  let at = 0;

  function nextWord(): number {
    const joined = (words[at]! & 0x80000000) | (words[(at + 1) % WORDS]! & 0x7fffffff);
    let word = words[(at + SHIFT) % WORDS]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    words[at] = word;
    at = (at + 1) % WORDS;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }

  return () => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
}

// Deals card by card over the product of the holders' automata. A node is one state of each
// automaton, packed into a few words, and an edge gives the card to one holder. Part-deals that
// reach the same node are merged, so each path from the first node to the last is one deal.
import type { Meter, Task } from '../task';
import { type Automaton, DEAD } from './automaton';

/** An edge is `node << HAND_BITS | hand`, where `hand` is the index of an automaton. */
export const HAND_BITS = 5;
export const HAND_MASK = (1 << HAND_BITS) - 1;
const MOST_NODES = 2 ** (31 - HAND_BITS);
const WORD_BITS = 31;
const NODES_PER_PAUSE = 512;
const GOLDEN_RATIO = 0x9e3779b1;

export class Lattice {
  /** The nodes after `i` cards are those from `layerStart[i]` up to `layerStart[i + 1]`. */
  readonly layerStart = [0, 1];
  /** The edges of node `n` are those from `edgeStart[n]` up to `edgeStart[n + 1]`. */
  edgeStart: Int32Array = new Int32Array(256);
  edges: Int32Array = new Int32Array(1024);
  nodeCount = 1;
  /** Whether nodes were left out to keep within `maxWidth`. */
  truncated = false;

  private keys: Int32Array;
  /** Open addressing over the layer being built. A node of an earlier layer is an empty slot. */
  private slots = new Int32Array(256);
  private readonly words: number;
  private readonly wordOf: number[] = [];
  private readonly shiftOf: number[] = [];
  private readonly maskOf: number[] = [];
  private readonly key: Int32Array;

  constructor(
    private readonly hands: readonly Automaton[],
    private readonly maxWidth: number,
  ) {
    let word = 0;
    let shift = 0;
    for (const layers of hands) {
      const bits = 32 - Math.clz32(Math.max(...layers.map((layer) => layer.length / 2)) - 1);
      if (shift + bits > WORD_BITS) [word, shift] = [word + 1, 0];
      this.wordOf.push(word);
      this.shiftOf.push(shift);
      this.maskOf.push((1 << bits) - 1);
      shift += bits;
    }
    this.words = word + 1;
    this.key = new Int32Array(this.words);
    this.keys = new Int32Array(this.edgeStart.length * this.words);
  }

  /** Builds every layer. Returns whether any deal came through. */
  *build(meter: Meter): Task<boolean> {
    const cardCount = this.hands[0]?.length ?? 0;
    for (let place = 0; place < cardCount; place++) {
      const layers = this.hands.map((hand) => hand[place]!);
      const end = this.nodeCount;
      for (let from = this.layerStart[place]!; from < end; from += NODES_PER_PAUSE) {
        const to = Math.min(end, from + NODES_PER_PAUSE);
        const mostEdges = (to - from) * layers.length;
        yield* this.reserve(mostEdges, this.edgeStart[from]! + mostEdges, end, meter);
        this.expand(layers, from, to, end);
        meter.work += mostEdges;
        yield;
      }
      if (this.nodeCount === end) return false;
      this.layerStart.push(this.nodeCount);
    }
    return true;
  }

  private *reserve(newNodes: number, edgeCount: number, layer: number, meter: Meter): Task<void> {
    const nodes = this.nodeCount + newNodes + 1;
    if (nodes > MOST_NODES) {
      meter.bytes = Number.POSITIVE_INFINITY;
      yield;
    }
    if (nodes > this.edgeStart.length) {
      this.edgeStart = yield* grow(this.edgeStart, 2 * nodes, meter);
      this.keys = yield* grow(this.keys, 2 * nodes * this.words, meter);
    }
    if (edgeCount > this.edges.length) this.edges = yield* grow(this.edges, 2 * edgeCount, meter);
    if (2 * (nodes - layer) > this.slots.length) {
      const length = 2 ** (32 - Math.clz32(2 * (nodes - layer)));
      meter.bytes += 4 * (length - this.slots.length);
      yield;
      this.slots = new Int32Array(length);
      for (let node = layer; node < this.nodeCount; node++) {
        this.slots[this.findSlot(this.keys, node * this.words, layer)] = node;
      }
    }
  }

  /** The slot of the node whose key is at `offset` in `source`, or the empty slot for it. */
  private findSlot(source: Int32Array, offset: number, layer: number): number {
    const { words, slots, keys } = this;
    let hash = 0;
    for (let w = 0; w < words; w++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ source[offset + w]!, GOLDEN_RATIO);
    const mask = slots.length - 1;
    for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const node = slots[slot]!;
      if (node < layer) return slot;
      let w = 0;
      while (w < words && keys[node * words + w] === source[offset + w]) w++;
      if (w === words) return slot;
    }
  }

  /** Adds the edges of the nodes from `from` up to `to`. The next layer starts at node `layer`. */
  private expand(
    layers: readonly (readonly number[])[],
    from: number,
    to: number,
    layer: number,
  ): void {
    const { words, wordOf, shiftOf, maskOf, key, keys, slots, edges, edgeStart } = this;
    const taken = layers.map(() => DEAD);
    let edge = edgeStart[from]!;
    for (let node = from; node < to; node++) {
      // First the key if every holder leaves the card; one who cannot leave it must take it.
      let first = 0;
      let last = layers.length - 1;
      for (let w = 0; w < words; w++) key[w] = 0;
      for (let hand = 0; hand < layers.length; hand++) {
        const state = (keys[node * words + wordOf[hand]!]! >> shiftOf[hand]!) & maskOf[hand]!;
        const left = layers[hand]![2 * state]!;
        taken[hand] = layers[hand]![2 * state + 1]!;
        if (left !== DEAD) key[wordOf[hand]!]! |= left << shiftOf[hand]!;
        else {
          first = hand;
          last = Math.min(last, hand);
        }
      }
      for (let hand = first; hand <= last; hand++) {
        if (taken[hand] === DEAD) continue;
        const word = wordOf[hand]!;
        const kept = key[word]!;
        key[word] = (kept & ~(maskOf[hand]! << shiftOf[hand]!)) | (taken[hand]! << shiftOf[hand]!);
        const slot = this.findSlot(key, 0, layer);
        if (slots[slot]! < layer && this.nodeCount - layer < this.maxWidth) {
          for (let w = 0; w < words; w++) keys[this.nodeCount * words + w] = key[w]!;
          slots[slot] = this.nodeCount++;
        }
        if (slots[slot]! >= layer) edges[edge++] = (slots[slot]! << HAND_BITS) | hand;
        else this.truncated = true;
        key[word] = kept;
      }
      edgeStart[node + 1] = edge;
    }
  }
}

/** The old array counts against the limit for as long as both exist. */
function* grow(old: Int32Array, length: number, meter: Meter): Task<Int32Array> {
  meter.bytes += 4 * length;
  yield;
  meter.bytes -= old.byteLength;
  const array = new Int32Array(length);
  array.set(old);
  return array;
}

/// <reference path="./zzfx.d.ts" />
import { preferences } from '../preferences';
import { useStore } from '../subscriptions';
import { effects, type Note, type SoundParameters } from './effects';

/** Where an app plays its own music. */
export interface AudioOutput {
  readonly context: AudioContext;
  /** Connect to this, not to the context's destination: it follows the mute switch. */
  readonly output: AudioNode;
}

interface Synth extends AudioOutput {
  play(note: Note): void;
}

/** The events that let a page start sound. A touch counts only when it ends. */
const GESTURES = ['pointerup', 'mousedown', 'keydown'];

let gestured = false;
let synth: Promise<Synth> | undefined;

function onGesture(listener: () => void): void {
  for (const type of GESTURES) globalThis.window?.addEventListener(type, listener, true);
}

const firstGesture = new Promise<void>((resolve) =>
  onGesture(() => {
    gestured = true;
    resolve();
  }),
);

async function loadSynth(): Promise<Synth> {
  await firstGesture;
  // ZzFX opens an AudioContext as it is imported, which browsers allow only after a gesture.
  const { ZZFX } = await import('zzfx');
  const context = ZZFX.audioContext;
  const output = context.createGain();
  output.connect(context.destination);
  const followSwitch = (): void => {
    output.gain.value = preferences.get().muted ? 0 : 1;
  };
  followSwitch();
  preferences.subscribe(followSwitch);
  onGesture(() => {
    if (context.state !== 'running') context.resume().catch(() => undefined);
  });

  const effectsVolume = new GainNode(context, { gain: ZZFX.volume });
  effectsVolume.connect(output);
  function play([delay, sound]: Note): void {
    const samples = ZZFX.buildSamples(...sound);
    const buffer = context.createBuffer(1, samples.length, ZZFX.sampleRate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(effectsVolume);
    source.start(context.currentTime + delay);
  }
  return { context, output, play };
}

function whenSynthReady(): Promise<Synth> {
  // Where there is no audio it never settles, and the game plays in silence.
  synth ??= loadSynth().catch(() => new Promise<never>(() => undefined));
  return synth;
}

/** Resolves after the player's first gesture, if the browser can play sound. */
export function whenAudioReady(): Promise<AudioOutput> {
  return whenSynthReady();
}

/** Plays a shared effect or a ZzFX sound. Does nothing before the first gesture or while muted. */
export function playSound(sound: keyof typeof effects | SoundParameters): void {
  if (!gestured || preferences.get().muted) return;
  const notes: readonly Note[] = typeof sound === 'string' ? effects[sound] : [[0, sound]];
  void whenSynthReady().then(({ play }) => {
    for (const note of notes) play(note);
  });
}

/** Whether the player has switched the sound off. */
export function useMuted(): boolean {
  return useStore(preferences).muted;
}

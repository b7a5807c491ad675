import { type AudioOutput, whenAudioReady } from 'example-shell';
import { parsePart } from './notation';
import type { Song, Voice } from './songs';

interface Timbre {
  /** The strength of each harmonic. */
  readonly harmonics: readonly number[];
  readonly volume: number;
  readonly attack: number;
  /** The seconds in which a held note fades to about a third. */
  readonly decay: number;
}

const TIMBRES: Record<Voice, Timbre> = {
  bell: { harmonics: [1, 0.15, 0, 0.22], volume: 0.13, attack: 0.004, decay: 0.28 },
  flute: { harmonics: [1, 0.3, 0.16, 0.04], volume: 0.08, attack: 0.03, decay: 1.2 },
  pluck: { harmonics: [1, 0.5, 0.2, 0.1], volume: 0.05, attack: 0.004, decay: 0.12 },
  bass: { harmonics: [1, 0.55, 0.25], volume: 0.12, attack: 0.01, decay: 0.4 },
};

/** Notes are handed to the audio clock this many seconds early, so a busy page does not drag the beat. */
const LOOK_AHEAD = 0.6;
const RELEASE = 0.05;

function perform({ context, output }: AudioOutput, song: Song): () => void {
  const eighth = 60 / song.eighthsPerMinute;
  const bus = new GainNode(context);
  bus.connect(output);
  const parts = Object.entries(song.parts).map(([voice, text]) => {
    const timbre = TIMBRES[voice as Voice];
    const periodicWave = new PeriodicWave(context, { imag: [0, ...timbre.harmonics] });
    return { timbre, periodicWave, ...parsePart(text) };
  });
  const { length } = parts[0]!;
  const start = context.currentTime + 0.03;
  let next = 0;

  function sound(beat: number, time: number): void {
    for (const { timbre, periodicWave, notes } of parts) {
      const note = notes.find(({ at }) => at === beat);
      if (!note) continue;
      const end = time + note.length * eighth;
      const source = new OscillatorNode(context, { periodicWave, frequency: note.hertz });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, time)
        .linearRampToValueAtTime(timbre.volume, time + timbre.attack)
        .setTargetAtTime(0, time + timbre.attack, timbre.decay)
        .setTargetAtTime(0, end, RELEASE);
      source.connect(envelope).connect(bus);
      source.start(time);
      source.stop(end + 6 * RELEASE);
    }
  }

  function schedule(): void {
    for (; start + next * eighth < context.currentTime + LOOK_AHEAD; next++) {
      if (!song.loops && next >= length) {
        clearInterval(timer);
        return;
      }
      const time = start + next * eighth;
      if (time >= context.currentTime) sound(next % length, time);
    }
  }

  const timer = setInterval(schedule, 150);
  schedule();
  return () => {
    clearInterval(timer);
    bus.gain.setTargetAtTime(0, context.currentTime, 0.08);
    setTimeout(() => bus.disconnect(), 1000);
  };
}

/** Plays a song as soon as the page may make sound. Returns the function that fades it out. */
export function playSong(song: Song): () => void {
  let stopped = false;
  let fade: (() => void) | undefined;
  void whenAudioReady().then((audio) => {
    if (!stopped) fade = perform(audio, song);
  });
  return () => {
    stopped = true;
    fade?.();
  };
}

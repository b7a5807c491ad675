import type { ReactNode } from 'react';
import { Eyes, Face, INK, JOWLS, Line, Pearls, SHOULDERS } from './faces';

export const scarlet: ReactNode = (
  <>
    <path d="M26 66C20 34 30 15 50 15s30 19 24 51c-8 7-40 7-48 0z" fill="#17101a" />
    <path d="M12 120c0-24 8-32 30-38h16c22 6 30 14 30 38z" fill="#f2cba8" />
    <Face skin="#f7d7b8" shade="#dfab88" />
    <path d="M27 120l2-33 4-1 4 18 13 8 13-8 4-18 4 1 2 33z" fill="#c3172c" />
    <path
      d="M2 120c-2-18 6-33 20-33 8 8 8 22 5 33zM98 120c2-18-6-33-20-33-8 8-8 22-5 33z"
      fill="#2a1620"
    />
    <path d="M30 44c-1-17 7-25 20-25s21 8 20 25l-1 12-6 5 2-21H35l2 21-6-5z" fill="#17101a" />
    <path d="M28 36q22-9 44 0l-.8-5q-21-9-42.4 0z" fill="#e02a3f" />
    <path d="M66 31C62 18 70 7 84 3c1 13-6 24-18 28z" fill="#f2566a" />
    <Line d="M66 31Q72 14 83 5" ink="#8c0f20" width={0.8} />
    <circle cx="66" cy="32" r="3.4" fill="#f0cf82" />
    <Eyes glance={1.7} lid={1.4} />
    <Line d="M38 48l-2-2M62 48l2-2M38 43q4-2.4 8-.4M54 42.4q4-3 8 0" width={1} />
    <path d="M44 63q3.6-3.4 6-1.4 2.4-2 6.4.4-6 6.4-12.4 1z" fill="#c3172c" />
    <circle cx="59.5" cy="58.5" r=".8" fill={INK} />
    <Pearls d="M41 80q9 13 18 0M39 83q11 30 22 0" />
  </>
);

export const mustard: ReactNode = (
  <>
    <path d={SHOULDERS} fill="#b98a22" />
    <Face skin="#eeb78f" shade="#cf8c66" head={JOWLS} />
    <path d="M37 76l13 6 13-6 2 9-15 6-15-6z" fill="#8b2320" />
    <Line d="M50 91v29M28 88l44 32" ink="#5a3516" width={2.6} />
    <path d="M11 96l18-11 3 5-18 11zM89 96 71 85l-3 5 18 11z" fill="#ffe08a" />
    <path d="M64 99h5v8h-5z" fill="#27508f" />
    <path d="M71 99h5v8h-5z" fill="#a3222b" />
    <circle cx="66.5" cy="109" r="3" fill="#ffe9a8" />
    <circle cx="73.5" cy="109" r="3" fill="#e6e6e6" />
    <path d="M31 38h5l1 19-5 5zM69 38h-5l-1 19 5 5z" fill="#ece6da" />
    <path d="M28 35C28 17 37 9 50 9s22 8 22 26z" fill="#ead9a6" />
    <path d="M28 29q22-5 44 0v6H28z" fill="#8a6420" />
    <path d="M18 41q6-9 32-9t32 9q-32-5-64 0z" fill="#d3bd80" />
    <circle cx="50" cy="9" r="2.6" fill="#d3bd80" />
    <Eyes lid={0.8} />
    <Line d="M37 42.5l10 2.5M54 42.5l9-1.5" ink="#faf6ec" width={2.8} />
    <circle cx="57.5" cy="48.5" r="5.6" fill="#fff4" stroke="#a97c14" strokeWidth="1.3" />
    <Line d="M63 50q8 16 3 34" ink="#f0cf82" width={0.8} />
    <ellipse cx="50.5" cy="55.5" rx="3.8" ry="3" fill="#d97f66" />
    <path d="M50 59c-7-4-12 5-21-2 0 10 14 12 21 6 7 6 21 4 21-6-9 7-14-2-21 2z" fill="#faf6ec" />
    <Line d="M47 68h6" ink="#9c5440" />
  </>
);

export const white: ReactNode = (
  <>
    <path d={SHOULDERS} fill="#2c2a35" />
    <path d="M28 120l-3-33 8-3 4 20h26l4-20 8 3-3 33z" fill="#fbf8f0" />
    <ellipse cx="50" cy="40" rx="23" ry="21" fill="#a9a6ad" />
    <Face skin="#f4cfb4" shade="#d9a588" head={JOWLS} />
    <path d="M38 76l12 6 12-6 5 9-9 7-8-8-8 8-9-7z" fill="#fff" />
    <ellipse cx="50" cy="86" rx="3.4" ry="4.2" fill="#b4695a" stroke="#e2b95c" />
    <path d="M30 46c-2-16 7-24 20-24s22 8 20 24c-8-3-16-7-20-15-4 8-12 12-20 15z" fill="#c7c4ca" />
    <Line d="M46 29q-5 8-13 11M54 29q5 8 13 11" ink="#8e8b93" width={0.8} />
    <path
      d="M27 31c-6-6 0-12 4-11-1-7 7-10 11-7 3-6 13-6 16 0 4-3 12 0 11 7 4-1 10 5 4 11q-23-15-46 0z"
      fill="#fff"
    />
    <Line d="M28 30q22-14 44 0" ink="#2c2a35" width={2} />
    <Eyes glance={-1.7} lid={1.2} />
    <Line d="M38 43.5l8 .5M54 42q4-3.4 8-.5" ink="#77727a" width={1.5} />
    <circle cx="39" cy="57" r="4" fill="#e88d86" opacity=".5" />
    <circle cx="61" cy="57" r="4" fill="#e88d86" opacity=".5" />
    <Line d="M45 64.5q5-2.4 10 0" ink="#9d4a48" width={1.7} />
    <Line d="M44 58l-2.4 6M56 58l2.4 6M46 69.5q4 1.4 8 0" ink="#d9a588" width={0.9} />
  </>
);

export const green: ReactNode = (
  <>
    <path d={SHOULDERS} fill="#1c5b36" />
    <Face skin="#b97c52" shade="#935b38" />
    <path d="M39 78l11 6 11-6 1 8-12 32-12-32z" fill="#fbf8f0" />
    <path d="M47 84h6l-1 5 3 17-5 12-5-12 3-17z" fill="#58b368" />
    <path d="M39 79l-10 12 6 4-3 4 18 21zM61 79l10 12-6 4 3 4-18 21z" fill="#124026" />
    <circle cx="73" cy="100" r="4" fill="#fff3dd" />
    <circle cx="73" cy="100" r="1.4" fill="#e2b95c" />
    <path d="M32 36h4v14h-3zM68 36h-4v14h3z" fill={INK} />
    <g transform="rotate(-7 50 34)">
      <path d="M30 34l3-19q8-6 17-1 9-5 17 1l3 19z" fill="#23402e" />
      <path d="M31 26q19 3 38 0l1 8H30z" fill="#7cc184" />
      <path d="M17 34q33-5 66 0-8 7-33 5-25 2-33-5z" fill="#182e21" />
    </g>
    <Eyes glance={-1.5} lid={1.6} />
    <Line d="M38 44l9 .6M54 43q4-3 8.4-.6" width={1.7} />
    <Line d="M49 60.4q-4-.8-7.4 1.6M51.5 60.4q4-1.4 7.4.4" width={1.6} />
    <path d="M44 64.5q7 1 13-1.5-4 7.5-13 1.5z" fill="#fffaf0" stroke="#5e2f22" strokeWidth=".8" />
  </>
);

export const peacock: ReactNode = (
  <>
    {[-38, -14, 10].map((angle) => (
      <g key={angle} transform={`rotate(${angle} 37 30)`}>
        <path d="M37 30C28 16 30 4 37 0c7 4 9 16 0 30z" fill="#23a596" />
        <ellipse cx="37" cy="9" rx="3.8" ry="5" fill="#e9c558" />
        <ellipse cx="37" cy="9.5" rx="2.2" ry="3" fill="#15307a" />
      </g>
    ))}
    <path d={SHOULDERS} fill="#1b4b9c" />
    <path d="M31 60c-8-2-7-10-4-13-4-6 0-12 4-13h38c4 1 8 7 4 13 3 3 4 11-4 13z" fill="#d8dbe8" />
    <Face skin="#f1d0bb" shade="#d3a48c" />
    <path
      d="M38 80C22 80 10 90 11 104l8-2 1 9 8-3 4 9 7-4 6 7h5C42 108 38 96 38 80zM62 80c16 0 28 10 27 24l-8-2-1 9-8-3-4 9-7-4-6 7h-5c8-12 12-24 12-40z"
      fill="#e8e2d6"
    />
    <Pearls d="M42 75q8 5 16 0M41 79q9 6 18 0M41 83q9 8 18 0" />
    <path d="M28 40c0-16 9-22 23-22s23 7 22 19q-22-7-45 3z" fill="#173f8c" />
    <Line d="M29 38q22-10 43-3" ink="#4cc7bb" width={3} />
    <circle cx="37" cy="33" r="3.8" fill="#f0cf82" />
    <path d="M38 47q4-6 9 0zM53 47q5-6 9 0z" fill="#79a9d6" />
    <Eyes lid={2.2} glance={0.6} />
    <Line d="M38 42q4-4 8-1M54 41q4-3.6 8 .4" ink="#6f6670" width={1} />
    <path
      d="M36 46l12 1q0 6-6 6t-6-7zM64 46l-12 1q0 6 6 6t6-7zM48 48h4"
      fill="#fff2"
      stroke="#a97c14"
    />
    <Line d="M64 47l9 46" ink="#c79a43" width={1.4} />
    <path d="M45 64.5q3-3.4 5-2 2-1.4 5 2-5 2.6-10 0z" fill="#99274d" />
    <path d="M32 55l2.4 6-2.4 4-2.4-4z" fill="#4cc7bb" />
  </>
);

export const plum: ReactNode = (
  <>
    <path d={SHOULDERS} fill="#5d2a72" />
    <path
      d="M33 56l-10-2 4-5-9-5 8-3-6-9 9 1-1-10 9 4h26l9-4-1 10 9-1-6 9 8 3-9 5 4 5-10 2z"
      fill="#b5562c"
    />
    <Face skin="#f3cda9" shade="#d8a37d" />
    <path d="M39 78l11 6 11-6 1 9-12 25-12-25z" fill="#fbf8f0" />
    <path d="M39 97l11 9 11-9v23H39z" fill="#b98d4a" />
    <path d="M39 79l-9 13 5 3-2 4 11 21zM61 79l9 13-5 3 2 4-11 21z" fill="#431c54" />
    <path d="M50 85l-11-5v12zM50 85l11-5v12z" fill="#c77be0" />
    <circle cx="50" cy="85.5" r="2.4" fill="#8a44a6" />
    <path d="M43 25c-2-6 1-10 5-12l1 6 7-7-1 8 6-1-5 7z" fill="#b5562c" />
    <Line d="M42 32q8-2 16 0M43 35.5q7-2 14 0" ink="#d8a37d" width={0.9} />
    <Eyes glance={0.8} lid={-0.8} />
    <Line d="M37 40.5q5-3 9-.5M54 39q5-3.6 9 .5" ink="#8f3f1d" width={2} />
    <g fill="#fff3" stroke={INK} strokeWidth="1.4">
      <circle cx="42" cy="48" r="6.2" />
      <circle cx="58" cy="48" r="6.2" />
    </g>
    <Line d="M48 47q2-1.4 4 0M45 64q5 1.8 10-.5" />
    <path d="M44 67q6 2 12 0l-6 12z" fill="#b5562c" />
    <Line d="M54 64q8 0 10 7t9 4" width={2.2} />
    <path d="M69 66h9v7q-1 6-6 5t-3-5z" fill="#7a4320" />
    <Line d="M74 63q-3-3 1-6t3-6 4-5" ink="#fff8" width={1.4} />
  </>
);

import { defineTexts } from 'example-shell';

export const problems = defineTexts(
  {
    'game-over': 'The puzzle is solved. Undo a turn, or scramble it again.',
    'invalid-colours': 'The outlined stickers still need a colour.',
    'unknown-piece': 'The solved puzzle has no piece with the colours of the outlined one.',
    'duplicate-piece': 'One kind of piece appears more often than the solved puzzle has it.',
    'flipped-bone': 'The outlined bone is the wrong way round. No turn can flip a bone.',
    'twisted-stone':
      'One stone is twisted in a way that no turns can bring about. Check its colours.',
    'wrong-parity': 'Two pieces are swapped in a way that no turns can bring about.',
    'invalid-level': 'There is no such level.',
    'invalid-option': 'The puzzle is not described in full.',
    'invalid-position': 'The position is incomplete or mistyped.',
    'position-newer': 'The position comes from a newer version of this game.',
  },
  {
    'game-over': 'Das Puzzle ist gelöst. Nimm eine Drehung zurück oder mische neu.',
    'invalid-colours': 'Den umrandeten Feldern fehlt noch die Farbe.',
    'unknown-piece': 'Das gelöste Puzzle hat kein Teil mit den Farben des umrandeten.',
    'duplicate-piece': 'Ein Teil kommt öfter vor als im gelösten Puzzle.',
    'flipped-bone': 'Der umrandete Knochen liegt verkehrt herum. Keine Drehung kann ihn wenden.',
    'twisted-stone':
      'Ein Stein ist so verdreht, wie es durch Drehen nie geschieht. Prüfe seine Farben.',
    'wrong-parity': 'Zwei Teile sind so vertauscht, wie es durch Drehen nie geschieht.',
    'invalid-level': 'Diese Stufe gibt es nicht.',
    'invalid-option': 'Das Puzzle ist nicht vollständig beschrieben.',
    'invalid-position': 'Die Stellung ist unvollständig oder falsch abgetippt.',
    'position-newer': 'Die Stellung stammt aus einer neueren Version dieses Spiels.',
  },
);

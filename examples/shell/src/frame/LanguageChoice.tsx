import type { ReactNode } from 'react';
import { Choice } from '../controls/fields';
import { shellTexts } from '../language/shell-texts';
import { useLanguage, useTexts } from '../language/texts';
import { preferences } from '../preferences';

const languages = [
  { value: 'en', label: <span lang="en">English</span> },
  { value: 'de', label: <span lang="de">Deutsch</span> },
] as const;

/** Switches the language of every app. */
export function LanguageChoice(): ReactNode {
  return (
    <Choice
      label={useTexts(shellTexts).language}
      value={useLanguage()}
      options={languages}
      onChange={(language) => preferences.patch({ language })}
    />
  );
}

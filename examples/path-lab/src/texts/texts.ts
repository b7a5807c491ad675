import { defineTexts } from 'example-shell';
import { english } from './english';
import { german } from './german';

export const texts = defineTexts(english, german);

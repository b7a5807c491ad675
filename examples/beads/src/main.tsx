import { mountApp } from 'example-shell';
import { App } from './App';
import './beads.css';

mountApp(<App />);

import { mountApp } from 'example-shell';
import { App } from './App';
import './styles/puzzle.css';
import './styles/screens.css';

mountApp(<App />);

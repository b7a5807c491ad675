import { mountApp } from 'example-shell';
import { App } from './App';
import './styles/cards.css';
import './styles/table.css';
import './styles/screens.css';
import './styles/picker.css';
import './styles/advice.css';

mountApp(<App />);

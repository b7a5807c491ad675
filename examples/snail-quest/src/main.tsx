import { mountApp } from 'example-shell';
import { App } from './App';
import './styles/sea.css';
import './styles/title.css';
import './styles/play.css';
import './styles/small-screens.css';
import './styles/dialogs.css';
import './styles/editor.css';

mountApp(<App />);

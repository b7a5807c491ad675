import { Component, type ReactNode } from 'react';
import { freshStarts } from '../autosave/autosave';
import { Button } from '../controls/Button';
import { shellTexts } from '../language/shell-texts';
import { useTexts } from '../language/texts';
import { type Problem, toProblem } from '../problem';

function startAfresh(): void {
  for (const start of freshStarts) start();
  location.reload();
}

function Crash({ problem }: { problem: Problem }): ReactNode {
  const t = useTexts(shellTexts).crash;
  return (
    <main className="crash paper">
      <h1>{t.title}</h1>
      <p role="alert">{t.body}</p>
      <pre>{problem.message}</pre>
      <div className="button-row">
        <Button variant="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
        {freshStarts.length > 0 && <Button onClick={startAfresh}>{t.afresh}</Button>}
      </div>
    </main>
  );
}

/** Shows a way on in place of a blank page, also where the saved game is what breaks the app. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { problem?: Problem }> {
  override state: { problem?: Problem } = {};

  static getDerivedStateFromError(error: unknown): { problem: Problem } {
    return { problem: toProblem(error) };
  }

  override render(): ReactNode {
    return this.state.problem ? <Crash problem={this.state.problem} /> : this.props.children;
  }
}

<script lang="ts">
import { type GolfSession, pilesOf } from '../golf/golf';

const { session }: { session: GolfSession } = $props();
</script>

<section>
  {#each pilesOf($session.state) as { id, text, move } (id)}
    <button type="button" disabled={!move} onclick={() => move && session.play(move)}>{text}</button>
  {/each}
  <button type="button" disabled={!$session.canUndo} onclick={session.undo}>Undo</button>
  <output>
    {$session.outcome ? `You ${$session.outcome.status}.` : `Moves: ${$session.state.moveCount}`}
  </output>
</section>

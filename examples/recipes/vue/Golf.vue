<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { type GolfSession, pilesOf } from '../golf/golf';

const props = defineProps<{ session: GolfSession }>();
const snapshot = shallowRef(props.session.getSnapshot());

watch(
  () => props.session,
  (session, _, onCleanup) => onCleanup(session.subscribe((next) => (snapshot.value = next))),
  { immediate: true },
);
</script>

<template>
  <section>
    <button
      v-for="{ id, text, move } in pilesOf(snapshot.state)"
      :key="id"
      type="button"
      :disabled="!move"
      @click="move && session.play(move)"
    >
      {{ text }}
    </button>
    <button type="button" :disabled="!snapshot.canUndo" @click="session.undo()">Undo</button>
    <output v-if="snapshot.outcome">You {{ snapshot.outcome.status }}.</output>
    <output v-else>Moves: {{ snapshot.state.moveCount }}</output>
  </section>
</template>

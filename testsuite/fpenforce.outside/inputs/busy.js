// Endless calls of many kinds, for the stepper.
// SPDX-License-Identifier: GPL-3.0-or-later

const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));

for (let round = 0; ; round++) {
  const counts = new Map();
  for (let i = 0; i < 100; i++) {
    const word = `word${(i * 7919 + round) % 61}`.toUpperCase();
    counts.set(word, (counts.get(word) ?? 0) + fibonacci(i % 8));
  }
  JSON.stringify([...counts].sort((a, b) => a[1] - b[1]));
}

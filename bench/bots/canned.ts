/** What both reference bots show: six rounds of about the size of ours, at our pace. */
export const ROUND_MS = 2000;

const ATTACK =
  '**Vampire** attacks Medusa\nattack 9 · defense 4 · armor 3\n9−4−3 = **2 damage** · strength 8 → **6**\n';

export const ROUNDS = [1, 2, 3, 4, 5, 6].map((round) => ({
  title: `Round ${round}`,
  description: `${ATTACK}${ATTACK}\n▰▰▰▰▰▰▰▰▱▱ Vampire\n▰▰▰▰▰▰▰▰▱▱ Medusa`,
}));

export const COMMAND = {
  name: 'duel',
  description: 'Fight',
  options: [{ type: 3, name: 'fighters', description: 'Two names', required: true }],
};

import { setTimeout as sleep } from 'node:timers/promises';
import { type ChatInputCommandInteraction, Client, Options, Routes } from 'discord.js';
import { COMMAND, ROUND_MS, ROUNDS } from './canned.js';

/** The least that discord.js costs: no intents, caches or rate cap, one reply and then edits, and no store. */
const client = new Client({
  intents: [],
  makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
});

async function duel(interaction: ChatInputCommandInteraction) {
  await interaction.reply({ embeds: [ROUNDS[0]] });
  for (let shown = 2; shown <= ROUNDS.length; shown++) {
    await sleep(ROUND_MS);
    await client.rest.patch(Routes.webhookMessage(interaction.applicationId, interaction.token), {
      auth: false,
      body: { embeds: ROUNDS.slice(0, shown) },
    });
  }
}

client.on(
  'interactionCreate',
  (interaction) => void (interaction.isChatInputCommand() && duel(interaction).catch(console.error)),
);
client.once(
  'clientReady',
  (ready) => void ready.application.commands.set([COMMAND]).then(() => console.log('Ready as floor')),
);
await client.login();

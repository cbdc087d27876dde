import { setTimeout as sleep } from 'node:timers/promises';
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  type ChatInputCommandInteraction,
  Client,
  EmbedBuilder,
  GatewayIntentBits,
} from 'discord.js';
import { COMMAND, ROUND_MS, ROUNDS } from './canned.js';

/** A bot written the usual way: the Guilds intent, default caches, a deferral, a follow-up a round, a collector. */
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

async function duel(interaction: ChatInputCommandInteraction) {
  await interaction.deferReply();
  await interaction.editReply({ embeds: [new EmbedBuilder(ROUNDS[0])] });
  for (const round of ROUNDS.slice(1, -1)) {
    await sleep(ROUND_MS);
    await interaction.followUp({ embeds: [new EmbedBuilder(round)] });
  }
  await sleep(ROUND_MS);
  const again = new ButtonBuilder().setCustomId('again').setLabel('Play again').setStyle(ButtonStyle.Primary);
  const result = await interaction.followUp({
    embeds: [new EmbedBuilder(ROUNDS.at(-1))],
    components: [new ActionRowBuilder<ButtonBuilder>().addComponents(again)],
  });
  result.createMessageComponentCollector({ time: 60_000 }).on('collect', (click) => void click.deferUpdate());
}

client.on(
  'interactionCreate',
  (interaction) => void (interaction.isChatInputCommand() && duel(interaction).catch(console.error)),
);
client.once(
  'clientReady',
  (ready) => void ready.application.commands.set([COMMAND]).then(() => console.log('Ready as usual')),
);
await client.login();

import { type APIApplication, type Client, DiscordjsErrorCodes, GatewayCloseCodes, Routes } from 'discord.js';
import { TOKEN_HINT } from './settings.js';
import { messageOf, UsageError } from './usage-error.js';

export async function fetchApplication({ rest }: Client): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication())) as APIApplication;
}

export async function logIn(client: Client, token: string, application: APIApplication | undefined): Promise<void> {
  if (application?.interactions_endpoint_url) {
    throw new UsageError(
      `Discord sends every command to this application's Interactions Endpoint URL, so the bot would hear none. Clear that field at https://discord.com/developers/applications/${application.id}/information.`,
    );
  }
  try {
    await client.login(token);
  } catch (error) {
    const isRejected = error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid;
    throw new UsageError(
      isRejected
        ? `Discord rejected DISCORD_TOKEN. ${TOKEN_HINT}`
        : `Cannot log in to Discord (${messageOf(error)}). Check the network, DISCORD_TOKEN, and DISCORD_API_URL or the shard settings if you set them.`,
    );
  }
}

export function closedForGood(code: number): UsageError {
  const fix =
    code === GatewayCloseCodes.AuthenticationFailed
      ? `Check DISCORD_TOKEN. ${TOKEN_HINT}`
      : 'Check SHARDS and SHARD_COUNT.';
  return new UsageError(`Discord closed the gateway for good: ${code} ${GatewayCloseCodes[code]}. ${fix}`);
}

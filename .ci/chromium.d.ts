export function findOnPath(name: string): string | undefined;
export function findChromium(): string | undefined;
export function launchOptions(): { executablePath?: string; args: string[] };

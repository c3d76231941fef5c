export function showReplay(): void {}

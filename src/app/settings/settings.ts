export function showSettings(): void {}

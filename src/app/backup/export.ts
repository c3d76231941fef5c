export function saveBackup(): void {}

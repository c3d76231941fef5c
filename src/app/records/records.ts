export function showRecords(): void {}

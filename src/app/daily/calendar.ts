export function showCalendar(): void {}

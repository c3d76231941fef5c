/**
 * What a sentence calls a cell: a `clue` is a ringed number and a `support` a dashed one; `shared` cells are striped,
 * a `mine` is marked and a `safe` cell ticked. The `subject` is the cell that a player dug or flagged.
 */
export type Role = 'support' | 'clue' | 'shared' | 'mine' | 'safe' | 'guess' | 'subject' | 'start';
export type Marks = Map<number, Role>;

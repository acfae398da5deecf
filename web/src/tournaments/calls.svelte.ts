/** Counts the signs that this member is in an online event, so that a game may begin at any moment. */
export const expected = $state({ signs: 0 });

export function expectBoards(): void {
  expected.signs++;
}

/** Whether this tab's player is in the middle of a game against somebody at another screen. */
export const attention = $state({ playing: false });

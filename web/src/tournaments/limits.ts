// The server's limits, so that a field stops where the server would refuse.
export const MAX_ROUNDS = 50;
export const MAX_TITLE_LENGTH = 80;
export const MAX_ANNOUNCEMENT_LENGTH = 500;
export const MAX_SEASON_EVENTS = 100;
export const MAX_POINTS = 100;

export const DESK_TASKS = {};

/** Whether this is the static site, which has no server behind it. Fixed when the page is built. */
export const isStatic: boolean = import.meta.env.MODE === 'static';

/** In place of an arena's or a course's id, this leaves the choice to the house. */
export const ANY = 'any';

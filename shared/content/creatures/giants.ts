// The figures are Open Game Content: see OGL.txt.

export const rockCatching =
  "Rock catching: once a round, if it is ready, a Reflex save catches a rock that would hit it (DC 15 Small, 20 Medium, 25 Large)";

export function rockThrowing(feet: number): string {
  return `Rock throwing: reaches five increments of ${feet} ft.`;
}

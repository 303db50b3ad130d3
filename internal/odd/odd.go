// Package odd has the figures above which both the scorer and the form doubt a slip.
package odd

// Strength is the Unit Strength above which a figure is probably a slip of the pen. Armies average about 21.
const Strength = 45

// Package dice holds the one way in which every game asks for a D3: as the D6 that was rolled.
package dice

// AskD3 follows any request for a D3.
const AskD3 = "For a D3, type the D6 as it fell: Muster halves it, rounding up."

// D3 reads a D6 as a D3.
func D3(d6 int) int { return (d6 + 1) / 2 }

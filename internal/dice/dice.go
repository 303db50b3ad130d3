// Package dice holds the one way in which every game asks for a D3: as the D6 that was rolled.
package dice

// AskD3 names the die to type for a D3.
const AskD3 = "a D6 as it fell, to be halved for a D3"

// D3 reads a D6 as a D3.
func D3(d6 int) int { return (d6 + 1) / 2 }

package pairing

import "math/bits"

// bitMatrix answers "have these two met" in one read, and takes 2 MB for the largest field.
type bitMatrix struct {
	words  []uint64
	stride int
}

func newBitMatrix(rows, columns int) bitMatrix {
	stride := (columns + 63) / 64
	return bitMatrix{make([]uint64, rows*stride), stride}
}

func (m bitMatrix) set(row, column int) { m.words[row*m.stride+column>>6] |= 1 << (column & 63) }

func (m bitMatrix) has(row, column int) bool {
	return m.words[row*m.stride+column>>6]>>(column&63)&1 != 0
}

func (m bitMatrix) count(row int) (n int) {
	for _, word := range m.words[row*m.stride : (row+1)*m.stride] {
		n += bits.OnesCount64(word)
	}
	return n
}

// smallField is the most players for which later rounds are searched and larger tables are seated exactly.
const smallField = 16

// A set holds players of a small field, one bit each.
type set uint16

func only(p int) set { return 1 << p }

func everyone(n int) set { return set(1<<n - 1) }

func setOf(players []int) (s set) {
	for _, p := range players {
		s |= only(p)
	}
	return s
}

func (s set) len() int { return bits.OnesCount16(uint16(s)) }

func (s set) first() int { return bits.TrailingZeros16(uint16(s)) }

// rest is s without its first player.
func (s set) rest() set { return s & (s - 1) }

func (s set) players() []int {
	players := make([]int, 0, s.len())
	for ; s != 0; s = s.rest() {
		players = append(players, s.first())
	}
	return players
}

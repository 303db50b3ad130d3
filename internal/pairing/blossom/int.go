package blossom

import "math/bits"

// Int is a signed 128-bit integer. Its arithmetic wraps, so callers keep their values in range.
type Int struct {
	hi int64
	lo uint64
}

// From widens x.
func From(x int64) Int { return Int{x >> 63, uint64(x)} }

// Add returns a + b.
func (a Int) Add(b Int) Int {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	return Int{a.hi + b.hi + int64(carry), lo}
}

// Sub returns a − b.
func (a Int) Sub(b Int) Int {
	lo, borrow := bits.Sub64(a.lo, b.lo, 0)
	return Int{a.hi - b.hi - int64(borrow), lo}
}

// Times returns a × k.
func (a Int) Times(k uint64) Int {
	hi, lo := bits.Mul64(a.lo, k)
	return Int{a.hi*int64(k) + int64(hi), lo}
}

// Less reports whether a < b.
func (a Int) Less(b Int) bool { return a.hi < b.hi || a.hi == b.hi && a.lo < b.lo }

// Negative reports whether a < 0.
func (a Int) Negative() bool { return a.hi < 0 }

// BitLen is the number of bits in a, which must not be negative.
func (a Int) BitLen() int {
	if a.hi != 0 {
		return 64 + bits.Len64(uint64(a.hi))
	}
	return bits.Len64(a.lo)
}

func (a Int) half() Int { return Int{a.hi >> 1, a.lo>>1 | uint64(a.hi)<<63} }

func lesser(a, b Int) Int {
	if b.Less(a) {
		return b
	}
	return a
}

// infinite exceeds every cost, dual and time that the matcher can meet.
var infinite = Int{hi: 1 << 62}

//go:build !cgo || ci

package display

// Monitors is 1 in a build with no real window.
func Monitors() int { return 1 }

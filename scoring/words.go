package scoring

import "muster/internal/say"

// Count gives "1 table" or "3 tables".
func Count(n int, one, many string) string { return say.Count(n, one, many) }

// Ordinal gives 1st, 2nd, 11th and so on.
func Ordinal(n int) string { return say.Ordinal(n) }

// List joins words as a sentence does: "Ana, Ben and Cy".
func List(words []string) string { return say.List(words) }

// Tidy collapses spaces, drops control characters and composes accents.
func Tidy(text string) string { return say.Tidy(text) }

// Key gives the form in which two names are the same name: any letter case and any spacing.
func Key(name string) string { return say.Key(name) }

package desk

import (
	"slices"
	"strings"

	"muster/internal/say"
)

// ParseFactions reads a list such as "Navy, Corsairs". Where a name has a comma of its own, semicolons part them.
func ParseFactions(text string) (factions []string) {
	between := ","
	if strings.Contains(text, ";") {
		between = ";"
	}
	for name := range strings.SplitSeq(text, between) {
		if name = say.Tidy(name); name != "" {
			factions = append(factions, name)
		}
	}
	return factions
}

// FactionsText is the reverse of ParseFactions.
func FactionsText(factions []string) string {
	if slices.ContainsFunc(factions, func(name string) bool { return strings.Contains(name, ",") }) {
		return strings.Join(factions, "; ") + ";"
	}
	return strings.Join(factions, ", ")
}

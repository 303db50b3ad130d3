package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"muster/scoring"
)

// Family groups the types of warband that locations treat alike. Saved events hold its values, so they never change.
type Family string

// The families. Humans and NonHumans find the same, except that no prisoner joins the latter.
const (
	Skaven       Family = "skaven"
	Possessed    Family = "possessed"
	Undead       Family = "undead"
	WitchHunters Family = "witch hunter"
	Sisters      Family = "sister"
	Humans       Family = "humans"
	NonHumans    Family = "non-humans"
)

// family is a row of the table of families. Crowns is what its gold stands for, if not gold.
type family struct {
	Word          Family
	Label, Crowns string
	// Named is true when a type with the word in its name is taken to be of the family.
	Named bool
}

// Families lists them all.
func Families() []Family {
	var all []Family
	for _, f := range tables().Families {
		all = append(all, f.Word)
	}
	return all
}

func (f Family) row() family {
	if i := slices.IndexFunc(tables().Families, func(row family) bool { return row.Word == f }); i >= 0 {
		return tables().Families[i]
	}
	return family{}
}

// Label gives the family's name.
func (f Family) Label() string { return f.row().Label }

func (f Family) check() error {
	if f != "" && f.row().Word == "" {
		return fmt.Errorf("Muster knows no family of warbands called %q.", f)
	}
	return nil
}

// FamilyOf tells a family from the name of a type. It gives Humans and false for a name that does not tell.
func FamilyOf(warbandType string) (Family, bool) {
	key := scoring.Key(warbandType)
	for _, f := range tables().Families {
		if f.Named && strings.Contains(key, string(f.Word)) {
			return f.Word, true
		}
	}
	return Humans, slices.ContainsFunc(profile().Factions, func(known string) bool { return scoring.Key(known) == key })
}

// ExploresAs gives the family that locations pay by: the one chosen, or else the one that the type's name tells.
func (e Founding) ExploresAs() Family {
	if e.Family != "" {
		return e.Family
	}
	f, _ := FamilyOf(e.Type)
	return f
}

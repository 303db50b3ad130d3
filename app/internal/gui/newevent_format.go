package gui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// The entries that an event can have, in the order of their list.
const (
	singleEntries = iota
	pairEntries
	teamEntries
)

var draws = []scoring.FormatID{scoring.Swiss, scoring.RoundRobin}

// formatFields are the lines of the New event form that say who enters and who meets whom.
type formatFields struct {
	entries, draw *kit.Select
	size          *kit.Entry
	row, sizeRow  *fyne.Container
}

func newFormatFields(changed func()) *formatFields {
	f := &formatFields{size: kit.Filled("4")}
	f.entries = kit.NewSelect([]string{"Singles", "Doubles", "Teams"}, func(int) { changed() })
	f.draw = kit.NewSelect([]string{"Swiss", "Round robin"}, func(int) { changed() })
	f.size.OnChanged = func(string) { changed() }
	f.row = kit.Field("Format", kit.Row(kit.Grow(f.entries), kit.Grow(f.draw)))
	f.sizeRow = kit.Field("Team size", f.size)
	return f
}

// show takes an earlier event's format.
func (f *formatFields) show(s scoring.Settings) {
	entries := singleEntries
	if s.Doubles {
		entries = pairEntries
	}
	if s.Teams.Size > 0 {
		entries = teamEntries
		f.size.SetText(sizeText(s.Teams.Size))
	}
	f.entries.SetSelectedIndex(entries)
	f.draw.SetSelectedIndex(max(slices.Index(draws, s.Format), 0))
}

// read writes the choices into a setup, and shows only the lines that they and the game call for.
func (f *formatFields) read(game *scoring.Profile, setup *desk.Setup) (err error) {
	entries := f.entries.SelectedIndex()
	kit.Reveal(game.ForTwo(), f.row)
	kit.Reveal(game.ForTwo() && entries == teamEntries, f.sizeRow)
	if !game.ForTwo() {
		return nil
	}
	size := 0
	if entries == teamEntries {
		if size, err = f.size.Whole("The team size"); err == nil && size == 0 {
			err = errors.New("A team needs some players.")
		}
	}
	setup.Format, setup.Doubles, setup.TeamSize = draws[f.draw.SelectedIndex()], new(entries == pairEntries), &size
	return err
}

// formatWords says what is not plain from the choices themselves.
func formatWords(s scoring.Settings) (words string) {
	if s.Format == scoring.RoundRobin {
		words = "Everyone meets everyone once, so the field sets the number of rounds. "
	}
	if s.Doubles && s.ArmySize > 0 {
		words += "The army size is a pair's two lists together. "
	}
	return words
}

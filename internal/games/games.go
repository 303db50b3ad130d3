// Package games is the one list of Muster's games, each with its rules and its form.
package games

import (
	"muster/internal/form"
	"muster/internal/form/board"
	catacombsform "muster/internal/form/catacombs"
	mordheimform "muster/internal/form/mordheim"
	ritualform "muster/internal/form/ritual"
	"muster/internal/say"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

type entry struct {
	rules scoring.Game
	form  func(form.Table) form.Game
}

// list starts with the default game.
var list = []entry{
	{scoring.KingsOfWar(), board.New},
	{mordheim.Game(), mordheimform.New},
	{catacombs.Game(), catacombsform.New},
	{ritual.Game(), ritualform.New},
	{scoring.Other(), board.New},
}

// All gives every game, the default one first.
func All() []scoring.Game {
	all := make([]scoring.Game, len(list))
	for i, game := range list {
		all[i] = game.rules
	}
	return all
}

// Form gives the form of a table. It is nil for a game from outside Muster, which has none.
func Form(t form.Table) *form.Form {
	for _, game := range list {
		if game.rules == t.Rules.Game || game.rules.Profile().Described() && t.Rules.Game.Profile().Described() {
			return form.New(t, game.form(t))
		}
	}
	return nil
}

// Doubts lists what is possible but odd in a saved slip.
func Doubts(t form.Table, slip scoring.Slip) []say.Message {
	f := Form(t)
	if f == nil {
		return nil
	}
	values, err := f.Load(&slip)
	if err != nil {
		return []say.Message{{Kind: form.Impossible, Text: err.Error()}}
	}
	return f.Evaluate(values).AllDoubts()
}

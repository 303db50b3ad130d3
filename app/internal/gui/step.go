package gui

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/app/internal/gui/cut"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
)

// step gives the words of the primary button, and what it does.
func (f *frame) step() (string, func()) {
	p := f.hub.Shown.Progress()
	if label := f.rounds.DraftLabel(); label != "" && f.current.page == f.rounds {
		return label, f.rounds.Publish
	} else if label != "" {
		return "Back to the draft", func() { f.visit(roundsPlace) }
	}
	if label, do := f.rounds.Step(); label != "" {
		return label, do
	}
	switch p.Next {
	case desk.AddPlayers:
		return "Add players", f.addPlayer
	case desk.CheckIn:
		return "Check players in", func() { f.visit(playersPlace) }
	case desk.PairRound:
		return fmt.Sprintf("%s round %d", desk.PairWord(f.hub.Shown.Event), p.Round), func() {
			f.visit(roundsPlace)
			f.rounds.Pair()
		}
	case desk.EnterResults:
		if desk.OutOfStep(f.hub.Shown.Event) != "" {
			return fmt.Sprintf("Repair round %d", len(f.hub.Shown.Rounds)), func() {
				f.visit(roundsPlace)
				f.rounds.Repair()
			}
		}
		label := fmt.Sprintf("Enter %d results", len(p.Out))
		if len(p.Out) <= 3 {
			label = "Waiting for " + desk.Tables(p.Out)
		}
		return label, func() {
			f.openSlip(p.Round, p.Out[0])
			f.hub.OnSay("Still out: "+desk.Tables(p.Out)+". A provisional result lets you pair.", kit.Muted)
		}
	case desk.SendThrough:
		return "Say who goes through", func() { cut.AskWinners(f.hub) }
	case desk.Finish:
		return "Last look", func() { f.openTab(standingsPlace, screen.LastLookTab) }
	default:
		return "Export the results", func() { f.export(reports.Workbook, 0) }
	}
}

// asides gives the quiet buttons beside the next step.
func (f *frame) asides() (offered []aside) {
	if f.rounds.DraftLabel() != "" {
		return nil
	}
	if words, do := cut.Aside(f.hub); words != "" {
		offered = append(offered, aside{words, do})
	}
	if next := f.hub.Shown.Progress().Next; next == desk.Finish || next == desk.Finished {
		offered = append(offered, aside{"Add to a league…", f.addToLeague})
	}
	return offered
}

func (f *frame) next() {
	_, do := f.step()
	do()
}

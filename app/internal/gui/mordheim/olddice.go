package mordheim

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// offerOldDice adds to the controls of a roll the dice from before a correction, when they are too many.
func (s *sequence) offerOldDice(q *rules.Question, controls *fyne.Container) {
	old := rules.OldDice(s.event, s.player.ID, s.round)
	if old == nil {
		return
	}
	controls.Add(kit.Label(fmt.Sprintf("Or keep %s, less %d:", say.List(say.Numbers(old)), len(old)-q.Dice)))
	for _, face := range slices.Compact(slices.Sorted(slices.Values(old))) {
		controls.Add(kit.NewButton(fmt.Sprint("Drop a ", face), func() {
			s.try(s.edit(fmt.Sprint("dropped a ", face), func(e *scoring.Event, player scoring.PlayerID) error {
				return rules.DropDie(e, player, s.round, face)
			}))
		}))
	}
}

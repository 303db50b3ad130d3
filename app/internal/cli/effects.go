package cli

import (
	"cmp"

	"muster/app/internal/desk"
	"muster/internal/sequel"
	"muster/scoring"
)

// sayEffects lists what an action does to each player's campaign.
func (r *run) sayEffects(effects []sequel.Effect) {
	for _, effect := range effects {
		r.say("The campaign of %s:", effect.Name)
		for _, change := range effect.Changes {
			r.say("  %s", change)
		}
	}
}

// previewSlips says all that some slips would change, and saves nothing. A correction needs no reason yet.
func (r *run) previewSlips(d *desk.Desk, slips []scoring.Submission, reason string) error {
	return r.rescore(d, desk.RecordDecided(slips, cmp.Or(reason, "to be given")), true, nil)
}

package rounds

import (
	"muster/internal/dossier"
	"muster/scoring"
)

// ratings remembers those that the players take into one round, as working them out replays the whole campaign.
type ratings struct {
	dossier.Ratings
	event *scoring.Event
	round int
}

func (r *ratings) follow(e *scoring.Event, round int) {
	if e != r.event || round != r.round {
		*r = ratings{dossier.Into(e, round), e, round}
	}
}

package desk

import (
	"cmp"
	"slices"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// check refuses a new round whose matches are not those that are due, or that seats someone who cannot play.
func (r *teamRound) check(d Draft) error {
	if err := cmp.Or(r.e.ValidateRound(d.Round), r.e.ValidateMatches(d.Round, d.meetings)); err != nil {
		return err
	}
	d.event = r.e
	bouts := d.bouts()
	for _, b := range bouts {
		if err := r.checkBout(b); err != nil {
			return err
		}
	}
	in := teamsIn(bouts)
	for _, team := range r.e.Teams {
		if r.due(team.ID) && !in[team.ID] {
			return say.New(NotSeated, aboutRound(r.number),
				"%s are missing from round %d: every team that is due must be in it.",
				team.Name, r.number)
		}
	}
	inCut := formats.Of(r.e).Plan(r.e, r.number).Stage == format.CutStage
	if games, _ := d.Progress(); games == 0 && !inCut {
		return say.New(NoGame, aboutRound(r.number), "A round needs at least one game.")
	}
	return nil
}

func (r *teamRound) checkBout(b bout) error {
	for side, id := range b.teams {
		switch _, fixed := r.fixed[id]; {
		case id == 0:
		case fixed && !r.fixes(b.teams):
			return r.errPlanned(id)
		case !r.due(id):
			return say.New(Planned, aboutRound(r.number), "%s are not due to play in round %d.", r.e.Team(id).Name, r.number)
		case len(b.games) > r.e.Settings.Teams.Size:
			return refuse(OutOfRange, "A team fields %d players, and the match of %s has %d seats.",
				r.e.Settings.Teams.Size, r.e.Team(id).Name, len(b.games))
		}
		for _, g := range b.games {
			if p := r.e.Player(g.Players[side]); p != nil && p.ID != r.ringer && !slices.Contains(r.ready[id], p.ID) {
				return r.errNotReady(p)
			}
		}
	}
	return nil
}

// checkMatches refuses a change to a published round that the teams no longer fit.
func checkMatches(e *scoring.Event, d Draft) error {
	if !teams.On(e) {
		return nil
	}
	return e.ValidateMatches(d.Round, d.meetings)
}

func errNoTeam(p *scoring.Player) error {
	return say.New(NoSuchTeam, aboutPlayers(p.ID), "%s is in no team.", p.Name)
}

func (r *teamRound) errNotReady(p *scoring.Player) error {
	switch {
	case !CanPlay(p):
		return say.New(WrongStatus, aboutPlayers(p.ID), "%s is %s, so cannot be in round %d.", p.Name, p.Status, r.number)
	case r.teamOf[p.ID] == 0:
		return errNoTeam(p)
	}
	return errAskedBye(p, r.number)
}

func (r *teamRound) errPlanned(id scoring.TeamID) error {
	return say.New(Planned, aboutRound(r.number), "The event's format fixes whom %s meet in this round. %s",
		r.e.Team(id).Name, r.fixed[id].Reason)
}

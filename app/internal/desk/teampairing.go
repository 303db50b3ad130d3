package desk

import (
	"slices"

	"muster/internal/format/teams"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// planned adds to some matches those that the format fixes for other teams.
func (r *teamRound) planned(bouts []bout) []bout {
	in := teamsIn(bouts)
	for _, meeting := range r.plan.Fixed {
		if pair := teamsOf(meeting); !in[pair[0]] && !in[pair[1]] {
			bouts = append(bouts, bout{teams: pair, reason: meeting.Reason})
		}
	}
	return bouts
}

// unfixed gives the matches that the engine has a say in.
func (r *teamRound) unfixed(bouts []bout) []bout {
	return slices.DeleteFunc(slices.Clone(bouts), func(b bout) bool {
		return r.fixed[b.teams[0]].Sides[0] != 0 || r.fixed[b.teams[1]].Sides[0] != 0
	})
}

// pairTeams is PairRest for teams. A match is kept whole if any of its tables is locked.
func (d Draft) pairTeams() (Draft, error) {
	r := newTeamRound(d.event, d.Number)
	kept := slices.DeleteFunc(d.bouts(), func(b bout) bool {
		locked := slices.ContainsFunc(b.games, func(g teams.Game) bool { return d.Locked(g.Table) })
		return !d.started(b) && (!locked || !r.allows(b))
	})
	bouts := r.planned(kept)
	r.leadersFirst(bouts[len(kept):])
	r.lodge(bouts)
	drawn, err := r.draw(bouts)
	if err != nil {
		return d, err
	}
	bouts = append(bouts, drawn...)
	stays := teamsIn(kept)
	r.fillAll(bouts, d.played, func(b bout) bool { return stays[b.teams[0]] })
	return d.withBouts(r, bouts)
}

// seatArrivals gives the empty seats of a match to those of its players who have come since the event was as before.
func (d Draft) seatArrivals(before *scoring.Event) (Draft, error) {
	r, bouts := newTeamRound(d.event, d.Number), d.bouts()
	arrived := func(id scoring.PlayerID) bool {
		p := before.Player(id)
		return p == nil || p.Status != scoring.Active
	}
	stays := func(b bout) bool {
		return !slices.ContainsFunc(slices.Concat(r.bench(b, 0), r.bench(b, 1)), arrived)
	}
	if countFunc(bouts, stays) == len(bouts) {
		return d.teamsReviewed(r), nil
	}
	r.fillAll(bouts, d.played, stays)
	return d.withBouts(r, bouts)
}

// allows reports whether a match can be in the round, as far as the format goes.
func (r *teamRound) allows(b bout) bool {
	return r.fixes(b.teams) || r.pooled[b.teams[0]] && (b.isBye() || r.pooled[b.teams[1]])
}

// draw has the engine pair the teams that are in none of the given matches.
func (r *teamRound) draw(given []bout) ([]bout, error) {
	standing, placed := r.unfixed(given), teamsIn(given)
	f, held := r.field(standing), r.held(given)
	if len(f.Entrants) < 2 {
		return r.tooFew(f, placed)
	}
	// The matches that the format fixes have had the first of the top tables.
	f.TopTables = max(f.TopTables-(countFunc(given, isMatch)-countFunc(standing, isMatch)), 0)
	r.offerBlocks(&f, held, max((len(f.Entrants)-len(teamsIn(standing)))/2, 1))
	f.Fixed = slices.DeleteFunc(f.Fixed, func(grudge pairing.Table) bool {
		return placed[scoring.TeamID(grudge.Players[0])] || placed[scoring.TeamID(grudge.Players[1])]
	})
	for i, b := range standing {
		// They have their tables, so they are numbered beyond every block.
		f.Fixed = append(f.Fixed, b.forEngine(scoring.MaxTable+1+i))
	}
	round, err := pairing.Pair(f)
	return slices.DeleteFunc(r.boutsOf(round), func(b bout) bool { return placed[b.teams[0]] }), err
}

// tooFew deals with a field of one team or none, which is enough only beside the format's own matches.
func (r *teamRound) tooFew(f pairing.Field, placed map[scoring.TeamID]bool) ([]bout, error) {
	switch {
	case len(r.plan.Fixed) == 0:
		return nil, refuse(pairing.NobodyToPlay, "A round needs at least two teams with players who are present, and "+
			"there %s.", say.Plural(len(f.Entrants), "is only one", "are none"))
	case len(f.Entrants) == 0 || placed[scoring.TeamID(f.Entrants[0].ID)]:
		return nil, nil
	}
	return []bout{{teams: [2]scoring.TeamID{scoring.TeamID(f.Entrants[0].ID)}}}, nil
}

// repairTeams is Repair for teams. A match that has a result keeps its teams. In every match, whoever has left gives
// way to a reserve, or else to the ringer, or else leaves a walkover.
func (d Draft) repairTeams() (Draft, error) {
	r, published := newTeamRound(d.event, d.Number), d.bouts()
	pool := r.unfixed(published)
	inPool := teamsIn(pool)
	bouts := r.planned(slices.DeleteFunc(slices.Clone(published), func(b bout) bool {
		return inPool[b.teams[0]] || !d.started(b) && !r.fixes(b.teams)
	}))
	mended, err := d.mend(r, pool, teamsIn(bouts))
	if err != nil {
		return d, err
	}
	bouts = append(bouts, mended...)
	r.lodge(bouts)
	r.fillAll(bouts, d.played, func(bout) bool { return false })
	return d.withBouts(r, bouts)
}

// mend has the engine make the least change to some published matches, for the teams that are not placed elsewhere.
func (d Draft) mend(r *teamRound, pool []bout, placed map[scoring.TeamID]bool) ([]bout, error) {
	started := slices.DeleteFunc(slices.Clone(pool), func(b bout) bool { return !d.started(b) })
	f := r.field(started)
	f.Entrants = slices.DeleteFunc(f.Entrants, func(team pairing.Entrant) bool { return placed[scoring.TeamID(team.ID)] })
	if len(f.Entrants) < 2 {
		return r.tooFew(f, placed)
	}
	var finished []int
	was := map[[2]scoring.TeamID]bout{}
	for i, b := range pool {
		was[b.teams], was[[2]scoring.TeamID{b.teams[1], b.teams[0]}] = b, b
		if d.started(b) {
			finished = append(finished, i+1)
		}
	}
	round, err := pairing.Repair(f, engineRound(pool, func(i int) int { return i + 1 }), finished)
	mended := r.boutsOf(round)
	for i, b := range mended {
		mended[i].block = nil
		if old, stands := was[b.teams]; stands {
			mended[i] = old
		}
	}
	return mended, err
}

func engineRound(bouts []bout, number func(index int) int) (round pairing.Round) {
	for i, b := range bouts {
		if b.isBye() {
			round.Byes = append(round.Byes, pairing.ID(b.teams[0]))
		} else {
			round.Tables = append(round.Tables, b.forEngine(number(i)))
		}
	}
	return round
}

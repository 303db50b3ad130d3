package view

import (
	"slices"
	"sync"

	"muster/internal/dossier"
	"muster/scoring"
)

// Force is what a player carries through a campaign, such as a warband.
type Force = dossier.Dossier

// roundRatings gives the ratings that the players took into a published round.
type roundRatings func(round int) dossier.Ratings

// ratingsOf works out each round's when they are first asked for.
func ratingsOf(e *scoring.Event) roundRatings {
	rounds := make([]func() dossier.Ratings, len(e.Rounds))
	for i := range rounds {
		rounds[i] = sync.OnceValue(func() dossier.Ratings { return dossier.Into(e, i+1) })
	}
	return func(round int) dossier.Ratings { return rounds[round-1]() }
}

// forceOf gives a player's force as it now stands, or nil.
func forceOf(e *scoring.Event, id PlayerID) *Force {
	if force, kept := dossier.Of(e, id, len(e.Rounds)); kept {
		return &force
	}
	return nil
}

// rate gives a table the ratings that its players brought to it.
func (t *Table) rate(ratings dossier.Ratings) {
	ids := make([]PlayerID, len(t.Seats))
	for i, seat := range t.Seats {
		ids[i], t.Seats[i].Rating = seat.ID, ratings.Of(seat.ID)
	}
	t.Gap = ratings.Gap(ids)
}

// Rated gives the name, followed by the rating if there is one.
func (e Entrant) Rated() string {
	if e.Rating == "" {
		return e.Name
	}
	return e.Name + " (" + e.Rating + ")"
}

// RatedNames gives the players' names in seat order, each with any rating.
func (t Table) RatedNames() []string {
	names := make([]string, len(t.Seats))
	for i, seat := range t.Seats {
		names[i] = seat.Rated()
	}
	return names
}

// Rated reports whether anyone in the standings has a rating.
func (st Standings) Rated() bool {
	return slices.ContainsFunc(st.Rows, func(row Standing) bool { return row.Rating != "" })
}

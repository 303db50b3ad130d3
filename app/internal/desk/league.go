package desk

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"muster/app/internal/league"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// NotFromLeague refuses what an event cannot take from a league.
const NotFromLeague say.Kind = "not from a league"

// SeedingBar says why an event's round 1 cannot be seeded by rating, or is nil.
func SeedingBar(e *scoring.Event) error {
	switch {
	case len(e.Rounds) > 0:
		return refuse(NotFromLeague, "Round 1 is already paired, so it cannot be seeded.")
	case teams.On(e) || e.Settings.Doubles:
		return refuse(NotFromLeague, "A league rates people, so it cannot seed teams or pairs.")
	case e.Settings.Format == scoring.RoundRobin:
		return refuse(NotFromLeague, "Everyone meets in a round robin, so it is not seeded.")
	}
	return nil
}

// Entered gives those of a league who are in an event, under any of their spellings.
func Entered(e *scoring.Event, s *league.Season) map[*league.Person]bool {
	in := map[*league.Person]bool{}
	for _, p := range e.Players {
		if person := s.Person(p.Name); person != nil {
			in[person] = true
		}
	}
	return in
}

// FromLeague adds the named people of a league, but for those who are in the event already. With seed it stores the
// rating of every player whom the league knows. Without, a round 1 that is still to be paired goes back to the lot.
func FromLeague(l *league.League, names []string, seed bool) Action {
	s := l.Season()
	return action(func(e *scoring.Event) (string, error) {
		added, err := enter(e, s, names)
		if err != nil {
			return "", err
		}
		var done []string
		if added > 0 {
			done = append(done, "added "+say.Count(added, "player", "players")+" from "+l.Settings.Name)
		}
		switch {
		case seed:
			if err := SeedingBar(e); err != nil {
				return "", err
			}
			e.Ratings, done = ratingsFor(e, s, l.Settings.Elo), append(done, "seeded round 1 by rating")
		case len(e.Rounds) == 0 && len(e.Ratings) > 0:
			e.Ratings, done = nil, append(done, "left round 1 to the lot")
		case added == 0:
			return "", refuse(NotFromLeague, "Nobody new was chosen from %s.", l.Settings.Name)
		}
		words := say.List(done)
		return strings.ToUpper(words[:1]) + words[1:], nil
	})
}

func enter(e *scoring.Event, s *league.Season, names []string) (added int, err error) {
	if e.Settings.Doubles {
		return 0, refuse(NotFromLeague, "A league lists people, and this event takes pairs. Import a sign-up sheet instead.")
	}
	in, status := Entered(e, s), scoring.Active
	if e.Settings.CheckIn {
		status = scoring.Absent
	}
	for _, name := range names {
		person := s.Person(name)
		if person == nil {
			return 0, refuse(league.NoSuchPerson, "Nobody in the league is called %s.", say.Excerpt(name))
		}
		if !in[person] {
			addPlayer(e, scoring.Player{Details: scoring.Details{Name: person.Name, Club: person.Club}.Tidied(), Status: status})
			in[person], added = true, added+1
		}
	}
	return added, nil
}

func ratingsFor(e *scoring.Event, s *league.Season, rules league.Elo) []scoring.Rating {
	ratings := []scoring.Rating{{Hundredths: rules.Start * 100}}
	for _, p := range e.Players {
		if person := s.Person(p.Name); person != nil && len(person.Games) > 0 {
			ratings = append(ratings, scoring.Rating{Player: p.ID, Hundredths: int(math.Round(person.Rating * 100))})
		}
	}
	return ratings
}

func seededByRating(e *scoring.Event, round int) bool {
	return round == 1 && len(e.Ratings) > 0 && !teams.On(e) && e.Settings.Format != scoring.RoundRobin
}

// orderFor gives the order that a round is paired by. Ratings come before the lot in round 1.
func orderFor(e *scoring.Event, round int) []scoring.Standing {
	order := e.PairingOrder(round - 1)
	if !seededByRating(e, round) {
		return order
	}
	rating := make(map[scoring.PlayerID]int, len(order))
	for _, s := range order {
		rating[s.Player.ID] = ratingOf(e, s.Player.ID).Hundredths
	}
	slices.SortStableFunc(order, func(a, b scoring.Standing) int {
		return cmp.Or(cmp.Compare(b.TP, a.TP), cmp.Compare(rating[b.Player.ID], rating[a.Player.ID]))
	})
	for i := range order {
		order[i].Rank = i + 1
	}
	return order
}

// openingReason says how a table of round 1 came about.
func openingReason(e *scoring.Event, t scoring.Table) string {
	if !seededByRating(e, 1) {
		return "Drawn by lot."
	}
	var ratings []string
	for _, id := range t.Players {
		r := ratingOf(e, id)
		if r.Player == 0 {
			ratings = append(ratings, r.String()+" (unrated)")
		} else {
			ratings = append(ratings, r.String())
		}
	}
	return "Seeded by rating: " + say.List(ratings) + "."
}

// ratingOf gives a player's own rating, or else that of the unrated.
func ratingOf(e *scoring.Event, id scoring.PlayerID) scoring.Rating {
	if i := slices.IndexFunc(e.Ratings, func(r scoring.Rating) bool { return r.Player == id }); i >= 0 {
		return e.Ratings[i]
	}
	if id == 0 {
		return scoring.Rating{}
	}
	return ratingOf(e, 0)
}

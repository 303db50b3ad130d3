package desk

import (
	"fmt"
	"slices"

	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/paperwork"
	"muster/internal/say"
	"muster/scoring"
)

// onPlayer makes an action that changes one player.
func onPlayer(id scoring.PlayerID, edit func(*scoring.Event, *scoring.Player) (string, error)) Action {
	return action(func(e *scoring.Event) (string, error) {
		p := e.Player(id)
		if p == nil {
			return "", errGone
		}
		return edit(e, p)
	})
}

func addPlayer(e *scoring.Event, p scoring.Player) {
	p.ID = 1
	if len(e.Players) > 0 {
		p.ID = e.Players[len(e.Players)-1].ID + 1
	}
	e.Players = append(e.Players, p)
}

// AddPlayer adds someone who is present, at any point of the event. A namesake from another club gets that club as
// a suffix.
func AddPlayer(details scoring.Details, ringer bool) Action {
	return action(func(e *scoring.Event) (string, error) {
		p := scoring.Player{Details: details.Tidied(), Status: scoring.Active, Spare: ringer}
		if twin := named(e)[say.Key(p.Name)]; twin != nil && p.Club != "" && say.Key(p.Club) != say.Key(twin.Club) {
			p.Name += " (" + p.Club + ")"
		}
		words := "Added " + p.Name
		if ringer {
			p.Status, words = scoring.Ringer, words+" as the ringer"
		}
		addPlayer(e, p)
		return words, nil
	})
}

// EditPlayer changes what is known of a player. Results follow the player, whatever the name.
func EditPlayer(id scoring.PlayerID, details scoring.Details, fixedTable int, ringer bool) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		words := "Edited " + p.Name
		if details = details.Tidied(); details.Name != p.Name {
			words = fmt.Sprintf("Renamed %s to %s", p.Name, details.Name)
		}
		p.Details, p.FixedTable = details, fixedTable
		if p.Spare == ringer {
			return words, nil
		}
		p.Spare = ringer
		if ringer && !p.Disqualified || p.Status == scoring.Ringer {
			p.Status = present(p)
		}
		return words, e.Rescore()
	})
}

func present(p *scoring.Player) scoring.Status {
	if p.Spare {
		return scoring.Ringer
	}
	return scoring.Active
}

// Drop takes a player out from the next round to be paired. Their results stand.
func Drop(id scoring.PlayerID) Action {
	return onPlayer(id, func(_ *scoring.Event, p *scoring.Player) (string, error) {
		if p.Status == scoring.Absent {
			return "", say.New(WrongStatus, aboutPlayers(p.ID),
				"%s has not checked in, so is already left out of the pairings.", p.Name)
		}
		p.Status = scoring.Dropped
		return "Dropped " + p.Name, nil
	})
}

// Reinstate brings back a player who dropped or was disqualified, or checks in one who was absent.
func Reinstate(id scoring.PlayerID) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		words, overturned := "Reinstated "+p.Name, p.Overturned
		if p.Status == scoring.Absent {
			words = "Checked in " + p.Name
		}
		p.Status, p.Disqualified, p.Overturned = present(p), false, false
		if overturned {
			return words, e.Rescore()
		}
		return words, nil
	})
}

// MarkAbsent takes back a check-in.
func MarkAbsent(id scoring.PlayerID) Action {
	return onPlayer(id, func(_ *scoring.Event, p *scoring.Player) (string, error) {
		p.Status = scoring.Absent
		return "Marked " + p.Name + " absent", nil
	})
}

// Disqualify drops a player and ranks them last. With overturn each of their games goes to the opponent; the slips
// are kept.
func Disqualify(id scoring.PlayerID, overturn bool) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		p.Status, p.Disqualified, p.Overturned = scoring.Dropped, true, overturn
		words := "Disqualified " + p.Name
		if overturn {
			words += " and overturned their games"
		}
		return words, e.Rescore()
	}).backedUp("before a disqualification")
}

// RemovePlayer deletes someone who has never been paired.
func RemovePlayer(id scoring.PlayerID) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		name := p.Name
		for i := range e.Rounds {
			if table, _ := e.Rounds[i].TableOf(id); table != nil {
				return "", say.New(Seated, aboutPlayers(id), "%s is in round %d, so they can be dropped but not removed.", name,
					i+1)
			}
		}
		e.Players = slices.DeleteFunc(e.Players, func(p scoring.Player) bool { return p.ID == id })
		doubles.Set(e, id, scoring.Pair{})
		e.ImportedPlaces = slices.DeleteFunc(e.ImportedPlaces, func(p scoring.ImportedPlace) bool { return p.Player == id })
		teams.Place(e, id, 0)
		e.Requests = slices.DeleteFunc(e.Requests, func(r scoring.Request) bool { return slices.Contains(r.Players[:], id) })
		e.AskedByes = slices.DeleteFunc(e.AskedByes, func(b scoring.AskedBye) bool { return b.Player == id })
		e.Adjustments = slices.DeleteFunc(e.Adjustments, func(a scoring.Adjustment) bool { return a.Player == id })
		e.Marks = slices.DeleteFunc(e.Marks, func(m scoring.Mark) bool { return m.Player == id })
		e.Ratings = slices.DeleteFunc(e.Ratings, func(r scoring.Rating) bool { return r.Player == id })
		forgetJudged(e, id)
		paperwork.Set(e, scoring.Paperwork{Player: id})
		e.Votes = slices.DeleteFunc(e.Votes, func(v scoring.Vote) bool { return v.Voter == id || v.For == id })
		e.Records = slices.DeleteFunc(e.Records, func(r scoring.Record) bool { return r.Player == id })
		return "Removed " + name, nil
	})
}

// SetCheckIn switches check-in on or off. Before round 1 that makes everyone absent, or present.
func SetCheckIn(on bool) Action {
	return action(func(e *scoring.Event) (string, error) {
		from, to, words := scoring.Active, scoring.Absent, "Started check-in"
		if !on {
			from, to, words = to, from, "Switched check-in off"
		}
		for i, p := range e.Players {
			if p.Status == from && !p.Spare && len(e.Rounds) == 0 && e.Settings.CheckIn != on {
				e.Players[i].Status = to
			}
		}
		e.Settings.CheckIn = on
		return words, nil
	})
}

// AddRequest records a grudge for a round, or with round 0 two players who are never to meet.
func AddRequest(r scoring.Request) Action {
	return action(func(e *scoring.Event) (string, error) {
		if e.Player(r.Players[0]) == nil || e.Player(r.Players[1]) == nil {
			return "", errGone
		}
		if Solo(e) {
			return "", refuse(Clash, "Nobody is paired in %s, so it has no grudges.", e.Game.Profile().Name)
		}
		if r.Round != 0 && (r.Round <= len(e.Rounds) || r.Round > len(e.Settings.Schedule)) {
			return "", say.New(NoSuchRound, aboutRound(r.Round),
				"A grudge is for a round that is still to be paired, and round %d is not.", r.Round)
		}
		for _, other := range e.Requests {
			if requestsClash(r, other) {
				return "", say.New(Clash, aboutPlayers(other.Players[:]...), "That clashes with this: %s.", RequestWords(e, other))
			}
		}
		e.Requests = append(e.Requests, r)
		return "Noted that " + RequestWords(e, r), nil
	})
}

// requestsClash reports whether a never-pair has the other's two players, or two grudges of one round share a player.
func requestsClash(a, b scoring.Request) bool {
	first, second := slices.Contains(b.Players[:], a.Players[0]), slices.Contains(b.Players[:], a.Players[1])
	if a.Round == 0 || b.Round == 0 {
		return first && second
	}
	return (first || second) && a.Round == b.Round
}

// RemoveRequest forgets a grudge or a never-pair.
func RemoveRequest(r scoring.Request) Action {
	return action(func(e *scoring.Event) (string, error) {
		i := slices.Index(e.Requests, r)
		if i < 0 {
			return "", nil
		}
		e.Requests = slices.Delete(e.Requests, i, i+1)
		return "Withdrew that " + RequestWords(e, r), nil
	})
}

// RequestWords puts a request into words.
func RequestWords(e *scoring.Event, r scoring.Request) string {
	both := say.List(e.Names(r.Players[:]))
	if r.Round == 0 {
		return both + " are never paired"
	}
	return fmt.Sprintf("%s have a grudge in round %d", both, r.Round)
}

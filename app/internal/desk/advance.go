package desk

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/db"
	"muster/internal/format"
	"muster/internal/format/knockout"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// advancesField is the field of a slip that names the seat that goes through from a knockout game.
const advancesField = "advances"

// Undecided lists the matches of a cut that wait to be told who goes through.
func Undecided(e *scoring.Event) []knockout.Match {
	if b := formats.Bracket(e); b != nil {
		return b.Undecided()
	}
	return nil
}

// Decidable lists the matches for which the organiser can say, or say again, who goes through.
func Decidable(e *scoring.Event) []knockout.Match {
	b := formats.Bracket(e)
	if b == nil || b.Latest() == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Latest().All()), func(m knockout.Match) bool {
		return m.State != knockout.Undecided && m.State != knockout.SentThrough
	})
}

// WhyProposed says why a match's Proposal is that side.
func WhyProposed(e *scoring.Event, m knockout.Match) string {
	proposed, other := m.Seated()
	if other.Side == m.Proposal().Side {
		proposed, other = other, proposed
	}
	switch {
	case other.Left && !proposed.Left:
		return other.Name + " has left the event."
	case proposed.Kills > other.Kills:
		return fmt.Sprintf("%s has more %s, %d to %d.", proposed.Name, e.Game.Profile().Say("kills"), proposed.Kills,
			other.Kills)
	}
	return proposed.Name + " is the higher seed."
}

// FindSide finds a team in a team event, and otherwise a player or a pair.
func FindSide(e *scoring.Event, name string) (format.SideID, error) {
	if e.Settings.Teams.Size == 0 {
		ids, err := Finder(e)(name)
		if err != nil {
			return 0, err
		}
		return format.SideID(ids[0]), nil
	}
	for _, side := range formats.SidesOf(e).All(e) {
		if say.Key(side.Name) == say.Key(name) {
			return side.ID, nil
		}
	}
	return 0, refuse(NoSuchPlayer, "There is no team called %q. It is a team that goes through.", say.Excerpt(name))
}

// Advance says who goes through from matches of the latest round that nobody won.
func Advance(sides ...format.SideID) Action {
	return action(func(e *scoring.Event) (string, error) {
		var done []string
		for _, side := range sides {
			words, err := advance(e, len(e.Rounds), side)
			if err != nil {
				return "", err
			}
			done = append(done, words)
		}
		return sentences(done), nil
	})
}

func sentences(words []string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), ". ")
}

// cutMatch finds a side's match in a published round of the cut.
func cutMatch(e *scoring.Event, round int, side format.SideID) (knockout.Match, error) {
	b := formats.Bracket(e)
	if b == nil || round <= b.After {
		return knockout.Match{}, refuse(NoCut, "Round %d is no knockout, so nobody goes through from it.", round)
	}
	if column := b.Round(round); column != nil {
		for _, m := range column.All() {
			if m.Has(side) {
				return m, nil
			}
		}
	}
	return knockout.Match{}, refuse(NoCut, "They have no knockout match in round %d.", round)
}

// advance gives no words when the side is through already.
func advance(e *scoring.Event, round int, side format.SideID) (string, error) {
	m, err := cutMatch(e, round, side)
	switch {
	case err != nil:
		return "", err
	case m.State == knockout.ToPlay:
		return "", say.New(ResultsMissing, aboutRound(round), "%s against %s is not over yet.", m.Slots[0].Name,
			m.Slots[1].Name)
	case m.State == knockout.SentThrough && m.Winner().Side == side:
		return "", nil
	case m.State != knockout.Undecided && m.State != knockout.SentThrough:
		return "", say.New(HasResult, aboutRound(round), "%s is through already, so there is nothing to decide.",
			m.Winner().Name)
	}
	e.Advances = slices.DeleteFunc(e.Advances, func(a scoring.Advance) bool { return a.Round == round && m.Has(a.Side) })
	e.Advances = append(e.Advances, scoring.Advance{Round: round, Side: side})
	m, err = cutMatch(e, round, side)
	return fmt.Sprintf("Sent %s through against %s in round %d", m.Winner().Name, m.Loser().Name, round), err
}

// recordThrough is record for a slip that may also say who goes through. A scenario may have such a field itself.
func recordThrough(e *scoring.Event, s scoring.Submission, reason string, find finder) (string, bool, error) {
	raw, number := s.Slip.Facts[advancesField], cmp.Or(s.Round, len(e.Rounds))
	round, err := e.Round(number)
	if raw == nil || err != nil || slices.ContainsFunc(e.Rules(number).Scenario.Parts, func(p scoring.Part) bool {
		return p.Field == advancesField
	}) {
		return record(e, s, reason, find)
	}
	s.Slip.Facts = maps.Clone(s.Slip.Facts)
	delete(s.Slip.Facts, advancesField)
	if string(raw) == "null" {
		return record(e, s, reason, find)
	}
	side, err := sideAt(e, round, s, raw, find)
	if err != nil {
		return "", false, err
	}
	was, err := cutMatch(e, number, side)
	if err != nil {
		return "", false, scoring.Refuse(advancesField, "This is no knockout game, so nobody goes through from it.")
	}
	words, corrected, err := record(e, s, reason, find)
	if err != nil {
		return "", false, err
	}
	sent, err := sendThrough(e, number, side, was, reason)
	return sentences([]string{words, sent}), corrected, err
}

// sideAt reads a seat of a slip, in the order in which the slip names its players.
func sideAt(e *scoring.Event, round *scoring.Round, s scoring.Submission, raw json.RawMessage,
	find finder) (format.SideID, error) {
	players, err := find(s.Players...)
	if err != nil {
		return 0, err
	}
	table, _, err := findTable(e, round, s.Table, players)
	if err != nil {
		return 0, err
	}
	if len(players) == 0 {
		players = table.Players
	}
	var seat int
	if json.Unmarshal(raw, &seat) != nil || seat < 1 || seat > len(players) {
		return 0, scoring.Refuse(advancesField, "It must be a seat, 1 or 2, and not %s.", say.Excerpt(string(raw)))
	}
	for _, side := range formats.SidesOf(e).All(e) {
		if slices.Contains(side.Players, players[seat-1]) {
			return side.ID, nil
		}
	}
	return 0, nil
}

// sendThrough follows a slip that names who goes through. was is its match before the slip was recorded.
func sendThrough(e *scoring.Event, round int, side format.SideID, was knockout.Match, reason string) (string, error) {
	went := was.Winner()
	m, err := cutMatch(e, round, side)
	switch {
	case err != nil || m.Winner().Side == side || round < len(e.Rounds) && went.Side == side:
		return "", err
	case round < len(e.Rounds):
		return "", scoring.Refuse(advancesField, "%s went through, and round %d is already paired from that.", went.Name,
			round+1)
	case m.State == knockout.Won:
		return "", scoring.Refuse(advancesField, "%s won, and so goes through.", m.Winner().Name)
	case was.State == knockout.SentThrough && reason == "":
		return "", classify(NeedsReason, aboutRound(round), fmt.Errorf("%s has been sent through. %w.", went.Name,
			ErrCorrection))
	}
	return advance(e, round, side)
}

// RecordDecided is Record where nobody can be asked afterwards: a drawn knockout game must say who goes through.
func RecordDecided(slips []scoring.Submission, reason string) Action {
	return Action{func(e *scoring.Event) (db.Change, error) {
		before := e.Clone()
		change, err := Record(slips, reason).edit(e)
		if err != nil || e.Settings.Teams.Size > 0 {
			return change, err
		}
		for _, m := range Decidable(e) {
			id := scoring.PlayerID(m.Slots[0].Side)
			was, _ := before.Rounds[len(e.Rounds)-1].TableOf(id)
			now, _ := e.Rounds[len(e.Rounds)-1].TableOf(id)
			if m.State == knockout.Undecided && now.Result != was.Result && now.Result.Scores[0].Outcome == scoring.Draw {
				return change, scoring.Refuse(advancesField,
					"%s draw a knockout game, so the slip needs \"advances\": the seat that goes through. %s",
					say.List(e.Names(now.Players)), WhyProposed(e, m))
			}
		}
		return change, nil
	}}
}

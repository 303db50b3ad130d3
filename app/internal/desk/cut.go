package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"muster/internal/format"
	"muster/internal/format/knockout"
	"muster/internal/formats"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// NoCut refuses a cut that the event cannot have now, and whatever needs a cut in an event without one.
const NoCut say.Kind = "no cut"

// The kinds of thing that the last look lists of a cut.
const (
	NobodyThrough say.Kind = "nobody through"
	CutInDoubt    say.Kind = "cut in doubt"
)

// CutBlocker says why a cut cannot be made or changed now, or gives nil.
func CutBlocker(e *scoring.Event) error {
	switch p := e.Game.Profile(); {
	case p.MaxSeats == 1:
		return refuse(NoCut, "%s is co-operative: nobody is paired, so nobody can be knocked out.", p.Name)
	case p.MaxSeats > 2:
		return refuse(NoCut, "%s seats up to %d at a table, and a knockout needs games that are always between two.",
			p.Name, p.MaxSeats)
	case len(e.Rounds) == 0:
		return refuse(NoCut, "A cut is made from the standings, so it needs a finished round.")
	case len(e.Cuts) > 0 && len(e.Rounds) > e.Cuts[0].After:
		return errCutBegun(e)
	}
	for i := range e.Rounds {
		if _, out := e.Rounds[i].Progress(); len(out) > 0 {
			return say.New(ResultsMissing, aboutRound(i+1),
				"Round %d is missing the result of %s. A cut is made after a finished round.", i+1, Tables(out))
		}
	}
	if LargestCut(e) < 2 {
		return refuse(knockout.TooFew, "A cut needs two who are still in the event.")
	}
	return nil
}

func errCutBegun(e *scoring.Event) error {
	return refuse(NoCut, "The event has a cut, which began with round %d. To change it, withdraw its rounds first.",
		e.Cuts[0].After+1)
}

// CutUnavailable says why a cut can be neither made, changed nor taken back, or gives nil.
func CutUnavailable(e *scoring.Event) error {
	if len(e.Cuts) > 0 && len(e.Rounds) == e.Cuts[0].After {
		return nil
	}
	return CutBlocker(e)
}

// LargestCut is the most sides that a cut could have now.
func LargestCut(e *scoring.Event) int {
	return min(len(format.In(formats.SidesOf(e).All(e))), scoring.MaxCut)
}

// UsualCut gives the cut that is waiting to be paired, or else one of at most eight, for about a third of the field.
func UsualCut(e *scoring.Event) scoring.Cut {
	if len(e.Cuts) > 0 {
		return e.Cuts[0]
	}
	return scoring.Cut{Top: min(max(1<<knockout.Depth(LargestCut(e)/3), 2), 8)}
}

// MakeCut has the best sides play a knockout from the next round on. It replaces a cut that has not been paired.
// Of its argument it reads the size and the options.
func MakeCut(cut scoring.Cut) Action {
	return action(func(e *scoring.Event) (string, error) {
		if err := CutBlocker(e); err != nil {
			return "", err
		}
		switch most := LargestCut(e); {
		case cut.Top < 2 || cut.Top > scoring.MaxCut:
			return "", refuse(OutOfRange, "A cut takes 2 to %d, not %d.", scoring.MaxCut, cut.Top)
		case cut.Top > most:
			return "", refuse(OutOfRange, "Only %d are still in the event, too few for a cut of %d.", most, cut.Top)
		case cut.ThirdPlace && cut.Top < 4:
			return "", refuse(OutOfRange, "A game for third place needs a cut of 4 or more.")
		case len(e.Rounds)+knockout.Depth(cut.Top) > scoring.MaxRounds:
			return "", refuse(OutOfRange, "A cut of %d would take the event past %d rounds.", cut.Top, scoring.MaxRounds)
		}
		made := cut
		made.After, made.Planned = len(e.Rounds), strings.Join(e.Settings.Schedule, " ")
		if len(e.Cuts) > 0 {
			made.Planned = e.Cuts[0].Planned
		}
		e.Cuts = []scoring.Cut{made}
		return fmt.Sprintf("Cut to the top %d after round %d%s", made.Top, made.After, cutOptions(made)), nil
	}).backedUp("before a cut")
}

func cutOptions(cut scoring.Cut) (words string) {
	if cut.Reseed {
		words += ", reseeded each round"
	}
	if cut.ThirdPlace {
		words += ", with a game for third place"
	}
	if cut.OthersPlayOn {
		words += ", while the others play on"
	}
	return words
}

// TryCut gives the event as a cut would leave it, and saves nothing.
func TryCut(e *scoring.Event, cut scoring.Cut) (*scoring.Event, error) {
	tried := e.Clone()
	_, err := MakeCut(cut).admitted(tried)
	return tried, err
}

// TakeBackCut forgets a cut that has not been paired, and brings back the rounds that the event was to have.
func TakeBackCut() Action {
	return action(func(e *scoring.Event) (string, error) {
		if len(e.Cuts) == 0 {
			return "", refuse(NoCut, "The event has no cut.")
		}
		if len(e.Rounds) > e.Cuts[0].After {
			return "", errCutBegun(e)
		}
		planned := strings.Fields(e.Cuts[0].Planned)
		schedule := slices.Concat(e.Settings.Schedule[:len(e.Rounds)], planned[min(len(e.Rounds), len(planned)):])
		e.Cuts = nil
		return "Took back the cut", e.SetSchedule(schedule, len(schedule))
	})
}

// cutNote says who would have been in a cut, after a change to the standings from which it was made.
func cutNote(before, after *scoring.Event) string {
	if cut, has := formats.Of(after).(knockout.Format); has {
		return cut.Unsettles(before, after)
	}
	return ""
}

// withCutNote adds cutNote to a line of history.
func withCutNote(words string, before, after *scoring.Event) string {
	if note := cutNote(before, after); note != "" && words != "" {
		return words + ". " + strings.TrimSuffix(note, ".")
	}
	return words
}

func looseCut(s *Snapshot) (all []Loose) {
	cut, has := formats.Of(s.Event).(knockout.Format)
	if !has {
		return nil
	}
	b := cut.Bracket(s.Event)
	for _, m := range b.Undecided() {
		all = append(all, Loose{Kind: NobodyThrough, Heading: "Nobody through", Words: b.Question(m).Text})
	}
	if words := cut.WouldHaveBeen(s.Event); words != "" {
		all = append(all, Loose{Kind: CutInDoubt, Heading: "Changed since the cut", Words: words})
	}
	return all
}

// inventCut makes a cut, and plays it until only the final is left to pair.
func inventCut(e *scoring.Event, cut scoring.Cut, random *rand.Rand) error {
	_, err := MakeCut(cut).admitted(e)
	for err == nil && formats.ToPair(e) > 1 {
		err = inventRound(e, e.Game, random)
		for _, m := range Undecided(e) {
			e.Advances = append(e.Advances, scoring.Advance{Round: len(e.Rounds), Side: m.Proposal().Side})
		}
	}
	return err
}

// draw asks the pairing engine for a round, unless the format's byes and walkovers leave it no game to make.
func (p roundPlan) draw(f pairing.Field) (pairing.Round, error) {
	switch {
	case p.Stage != format.CutStage:
	case len(f.Entrants) == 0:
		return pairing.Round{}, nil
	case len(f.Entrants) == 1 && f.Ringer == nil:
		return pairing.Round{Byes: []pairing.ID{f.Entrants[0].ID}}, nil
	}
	return pairing.Pair(f)
}

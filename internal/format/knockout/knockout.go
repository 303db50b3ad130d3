package knockout

import (
	"fmt"
	"slices"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// The kinds of refusal that a cut gives.
const (
	// TooFew is a cut with fewer than two sides left to seed.
	TooFew say.Kind = "too few for the cut"
	// NeedsWinner is a match that nobody won, from which nobody has been sent through.
	NeedsWinner say.Kind = "needs a winner"
	// OffBracket is a change that the bracket cannot follow.
	OffBracket say.Kind = "off the bracket"
)

// Format implements format.Format for an event that has a cut. Before is the format of the rounds that lead to it.
type Format struct {
	Sides  format.Sides
	Before format.Format
}

// Rounds ends with the final, or sooner if everyone who is due has left.
func (f Format) Rounds(e *scoring.Event) int {
	b := f.Bracket(e)
	if next := b.Round(len(e.Rounds) + 1); next != nil && !b.Champion.Empty() {
		if plan := f.plan(e, b, next); len(plan.Fixed)+len(plan.Pool) == 0 {
			return len(e.Rounds)
		}
	}
	return b.After + max(len(b.Rounds), 1)
}

// Ready asks for two sides to seed, and for someone to go through from each match that is over.
func (f Format) Ready(e *scoring.Event) error {
	b := f.Bracket(e)
	if len(b.Rounds) == 0 {
		return say.New(TooFew, say.Subject{}, "A cut needs two who are still in the event. Take the cut back to finish.")
	}
	if open := b.Undecided(); len(open) > 0 {
		return b.Question(open[0])
	}
	return nil
}

// Undecided lists the matches that wait to be told who goes through. They are all in the latest round.
func (b *Bracket) Undecided() (open []Match) {
	for _, round := range b.Rounds {
		for _, m := range round.All() {
			if m.State == Undecided {
				open = append(open, m)
			}
		}
	}
	return open
}

// Latest gives the latest round of the cut that is published, or nil.
func (b *Bracket) Latest() *Round {
	for i := len(b.Rounds) - 1; i >= 0; i-- {
		if b.Rounds[i].Published {
			return &b.Rounds[i]
		}
	}
	return nil
}

// Question asks who goes through from an undecided match.
func (b *Bracket) Question(m Match) say.Message {
	high, low := m.Seated()
	about := say.Subject{Round: b.Latest().Number}
	if len(m.Tables) > 0 {
		about.Table = m.Tables[0]
	}
	return say.New(NeedsWinner, about, "%s: nobody won between %s and %s. Say who goes through.", m.Title, high.Name,
		low.Name)
}

// Plan fixes the bracket's matches, and leaves the others to the pairing engine if they play on.
func (f Format) Plan(e *scoring.Event, round int) format.Plan {
	if round <= e.Cuts[0].After {
		return f.Before.Plan(e, round)
	}
	b := f.Bracket(e)
	if column := b.Round(round); column != nil {
		return f.plan(e, b, column)
	}
	return format.Plan{Stage: format.CutStage}
}

func (f Format) plan(e *scoring.Event, b *Bracket, round *Round) format.Plan {
	plan := format.Plan{Stage: format.CutStage, Title: round.Title}
	for _, m := range round.All() {
		if meeting, due := m.meeting(round.Number < len(e.Rounds)); due {
			plan.Fixed = append(plan.Fixed, meeting)
		}
	}
	if b.OthersPlayOn {
		plan.RoundsAfter = b.After + len(b.Rounds) - round.Number
		plan.Pool = slices.DeleteFunc(format.In(f.Sides.All(e)), func(id format.SideID) bool { return b.Seed(id) > 0 })
	}
	return plan
}

// meeting says what a match needs of its round. In a past round that is what it had, whoever has come or gone since.
func (m Match) meeting(past bool) (meeting format.Meeting, due bool) {
	high, low := m.Seated()
	stays := func(s Slot) bool {
		if past {
			return m.State != Walkover || s.Won
		}
		return !s.Left || s.Score != ""
	}
	switch {
	case m.State == Waiting:
		return meeting, false
	case low.Empty():
		meeting.Reason = fmt.Sprintf("%s: seed %d has a bye.", m.Title, high.Seed)
	case stays(high) && stays(low):
		meeting.Sides[1] = low.Side
		meeting.Reason = fmt.Sprintf("%s: seed %d against seed %d.", m.Title, high.Seed, low.Seed)
	default:
		if !stays(high) {
			high, low = low, high
		}
		meeting.Reason = fmt.Sprintf("%s: seed %d has a walkover, as %s has left.", m.Title, high.Seed, low.Name)
	}
	meeting.Sides[0] = high.Side
	return meeting, stays(high)
}

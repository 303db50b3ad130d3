package desk

import (
	"fmt"
	"slices"

	"muster/db"
	"muster/internal/say"
	"muster/scoring"
)

// FinalSlip is the reason for which a real slip replaces a provisional one.
const FinalSlip = "The final slip came in"

// agreedSlips gives the slips that may be accepted together.
func (s *Snapshot) agreedSlips() (slips []scoring.Submission) {
	for _, c := range s.SlipClaims() {
		if c.State() != Agreed || c.Singly() {
			continue
		}
		// A slip that the rules no longer take stays, for the organiser to look at.
		slip, err := c.Versions[0].Slip()
		if err == nil {
			_, err = s.Rules(c.Round).Score(slip, len(c.Players))
		}
		if err == nil {
			slips = append(slips, scoring.Submission{Round: c.Round, Table: c.Table, Slip: slip})
		}
	}
	return slips
}

// Acceptable says what AcceptAgreed would take, as in "5 slips and 1 ballot". It is empty when that is nothing.
func (s *Snapshot) Acceptable() string { return s.acceptable() }

func (s *Snapshot) countAcceptable() string {
	var words []string
	if n := len(s.agreedSlips()); n > 0 {
		words = append(words, say.Count(n, "slip", "slips"))
	}
	counts := map[ErrandKind]int{}
	for _, e := range s.Errands() {
		counts[e.Kind]++
	}
	for _, kind := range []ErrandKind{CheckInErrand, BallotErrand, PaintErrand} {
		if counts[kind] > 0 {
			words = append(words, say.Count(counts[kind], string(kind), string(kind)+"s"))
		}
	}
	return say.List(words)
}

// AcceptAgreed records all the agreed claims as one action, and gives its words. Undoing it makes them agreed again.
func (d *Desk) AcceptAgreed() (string, error) {
	return d.amend(func(before *db.State, e *scoring.Event, _ db.Entries) (db.Change, error) {
		s := snapshotOf(before)
		actions := []Action{Record(s.agreedSlips(), FinalSlip)}
		for _, errand := range s.Errands() {
			actions = append(actions, errand.action())
		}
		for _, a := range actions {
			if _, err := a.edit(e); err != nil {
				return db.Change{}, err
			}
		}
		return db.Change{Words: "Accepted " + s.Acceptable() + " from phones"}, nil
	})
}

// followClaims voids the claims that an action of the desk's overrules. Undo does not come this way,
// so it brings back a claim that was accepted, and never one that was overruled.
func followClaims(before *Snapshot, after *scoring.Event, changes db.Entries) {
	for i, round := range before.Rounds {
		for j, was := range round.Tables {
			if i < len(after.Rounds) && j < len(after.Rounds[i].Tables) && sameGame(was, after.Rounds[i].Tables[j]) {
				continue
			}
			if c := before.claimAt(round.Number, was); len(c.Versions) > 0 && overruled(c, was, after) {
				slipShelf.drop(changes, slipKey(round.Number, was.Number))
			}
		}
	}
	var said, says map[string][2]int64
	for key := range errandShelf.all(before.entries) {
		if said == nil {
			said, says = recorded(before.Event), recorded(after)
		}
		if said[key] != says[key] {
			errandShelf.drop(changes, key)
		}
	}
}

func sameGame(a, b scoring.Table) bool {
	return a.Number == b.Number && a.Result == b.Result && slices.Equal(a.Players, b.Players)
}

// overruled reports whether a table has gone, or has other seats, or a result that nobody sent, or has lost its result.
func overruled(c SlipClaim, was scoring.Table, after *scoring.Event) bool {
	if c.Round > len(after.Rounds) {
		return true
	}
	now, _ := after.Rounds[c.Round-1].TableOf(c.Players[0])
	switch {
	case now == nil || now.Number != c.Table || !slices.Equal(now.Players, c.Players):
		return true
	case StillOut(*now):
		return !StillOut(was)
	}
	return !slices.ContainsFunc(c.Versions, func(v Version) bool { return v.Fields.Equal(now.Result.Slip.Fields()) })
}

func looseClaims(s *Snapshot) (all []Loose) {
	for _, c := range s.SlipClaims() {
		names := s.Names(c.Players)
		words := fmt.Sprintf("Round %d, table %d: %s. %s.", c.Round, c.Table, say.List(names), c.Standing(names))
		all = append(all, looseEnd(WaitingClaim, words).at(c.Round, c.Table))
	}
	for _, e := range s.Errands() {
		all = append(all, looseEnd(WaitingClaim, fmt.Sprintf("The %s of %s", e.Kind, s.Player(e.Player).Name)))
	}
	return all
}

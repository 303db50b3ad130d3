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
	if n := len(s.agreedMatchups()); n > 0 {
		words = append(words, say.Count(n, "set of match-ups", "sets of match-ups"))
	}
	counts := map[ErrandKind]int{}
	for _, e := range s.Errands() {
		counts[e.Kind]++
	}
	for _, kind := range []ErrandKind{
		CheckInErrand, ListErrand, BallotErrand, PaintErrand, RubricErrand, SportsErrand, ExplorationErrand,
	} {
		if counts[kind] > 0 {
			words = append(words, say.Count(counts[kind], string(kind), string(kind)+"s"))
		}
	}
	return say.List(words)
}

// AcceptAgreed records all the agreed claims as one action, and gives its words. Undoing it makes them agreed again.
func (d *Desk) AcceptAgreed() (string, error) {
	return d.amend(func(before *db.State, e *scoring.Event, _ db.Entries) (db.Change, error) {
		return snapshotOf(before).accept(e)
	})
}

// accept writes the snapshot's agreed claims into an event.
func (s *Snapshot) accept(e *scoring.Event) (db.Change, error) {
	change, err := Record(s.agreedSlips(), FinalSlip).edit(e)
	for _, errand := range s.Errands() {
		if err == nil {
			_, err = errand.action().edit(e)
		}
	}
	for _, match := range s.agreedMatchups() {
		if err == nil {
			_, err = match.action().edit(e)
		}
	}
	change.Words = "Accepted " + s.Acceptable() + " from phones"
	return change, err
}

// followClaims voids the claims that an action of the desk's overrules. Undo does not come this way,
// so it brings back a claim that was accepted, and never one that was overruled.
func followClaims(before *Snapshot, after *scoring.Event, changes db.Entries) {
	for i, round := range after.Rounds {
		was, sameScenario := map[int]scoring.Table{}, false
		if i < len(before.Rounds) {
			for _, t := range before.Rounds[i].Tables {
				was[t.Number] = t
			}
			old, now := before.Rules(i+1).Scenario, after.Rules(i+1).Scenario
			sameScenario = old == now || hashOf(old) == hashOf(now)
		}
		for _, t := range round.Tables {
			if !t.IsBye() && before.overruled(round.Number, was[t.Number], t, sameScenario) {
				slipShelf.drop(changes, slipKey(round.Number, t.Number))
			}
			delete(was, t.Number)
		}
		for gone := range was {
			slipShelf.drop(changes, slipKey(round.Number, gone))
		}
	}
	for _, round := range before.Rounds[min(len(before.Rounds), len(after.Rounds)):] {
		for _, t := range round.Tables {
			slipShelf.drop(changes, slipKey(round.Number, t.Number))
		}
	}
}

// overruled reports whether a table is new or has other seats, has lost its result, waits under another scenario,
// or has been given a result that nobody sent. A new table may find the claim of one that was undone.
func (s *Snapshot) overruled(round int, was, now scoring.Table, sameScenario bool) bool {
	switch {
	case !slices.Equal(was.Players, now.Players):
		return true
	case StillOut(now):
		return !StillOut(was) || !sameScenario
	case !StillOut(was):
		return false
	}
	recorded := now.Result.Slip.Fields()
	return !slices.ContainsFunc(s.claimAt(round, was).Versions, func(v Version) bool { return v.Fields.Equal(recorded) })
}

// followErrands voids those whose subject the desk has changed, or that name an id which now means someone new.
func followErrands(before *Snapshot, after *scoring.Event, changes db.Entries) {
	if slices.Equal(before.Players, after.Players) && slices.Equal(before.Marks, after.Marks) &&
		slices.Equal(before.Votes, after.Votes) && slices.Equal(before.RubricMarks, after.RubricMarks) &&
		slices.Equal(before.GameMarks, after.GameMarks) && slices.Equal(before.Paperwork, after.Paperwork) {
		return
	}
	isNew := func(id scoring.PlayerID) bool { return before.Player(id) == nil && after.Player(id) != nil }
	var said, says map[string]saying
	for key, e := range errandShelf.all(before.entries) {
		if said == nil {
			said, says = recorded(before.Event), recorded(after)
		}
		if said[key] != says[key] || slices.ContainsFunc(e.about(), isNew) {
			errandShelf.drop(changes, key)
		}
	}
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

package desk

import (
	"cmp"
	"fmt"
	"slices"

	"muster/db"
	"muster/internal/say"
	"muster/scoring"
)

// Spot is a table of a round.
type Spot struct{ Round, Table int }

// Compare orders spots by round and then by table.
func (a Spot) Compare(b Spot) int { return cmp.Or(a.Round-b.Round, a.Table-b.Table) }

func (c SlipClaim) spot() Spot { return Spot{c.Round, c.Table} }

// Waiting is all that has come from phones and waits for the desk, as a screen shows it.
type Waiting struct {
	// Agreed says what AcceptSeen would take, as in "5 slips and 1 ballot". It is empty when that is nothing.
	Agreed string
	// Disputed, Single and Unconfirmed are the other slips. A Single one is agreed, and must be looked at all the same.
	Disputed, Single, Unconfirmed []Spot
	// Queries has the table of each open query.
	Queries []Spot

	slips   []SlipClaim
	errands []Errand
	// matchups has those that one captain has yet to confirm, as well as the agreed.
	matchups []Captaincy
}

// Waiting sorts what waits. The slip of a table that the desk has begun itself is never accepted with the rest.
func (s *Snapshot) Waiting(begun func(round int, players []scoring.PlayerID) bool) Waiting {
	w, together := Waiting{errands: s.Errands(), matchups: s.MatchClaims()}, map[Spot]bool{}
	for _, slip := range s.agreedSlips() {
		together[Spot{slip.Round, slip.Table}] = true
	}
	for _, c := range s.SlipClaims() {
		switch {
		case c.State() == Disputed:
			w.Disputed = append(w.Disputed, c.spot())
		case c.State() == Sent:
			w.Unconfirmed = append(w.Unconfirmed, c.spot())
		case together[c.spot()] && !begun(c.Round, c.Players):
			w.slips = append(w.slips, c)
		default:
			w.Single = append(w.Single, c.spot())
		}
	}
	for _, q := range s.OpenQueries() {
		w.Queries = append(w.Queries, Spot{q.Round, q.Table})
	}
	w.Agreed = s.within(w).Acceptable()
	return w
}

// Claims reports whether any claim waits. A query is none, since the players' view makes those too.
func (w Waiting) Claims() bool {
	return len(w.slips)+len(w.errands)+len(w.matchups)+len(w.Disputed)+len(w.Single)+len(w.Unconfirmed) > 0
}

// Next gives the first table after another that needs the organiser, going round. With none that does, it gives
// one that waits for a player.
func (w Waiting) Next(after Spot) (Spot, bool) {
	spots := slices.Concat(w.Disputed, w.Single, w.Queries)
	if len(spots) == 0 {
		spots = slices.Clone(w.Unconfirmed)
	}
	if len(spots) == 0 {
		return Spot{}, false
	}
	slices.SortFunc(spots, Spot.Compare)
	return spots[max(slices.IndexFunc(spots, func(s Spot) bool { return s.Compare(after) > 0 }), 0)], true
}

// within gives the snapshot with only those claims that were seen to be agreed, and have not changed since.
func (s *Snapshot) within(seen Waiting) *Snapshot {
	shown := map[Spot]SlipClaim{}
	for _, c := range seen.slips {
		shown[c.spot()] = c
	}
	slips := slices.DeleteFunc(slices.Clone(s.SlipClaims()), func(c SlipClaim) bool { return !c.Same(shown[c.spot()]) })
	errands := slices.DeleteFunc(slices.Clone(s.Errands()), func(e Errand) bool {
		return !slices.Contains(seen.errands, e)
	})
	matchups := slices.DeleteFunc(s.agreedMatchups(), func(c Captaincy) bool {
		return !slices.ContainsFunc(seen.matchups, func(was Captaincy) bool {
			return was.Claim.Agreed() && was.Claim.Revision == c.Claim.Revision
		})
	})
	part := *s
	part.matchups = func() []Captaincy { return matchups }
	part.claims, part.errands = func() []SlipClaim { return slips }, func() []Errand { return errands }
	part.acceptable = part.countAcceptable
	return &part
}

// Same reports whether two claims have the same revisions and the same objections. A confirmation changes neither.
func (c SlipClaim) Same(other SlipClaim) bool {
	return slices.Equal(c.Objections, other.Objections) &&
		slices.EqualFunc(c.Versions, other.Versions, func(a, b Version) bool { return a.Revision == b.Revision })
}

// AcceptSeen is AcceptAgreed for a screen: what has come or changed since the screen was drawn goes on waiting.
func (d *Desk) AcceptSeen(seen Waiting) (string, error) {
	return d.amend(func(before *db.State, e *scoring.Event, _ db.Entries) (db.Change, error) {
		s := snapshotOf(before).within(seen)
		if s.Acceptable() == "" {
			return db.Change{}, refuse(Stale, "Nothing was accepted: what was agreed has just changed.")
		}
		return s.accept(e)
	})
}

// AcceptVersion records one version of a claim, counted from 0, provided that the claim is still as it was seen.
// Undoing it brings the claim back.
func (d *Desk) AcceptVersion(seen SlipClaim, version int) (string, error) {
	return d.amend(func(before *db.State, e *scoring.Event, _ db.Entries) (db.Change, error) {
		s, v := snapshotOf(before), seen.Versions[version]
		if !slices.ContainsFunc(s.SlipClaims(), seen.Same) {
			return db.Change{}, refuse(Stale, "Nothing was accepted: that slip has changed since it was shown.")
		}
		slip, err := v.Slip()
		if err != nil {
			return db.Change{}, err
		}
		result, err := s.Rules(seen.Round).Score(slip, len(seen.Players))
		if err != nil {
			return db.Change{}, err
		}
		change, err := Record([]scoring.Submission{{Round: seen.Round, Table: seen.Table, Slip: slip}}, FinalSlip).admitted(e)
		change.Words = fmt.Sprintf("Accepted %s as %s sent it: %s", tableName(seen.Round, seen.Table), v.By,
			result.Verdict(s.Names(seen.Players)))
		return change, err
	})
}

// Others says what waits that one key does not accept, such as "1 disputed" and "2 queries".
func (w Waiting) Others() (words []string) {
	for _, kind := range []struct {
		spots     []Spot
		one, many string
	}{
		{w.Disputed, "disputed", "disputed"}, {w.Single, "to check", "to check"},
		{w.Unconfirmed, "not confirmed", "not confirmed"}, {w.Queries, "query", "queries"},
	} {
		if len(kind.spots) > 0 {
			words = append(words, say.Count(len(kind.spots), kind.one, kind.many))
		}
	}
	if n := countFunc(w.matchups, func(c Captaincy) bool { return !c.Claim.Agreed() }); n > 0 {
		words = append(words, say.Count(n, "match waits", "matches wait")+" for a captain")
	}
	return words
}

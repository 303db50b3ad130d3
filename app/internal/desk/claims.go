package desk

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// ClaimState says how far the players agree on a slip.
type ClaimState string

// The states of a claim.
const (
	Sent     ClaimState = "sent"
	Agreed   ClaimState = "agreed"
	Disputed ClaimState = "disputed"
)

// SlipClaim is what has been sent from phones for one table. It counts for nothing until the desk accepts it.
type SlipClaim struct {
	Round int `json:"round"`
	Table int `json:"table"`
	// Players, Names and Scenario are what it was sent for. It is void once they change.
	Players  []scoring.PlayerID `json:"players"`
	Names    []string           `json:"names"`
	Scenario string             `json:"scenario"`
	// Versions has more than one when different slips have been sent.
	Versions   []Version   `json:"versions"`
	Objections []Objection `json:"objections,omitempty"`
}

// Version is one slip that has been sent.
type Version struct {
	// Revision names this very version, so that nobody confirms what they have not seen.
	Revision string `json:"revision"`
	By       string `json:"by"`
	// Seat is the sender's, or 0 for a helper. Backers are the seats that stand behind it, the sender's among them.
	Seat    int   `json:"seat"`
	Backers []int `json:"backers,omitempty"`
	// Helper is the code of a helper who sent it, or sent the same.
	Helper string        `json:"helper,omitempty"`
	Fields scoring.Facts `json:"fields"`
	// Odd marks a slip with a doubt.
	Odd bool `json:"odd,omitempty"`
}

// Slip gives the version's slip.
func (v Version) Slip() (scoring.Slip, error) { return scoring.SlipOf(v.Fields) }

// Objection is a player's word that a slip is wrong.
type Objection struct {
	Seat  int    `json:"seat"`
	Words string `json:"words"`
	// Revision is that of the version objected to. The objection goes when that does.
	Revision string `json:"revision"`
}

// State says how far the players agree.
func (c SlipClaim) State() ClaimState {
	switch {
	case len(c.Versions) > 1 || len(c.Objections) > 0:
		return Disputed
	case c.Versions[0].Helper != "" || len(c.Versions[0].Backers) == len(c.Players):
		return Agreed
	}
	return Sent
}

// Singly reports whether the organiser must look at the claim: it has a doubt, or there is nobody to confirm it.
func (c SlipClaim) Singly() bool { return c.Versions[0].Odd || len(c.Players) == 1 }

// Awaited lists the seats that have yet to answer.
func (c SlipClaim) Awaited() (seats []int) {
	for seat := 1; seat <= len(c.Players) && c.State() == Sent; seat++ {
		if !slices.Contains(c.Versions[0].Backers, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Standing puts the state into words, with the table's names.
func (c SlipClaim) Standing(names []string) string {
	var awaited []string
	for _, seat := range c.Awaited() {
		awaited = append(awaited, names[seat-1])
	}
	switch {
	case c.State() == Disputed:
		return "Disputed"
	case c.State() == Sent:
		return "Waiting for " + say.List(awaited) + " to confirm"
	case len(c.Players) == 1 || len(c.Versions[0].Backers) < len(c.Players):
		return "Sent by " + c.Versions[0].By
	}
	return "Agreed by " + say.List(names)
}

func slipKey(round, table int) string { return fmt.Sprint(round, "/", table) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

// scenarioHash changes with anything in a round's scenario.
func (s *Snapshot) scenarioHash(round int) string { return s.hashes()[round-1] }

func hashOf(scenario *scoring.Scenario) string {
	// An event's scenarios have all been written as TOML before, to be stored.
	text, _ := scenario.TOML()
	return digest(text)
}

func scenarioHashes(e *scoring.Event) (hashes []string) {
	for round := range e.Rounds {
		hashes = append(hashes, hashOf(e.Rules(round+1).Scenario))
	}
	return hashes
}

// Stamp sums up what a form is for: the event, the round, the table, its seats and the scenario.
func (s *Snapshot) Stamp(round int, t scoring.Table) string {
	return digest(fmt.Sprintf("%s %d %d %v %q %s", s.ID, round, t.Number, t.Players, s.Names(t.Players),
		s.scenarioHash(round)))
}

// StillOut reports whether a table's real slip is yet to be recorded.
func StillOut(t scoring.Table) bool { return t.Result == nil || form.IsStandIn(t.Result.Slip) }

// claimAt gives what has been sent for a table's game, whether or not that has a result. It may have no versions.
func (s *Snapshot) claimAt(round int, t scoring.Table) SlipClaim {
	c, found := slipShelf.get(s.entries, slipKey(round, t.Number))
	found = found && slices.Equal(c.Players, t.Players) && c.Scenario == s.scenarioHash(round)
	for seat, name := range c.Names {
		found = found && s.wasCalled(c.Players[seat], name)
	}
	if !found {
		return SlipClaim{Round: round, Table: t.Number, Players: t.Players}
	}
	for i, v := range c.Versions {
		if _, inForce := s.Holder(v.Helper); inForce {
			continue
		}
		c.Versions[i].Helper = ""
		// A revoked helper's slip passes to the first player who stands behind it.
		if v.Seat == 0 && len(v.Backers) > 0 {
			c.Versions[i].Seat, c.Versions[i].By = v.Backers[0], s.Player(c.Players[v.Backers[0]-1]).Name
		}
	}
	c.Versions = slices.DeleteFunc(c.Versions, func(v Version) bool { return v.Seat == 0 && v.Helper == "" })
	c.dropIdleObjections()
	return c
}

// SlipClaim gives the claim that waits for a table, and false when there is none.
func (s *Snapshot) SlipClaim(round int, t scoring.Table) (SlipClaim, bool) {
	if !StillOut(t) {
		return SlipClaim{}, false
	}
	c := s.claimAt(round, t)
	return c, len(c.Versions) > 0
}

// SlipClaims lists the claims that wait, by round and table.
func (s *Snapshot) SlipClaims() []SlipClaim { return s.claims() }

func (s *Snapshot) findClaims() (claims []SlipClaim) {
	if len(s.entries) == 0 {
		return nil
	}
	for _, round := range s.Rounds {
		for _, t := range round.Tables {
			if c, waits := s.SlipClaim(round.Number, t); waits {
				claims = append(claims, c)
			}
		}
	}
	return claims
}

package view

import (
	"slices"

	"muster/app/internal/desk"
)

// Captaincy is a captain's form for the match-ups, with what has been sent for them.
type Captaincy struct {
	Round        int
	Title, Stamp string
	// Own is the captain's team, and Other the other captain.
	Own, Other string
	// Teams are in the order of the match, and Squads has who may play for each.
	Teams  [2]string
	Squads [2][]string
	// Games fill the form in: as they have been sent, or else as the desk has them.
	Games []Matchup
	Step  Step

	// Sent is empty while nothing waits, and so is all that follows it. Benched names those whom it leaves out.
	Sent                   []Matchup
	Benched                []string
	Revision, By, Standing string
	Agreed                 bool
}

// Matchup is one game of a match. A walkover has table 0, and no name in the empty seat.
type Matchup struct {
	Table int
	Names [2]string
	// Settled is true once it has a result, after which its players stay.
	Settled bool
}

// CaptaincyOf gives a captain's form, or says why the holder has none.
func CaptaincyOf(s *desk.Snapshot, holder desk.Holder) (*Captaincy, error) {
	at, side, err := s.Captaincy(holder)
	if err != nil {
		return nil, err
	}
	c := &Captaincy{
		Round: at.Round, Title: at.Title(), Stamp: at.Stamp, Step: ToFill,
		Own: at.Sides[side].Name, Other: s.Player(at.Sides[1-side].Captain).Name,
	}
	for i, team := range at.Sides {
		c.Teams[i], c.Squads[i] = team.Name, s.Names(at.Choices(i))
	}
	for i, g := range at.Games {
		game, sides := Matchup{Table: g.Table.Number, Settled: s.Settled(at.Round, g)}, g.Players
		if at.Claim != nil {
			sides = at.Claim.Games[i]
		}
		for seat, id := range sides {
			if id != 0 {
				game.Names[seat] = s.Player(id).Name
			}
		}
		c.Games = append(c.Games, game)
	}
	if at.Claim != nil {
		c.showClaim(s, at, side)
	}
	return c, nil
}

func (c *Captaincy) showClaim(s *desk.Snapshot, at desk.Captaincy, side int) {
	claim := at.Claim
	c.Sent, c.Revision, c.Agreed, c.Step = slices.Clone(c.Games), claim.Revision, claim.Agreed(), ToAnswer
	c.By, c.Standing = s.Player(at.Sides[claim.Sender].Captain).Name, s.MatchStanding(at)
	if claim.Backed[side] {
		c.Step = ToWait
	} else {
		c.Standing = "Waiting for you to confirm"
	}
	for i, squad := range c.Squads {
		for _, name := range squad {
			if !slices.ContainsFunc(c.Sent, func(g Matchup) bool { return g.Names[i] == name }) {
				c.Benched = append(c.Benched, name)
			}
		}
	}
}

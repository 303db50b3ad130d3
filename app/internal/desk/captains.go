package desk

import (
	"crypto/rand"
	"fmt"
	"slices"

	"muster/db"
	"muster/internal/format/teams"
	"muster/internal/matchday"
	"muster/internal/say"
	"muster/scoring"
)

const matchShelf shelf[MatchClaim] = "match/"

// MatchClaim is the match-ups that a captain has sent. It counts for nothing until the other captain has agreed
// and the desk has accepted it.
type MatchClaim struct {
	// Stamp is that of the match as it stood. The claim is void once the match has another.
	Stamp string `json:"stamp"`
	// Revision names these very match-ups, so that nobody confirms what they have not seen.
	Revision string `json:"revision"`
	// Games has who plays for each team, for each game of the match in order.
	Games [][2]scoring.PlayerID `json:"games"`
	// Sender is a side of the match, counted from 0. Backed says which captains stand behind the claim.
	Sender int     `json:"sender"`
	Backed [2]bool `json:"backed"`
}

// Agreed reports whether both captains stand behind the claim.
func (c MatchClaim) Agreed() bool { return c.Backed[0] && c.Backed[1] }

// Captaincy is a match of the latest round as its captains may change it.
type Captaincy struct {
	matchday.Match
	// Stamp sums up the event, the match, its captains and its seats.
	Stamp string
	// Claim is nil unless one waits.
	Claim *MatchClaim
}

func matchKey(m matchday.Match) string { return fmt.Sprint(m.Round, "/", m.Sides[0].ID) }

func matchStamp(eventID string, e *scoring.Event, m matchday.Match) string {
	text := fmt.Sprint(eventID, m.Round)
	for side, team := range m.Sides {
		text += fmt.Sprint(" ", team.ID, team.Captain, m.Squads[side])
	}
	for _, g := range m.Games {
		text += fmt.Sprintf(" %d %v %q", g.Table.Number, g.Players, e.Names(g.Table.Players))
	}
	return digest(text)
}

func seatsOf(m matchday.Match) (games [][2]scoring.PlayerID) {
	for _, g := range m.Games {
		games = append(games, g.Players)
	}
	return games
}

func (s *Snapshot) captaincyOf(m matchday.Match) Captaincy {
	c := Captaincy{Match: m, Stamp: matchStamp(s.ID, s.Event, m)}
	if claim, found := matchShelf.get(s.entries, matchKey(m)); found && claim.Stamp == c.Stamp &&
		s.checkMatchups(m, claim.Games) == nil {
		c.Claim = &claim
	}
	return c
}

// Captaincy is the one rule for who may see the form for match-ups: a captain, while the team's match can change.
// It gives their side of it.
func (s *Snapshot) Captaincy(holder Holder) (c Captaincy, side int, err error) {
	if team := teams.Of(s.Event, holder.Player); team == nil || team.Captain != holder.Player {
		return c, 0, refuse(NotYours, "Only a team's captain can send its match-ups.")
	}
	m, side, found := matchday.Find(s.LatestMatches(), holder.Player)
	open := func(g matchday.Game) bool { return !g.Table.IsBye() && !s.Settled(m.Round, g) }
	switch {
	case s.Locked:
		return c, 0, errClosed
	case !found || m.IsBye():
		return c, 0, refuse(Stale, "Your team has no match in play.")
	case m.Sides[1-side].Captain == 0:
		return c, 0, refuse(Stale, "%s have no captain to agree the match-ups. Take them to the desk.", m.Sides[1-side].Name)
	case !slices.ContainsFunc(m.Games, open):
		return c, 0, refuse(Stale, "Every game of the match has a result, so its match-ups stand.")
	}
	return s.captaincyOf(m), side, nil
}

// LatestMatches gives the matches of the latest round.
func (s *Snapshot) LatestMatches() []matchday.Match { return s.lineup() }

// Settled reports whether a game has a result, at the desk or on its way from a phone. No claim unseats such a game.
func (s *Snapshot) Settled(round int, g matchday.Game) bool {
	if g.Table.IsBye() {
		return false
	}
	_, sent := s.SlipClaim(round, g.Table)
	return g.Table.Result != nil || sent
}

// checkMatchups says why a match cannot be played as the games have it, or gives nil.
func (s *Snapshot) checkMatchups(m matchday.Match, games [][2]scoring.PlayerID) error {
	if len(games) != len(m.Games) {
		return refuse(FaultySlip, "The match has %s.", say.Count(len(m.Games), "game", "games"))
	}
	seated := map[scoring.PlayerID]bool{}
	for i, g := range m.Games {
		if games[i] != g.Players && s.Settled(m.Round, g) {
			return refuse(Stale, "Table %d has a result now, so its players stay. Only the desk can move them.", g.Table.Number)
		}
		for side, id := range games[i] {
			if seated[id] && id != 0 {
				return refuse(FaultySlip, "%s is in two games. Give each player one.", s.Player(id).Name)
			}
			if err := s.checkSeat(m, g, side, id); err != nil {
				return err
			}
			seated[id] = true
		}
	}
	return nil
}

// checkSeat says why a player cannot take one side of a game. An empty seat stays empty.
func (s *Snapshot) checkSeat(m matchday.Match, g matchday.Game, side int, id scoring.PlayerID) error {
	if id == 0 && g.Players[side] == 0 {
		return nil
	}
	switch p := s.Player(id); {
	case g.Players[side] == 0 || !slices.Contains(m.Choices(side), id):
		return refuse(FaultySlip, "Choose one of the players of %s for each of their seats.", m.Sides[side].Name)
	case g.Table.IsBye() && p.Spare:
		return refuse(FaultySlip, "%s is the ringer, and needs an opponent.", p.Name)
	case !g.Table.IsBye() && p.FixedTable != g.Table.Number && slices.Contains(m.Tables(), p.FixedTable):
		return refuse(FaultySlip, "%s has to play at table %d. Put their game there.", p.Name, p.FixedTable)
	}
	return nil
}

// action is what accepting the claim does. A game that stays keeps its seats, and so any slip that is on its way.
func (c Captaincy) action() Action {
	games := make([][]scoring.PlayerID, len(c.Games))
	for i, sent := range c.Claim.Games {
		games[i] = c.Games[i].Table.Players
		if sent != c.Games[i].Players {
			games[i] = slices.DeleteFunc(sent[:], func(id scoring.PlayerID) bool { return id == 0 })
		}
	}
	return SetMatchups(c.Round, games)
}

// asCaptain changes the claim of a captain's match.
func (d *Desk) asCaptain(code string, edit func(s *Snapshot, c *Captaincy, side int) error) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		holder, known := s.Holder(code)
		if !known {
			return errNoSuchCode
		}
		c, side, err := s.Captaincy(holder)
		if err != nil {
			return err
		}
		waited := c.Claim != nil
		if err := edit(s, &c, side); err != nil {
			return err
		}
		if c.Claim != nil {
			return matchShelf.put(changes, matchKey(c.Match), *c.Claim)
		}
		if waited {
			matchShelf.drop(changes, matchKey(c.Match))
		}
		return nil
	})
}

var errMatchupsMoved = refuse(Stale, "The match-ups have changed since this page showed them. Look at them again.")

// SendMatchups files who plays whom, by name, for each game of the captain's match. The stamp is that of the form.
// Sending the same as the other captain confirms it, and sending others replaces it. Sending the match-ups that the
// desk has leaves nothing to wait for.
func (d *Desk) SendMatchups(code, stamp string, names [][2]string) error {
	return d.asCaptain(code, func(s *Snapshot, c *Captaincy, side int) error {
		games := s.matchupsNamed(c.Match, names)
		asSeated := slices.Equal(games, seatsOf(c.Match))
		switch {
		case stamp != c.Stamp && asSeated: // A repeat of what has been accepted.
			return nil
		case stamp != c.Stamp:
			return errMatchupsMoved
		case asSeated:
			c.Claim = nil
			return nil
		case c.Claim == nil || !slices.Equal(c.Claim.Games, games):
			c.Claim = &MatchClaim{Stamp: c.Stamp, Revision: rand.Text()[:12], Games: games, Sender: side}
		}
		c.Claim.Backed[side] = true
		return s.checkMatchups(c.Match, games)
	})
}

// matchupsNamed gives 0 for a name that is none of its side's choices.
func (s *Snapshot) matchupsNamed(m matchday.Match, names [][2]string) [][2]scoring.PlayerID {
	games := make([][2]scoring.PlayerID, len(names))
	for side := range m.Sides {
		ids := map[string]scoring.PlayerID{}
		for _, id := range m.Choices(side) {
			ids[s.Player(id).Name] = id
		}
		for i, pair := range names {
			games[i][side] = ids[pair[side]]
		}
	}
	return games
}

// ConfirmMatchups agrees to one exact revision. A repeat succeeds, even once the desk has accepted it.
func (d *Desk) ConfirmMatchups(code, revision string) error {
	return d.asCaptain(code, func(s *Snapshot, c *Captaincy, side int) error {
		kept, _ := matchShelf.get(s.entries, matchKey(c.Match))
		switch {
		case kept.Revision == revision && c.Claim != nil:
			c.Claim.Backed[side] = true
		case kept.Revision != revision || !kept.Agreed() || !slices.Equal(kept.Games, seatsOf(c.Match)):
			return errMatchupsMoved
		}
		return nil
	})
}

// WithdrawMatchups takes back one exact revision, for either captain.
func (d *Desk) WithdrawMatchups(code, revision string) error {
	return d.asCaptain(code, func(s *Snapshot, c *Captaincy, _ int) error {
		_, kept := matchShelf.get(s.entries, matchKey(c.Match))
		if kept && (c.Claim == nil || c.Claim.Revision != revision) {
			return errMatchupsMoved
		}
		c.Claim = nil
		return nil
	})
}

// MatchClaims lists the matches whose captains have sent match-ups that wait.
func (s *Snapshot) MatchClaims() []Captaincy { return s.matchups() }

func (s *Snapshot) findMatchClaims() (all []Captaincy) {
	if len(s.entries) == 0 {
		return nil
	}
	for _, m := range s.LatestMatches() {
		if c := s.captaincyOf(m); c.Claim != nil {
			all = append(all, c)
		}
	}
	return all
}

func (s *Snapshot) agreedMatchups() []Captaincy {
	return slices.DeleteFunc(slices.Clone(s.MatchClaims()), func(c Captaincy) bool { return !c.Claim.Agreed() })
}

// MatchStanding says how far the captains agree on the claim that waits.
func (s *Snapshot) MatchStanding(c Captaincy) string {
	captains := s.Names([]scoring.PlayerID{c.Sides[0].Captain, c.Sides[1].Captain})
	if c.Claim.Agreed() {
		return "Agreed by " + say.List(captains)
	}
	return "Waiting for " + captains[1-c.Claim.Sender] + " to confirm"
}

// followMatchups voids the claims of matches that an action of the desk's has changed. Undo does not come this way.
func followMatchups(before *Snapshot, after *scoring.Event, changes db.Entries) {
	var was, now map[string]string
	for key := range matchShelf.all(before.entries) {
		if was == nil {
			was, now = matchStamps(before.Event), matchStamps(after)
		}
		if was[key] != now[key] {
			matchShelf.drop(changes, key)
		}
	}
}

func matchStamps(e *scoring.Event) map[string]string {
	stamps := map[string]string{}
	for _, m := range matchday.Of(e, len(e.Rounds)) {
		stamps[matchKey(m)] = matchStamp("", e, m)
	}
	return stamps
}

func looseMatchups(s *Snapshot) (all []Loose) {
	for _, c := range s.MatchClaims() {
		words := fmt.Sprintf("Round %d, the match-ups of %s. %s.", c.Round, c.Title(), s.MatchStanding(c))
		all = append(all, looseEnd(WaitingClaim, words).at(c.Round, c.Games[0].Table.Number))
	}
	return all
}

// whyStale refuses a slip's form that is out of date. Where its stamp is that of other match-ups, it says so.
func (s *Snapshot) whyStale(t Ticket, player scoring.PlayerID) error {
	for _, m := range matchday.Of(s.Event, t.Round) {
		here := slices.ContainsFunc(m.Games, func(g matchday.Game) bool { return g.Table.Number == t.Table })
		if !here {
			continue
		}
		if was := s.stampedFor(t, m); was != nil {
			return refuse(Stale, "This page is out of date: the match-ups have changed since it was opened for %s.%s",
				say.List(s.Names(was)), s.whereNow(m, player))
		}
	}
	return errStaleForm
}

// stampedFor finds the two of a match whose form a ticket was made on, if they do not sit there now.
func (s *Snapshot) stampedFor(t Ticket, m matchday.Match) []scoring.PlayerID {
	for _, a := range slices.Concat(m.Squads[0], m.Choices(0)) {
		for _, b := range slices.Concat(m.Squads[1], m.Choices(1)) {
			for _, pair := range [][]scoring.PlayerID{{a, b}, {b, a}} {
				if t.Stamp == s.Stamp(t.Round, scoring.Table{Number: t.Table, Players: pair}) {
					return pair
				}
			}
		}
	}
	return nil
}

func (s *Snapshot) whereNow(m matchday.Match, player scoring.PlayerID) string {
	side := m.SideOfPlayer(player)
	if side < 0 {
		return ""
	}
	for _, g := range m.Games {
		if g.Players[side] == player && !g.Table.IsBye() {
			return fmt.Sprintf(" You now play %s at table %d.", s.Player(g.Players[1-side]).Name, g.Table.Number)
		}
	}
	return " You have no game this round."
}

package teams

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// Game is one game of a match, or a walkover against an empty seat, or one player's part of the team's bye.
type Game struct {
	// Table is as the round has it, in seat order. Without an opponent its number is 0.
	Table scoring.Table
	// Players and TP are in the order of the match's sides. An empty seat is 0. The ringer plays for the side it fills.
	Players [2]scoring.PlayerID
	TP      [2]scoring.TP
}

// Tally is one team's part of a match.
type Tally struct {
	// Team is zero for the opponent in a bye.
	scoring.Team
	// TP is the sum of the games so far and of Adjustments, before any cap.
	TP                  scoring.TP
	Adjustments         []scoring.TeamAdjustment
	GamesWon, VP, Kills int
	// Score is what decides the match: TP, or the games won.
	Score scoring.TP
	// Points is TP until every game is in, and then has the cap and the bonus for a win.
	Points scoring.TP
	// Outcome is empty, and MatchPoints is 0, until every game is in.
	Outcome     scoring.Outcome
	MatchPoints int

	capped scoring.TP
}

// Match is the meeting of two teams as it stands, or a bye.
type Match struct {
	Round int
	Sides [2]Tally
	// Games are in the order of their tables, with walkovers last.
	Games []Game
	// Out counts the games whose results are still to come.
	Out int

	byGames bool
}

// IsBye reports whether the first team has no opponent.
func (m Match) IsBye() bool { return m.Sides[1].ID == 0 }

// Done reports whether every result is in.
func (m Match) Done() bool { return m.Out == 0 }

// Started reports whether any result is in.
func (m Match) Started() bool { return m.Out < len(m.Games) }

// Winner is 0 for a draw, and until the match is done.
func (m Match) Winner() scoring.TeamID {
	for _, side := range m.Sides {
		if side.Outcome == scoring.Win {
			return side.ID
		}
	}
	return 0
}

// SideOf gives 0 or 1 for a team of the match, and -1 for any other.
func (m Match) SideOf(team scoring.TeamID) int {
	return slices.IndexFunc(m.Sides[:], func(t Tally) bool { return t.ID == team && team != 0 })
}

// Tables lists the numbers of the match's tables.
func (m Match) Tables() (numbers []int) {
	for _, g := range m.Games {
		if !g.Table.IsBye() {
			numbers = append(numbers, g.Table.Number)
		}
	}
	return numbers
}

// Title gives "Oaks v Elms", or "Oaks: bye".
func (m Match) Title() string {
	if m.IsBye() {
		return m.Sides[0].Name + ": bye"
	}
	return m.Sides[0].Name + " v " + m.Sides[1].Name
}

// Score gives the running score, as in "45–35". It is empty before the first result, and for a bye.
func (m Match) Score() string {
	if !m.Started() || m.IsBye() {
		return ""
	}
	return m.Sides[0].Score.String() + "–" + m.Sides[1].Score.String()
}

// Verdict says how the match stands: "Won by Oaks", "Drawn", "Bye" or "2 games to come".
func (m Match) Verdict() string {
	switch {
	case m.IsBye():
		return "Bye"
	case !m.Done():
		return say.Count(m.Out, "game", "games") + " to come"
	case m.Winner() == 0:
		return "Drawn"
	}
	return "Won by " + m.Sides[m.SideOf(m.Winner())].Name
}

// Sum shows the working of one side's points, as in "20 + 18 − 5 (late list) = 33 TP, capped at 30".
// It is empty while there is nothing to add up.
func (m Match) Sum(side int) string {
	t, terms := m.Sides[side], m.terms(side)
	if t.ID == 0 || len(terms) == 0 {
		return ""
	}
	sum := t.TP.String() + " TP"
	if len(terms) > 1 || len(t.Adjustments) > 0 {
		sum = strings.TrimPrefix(strings.Join(terms, " "), "+ ") + " = " + sum
	}
	if t.capped < t.TP {
		sum += ", capped at " + t.capped.String()
	} else if t.capped > t.TP {
		sum += ", raised to " + t.capped.String()
	}
	if bonus := t.Points - t.capped; bonus != 0 {
		sum += fmt.Sprintf(", + %s for the win = %s", bonus, t.Points)
	}
	if m.byGames {
		sum = say.Count(t.GamesWon, "game", "games") + " won; " + sum
	}
	return sum
}

func (m Match) terms(side int) (terms []string) {
	for _, g := range m.Games {
		switch tp := g.TP[side]; {
		case g.Table.Result == nil:
		case tp < 0:
			terms = append(terms, "− "+(-tp).String())
		default:
			terms = append(terms, "+ "+tp.String())
		}
	}
	for _, a := range m.Sides[side].Adjustments {
		terms = append(terms, signed(a.Points)+" ("+a.Reason+")")
	}
	return terms
}

// Matches gives those of a published round in the order of their tables, and then the byes.
func Matches(e *scoring.Event, round int) []Match {
	if round < 1 || round > len(e.Rounds) {
		return nil
	}
	return MatchesOf(e, e.Rounds[round-1], e.Matches)
}

// MatchOf finds a team's match in a published round.
func MatchOf(e *scoring.Event, round int, team scoring.TeamID) (Match, bool) {
	for _, m := range Matches(e, round) {
		if m.SideOf(team) >= 0 {
			return m, true
		}
	}
	return Match{}, false
}

// MatchesOf is Matches for any round, published or not. Meetings of other rounds are passed over.
func MatchesOf(e *scoring.Event, round scoring.Round, meetings []scoring.Match) []Match {
	return matchesOf(e, e.Membership(), round, meetings)
}

// place is where a team is among the matches of a round.
type place struct{ match, side int }

func matchesOf(e *scoring.Event, teamOf map[scoring.PlayerID]scoring.TeamID, round scoring.Round,
	meetings []scoring.Match) []Match {
	matches, places := blankMatches(e, round.Number, meetings)
	if len(matches) == 0 {
		return nil
	}
	rules := e.Rules(round.Number)
	for _, table := range round.Tables {
		// A bye that a player asked for is their own, and they are a reserve for the round.
		if table.IsBye() && e.AskedBye(table.Players[0], round.Number) != "" {
			continue
		}
		for seat, id := range table.Players {
			if at, found := places[teamOf[id]]; found {
				matches[at.match].add(rules, table, (at.side+seat)%2)
				break
			}
		}
	}
	for _, a := range e.TeamAdjustments {
		if at, found := places[a.Team]; found && a.InMatch && a.Round == round.Number {
			side := &matches[at.match].Sides[at.side]
			side.Adjustments, side.TP = append(side.Adjustments, a), side.TP+points(a.Points)
		}
	}
	for i := range matches {
		matches[i].settle(e.Settings.Teams)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.firstTable(), b.firstTable()) })
	return matches
}

func blankMatches(e *scoring.Event, round int, meetings []scoring.Match) ([]Match, map[scoring.TeamID]place) {
	var matches []Match
	places := map[scoring.TeamID]place{}
	for _, meeting := range meetings {
		if meeting.Round != round {
			continue
		}
		m := Match{Round: round, byGames: e.Settings.Teams.Match == scoring.MatchByGames}
		for side, id := range meeting.Teams {
			if team := e.Team(id); team != nil {
				m.Sides[side].Team, places[id] = *team, place{len(matches), side}
			}
		}
		matches = append(matches, m)
	}
	return matches, places
}

func (m Match) firstTable() int {
	if len(m.Games) == 0 || m.Games[0].Table.IsBye() {
		return scoring.MaxTable + 1
	}
	return m.Games[0].Table.Number
}

// add counts a table whose first seat plays for the given side.
func (m *Match) add(rules scoring.Rules, table scoring.Table, first int) {
	g := Game{Table: table}
	for seat, id := range table.Players {
		side := (first + seat) % 2
		g.Players[side] = id
		if table.Result == nil {
			continue
		}
		t, score := &m.Sides[side], table.Result.Scores[seat]
		g.TP[side] = rules.Points(table.Result, seat).Total()
		t.TP, t.VP, t.Kills = t.TP+g.TP[side], t.VP+score.VP, t.Kills+score.Kills
		if score.Outcome == scoring.Win {
			t.GamesWon++
		}
	}
	if table.Result == nil {
		m.Out++
	}
	m.Games = append(m.Games, g)
}

func points(n int) scoring.TP { return scoring.TP(n) * scoring.Point }

// settle decides the match once every game is in. Each side's sum is capped once, and without regard to the other's.
func (m *Match) settle(rules scoring.TeamRules) {
	for i := range m.Sides {
		t := &m.Sides[i]
		t.Score, t.capped, t.Points = t.TP, t.TP, t.TP
		if m.byGames {
			t.Score = points(t.GamesWon)
		}
	}
	for i := range m.Sides {
		t := &m.Sides[i]
		if !m.Done() || t.ID == 0 {
			return
		}
		if len(rules.Cap) == 2 {
			t.capped = min(max(t.TP, points(rules.Cap[0])), points(rules.Cap[1]))
		}
		switch lead, margin := t.Score-m.Sides[1-i].Score, points(rules.DrawMargin); {
		case lead > margin || m.IsBye():
			t.Outcome, t.MatchPoints, t.Points = scoring.Win, rules.Win, t.capped+points(rules.WinBonus)
		case lead < -margin:
			t.Outcome, t.MatchPoints, t.Points = scoring.Loss, rules.Loss, t.capped
		default:
			t.Outcome, t.MatchPoints, t.Points = scoring.Draw, rules.Draw, t.capped
		}
	}
}

package view

import (
	"fmt"
	"slices"

	"muster/app/internal/desk"
	"muster/internal/dossier"
	"muster/internal/formats"
	"muster/internal/matchday"
	"muster/internal/say"
	"muster/scoring"
)

// Match is the meeting of two teams, with its running score.
type Match struct {
	// Number counts the round's matches from 1.
	Number int
	// Teams has no second for a bye.
	Teams [2]string
	// Where reads like "Tables 5–8", Score like "42–38" and State like "2 of 4 results in" or "Oaks won".
	Where, Score, State string
	// Winner is a side, counted from 1, or 0.
	Winner int
	// Tables have the first team's player first.
	Tables   []Table
	Reserves []Entrant
}

// IsBye reports whether the match is a team's round off.
func (m Match) IsBye() bool { return m.Teams[1] == "" }

// Entrants lists everyone in the match, the reserves included.
func (m Match) Entrants() []Entrant {
	all := slices.Clone(m.Reserves)
	for _, t := range m.Tables {
		all = append(all, t.Seats...)
	}
	return all
}

// TeamStanding is one line of the teams' standings.
type TeamStanding struct {
	Rank int
	Name string
	// Figures are those of Standings.TeamKeys.
	Figures []string
	// Record is matches won, drawn and lost.
	Record, Caveats string
	Players         []string
}

func matchesOf(e *scoring.Event, round int, ratings dossier.Ratings) (matches []Match) {
	for i, m := range matchday.Of(e, round) {
		match := Match{Number: i + 1, Where: m.Where(), Score: m.Score(), State: m.State(), Winner: m.Won()}
		for side, team := range m.Sides {
			match.Teams[side] = team.Name
			for _, id := range m.Reserves[side] {
				match.Reserves = append(match.Reserves, entrant(e, e.Player(id)))
			}
		}
		for _, g := range m.Games {
			table := tableOf(e, round, g.Table)
			table.rate(ratings)
			if g.Players[0] != g.Table.Players[0] {
				slices.Reverse(table.Seats)
			}
			for seat := range table.Seats {
				table.Seats[seat].Team = m.Sides[slices.Index(g.Players[:], table.Seats[seat].ID)].Name
			}
			match.Tables = append(match.Tables, table)
		}
		matches = append(matches, match)
	}
	return matches
}

// addTeams puts the teams' ranks beside the players'.
func (st *Standings) addTeams(e *scoring.Event) {
	if len(e.Teams) == 0 {
		return
	}
	ranks, names := matchday.RanksAfter(e, max(st.Round, len(formats.Begun(e).Rounds))), matchday.TeamNames(e)
	for i := range st.Rows {
		st.Rows[i].Team = names[st.Rows[i].ID]
	}
	st.TeamOrder = ranks.Order()
	for _, key := range ranks.Keys {
		st.TeamKeys = append(st.TeamKeys, key.Short)
	}
	for _, row := range ranks.Rows {
		st.Teams = append(st.Teams, TeamStanding{
			Rank: row.Rank, Name: row.Name, Figures: row.Figures, Caveats: row.Notes, Players: e.Names(row.Players),
			Record: fmt.Sprintf("%d–%d–%d", row.Wins, row.Draws, row.Losses),
		})
	}
}

// addTeam tells a player of their team, its match and its rank.
func (p *Player) addTeam(s *desk.Snapshot, standings Standings) {
	if len(s.Teams) == 0 {
		return
	}
	p.Team = matchday.TeamNames(s.Event)[p.ID]
	m, side, found := matchday.Find(s.LatestMatches(), p.ID)
	switch {
	case found:
		p.Match = new(matchNotice(m, side))
		p.Next = seatNotice(m, side, p.ID, p.Next)
	case p.Team != "":
		p.Match = new(notice("Your team", p.Team))
	default:
		return
	}
	if i := slices.IndexFunc(standings.Teams, func(t TeamStanding) bool { return t.Name == p.Team }); i >= 0 {
		row := standings.Teams[i]
		p.Match.Lines = append(p.Match.Lines, fmt.Sprintf("%s: %s of %d teams · %s %s", row.Name,
			say.Ordinal(row.Rank), len(standings.Teams), row.Figures[0], standings.TeamKeys[0]))
	}
}

func matchNotice(m matchday.Match, side int) Notice {
	over, own, other := fmt.Sprintf("Round %d match", m.Round), m.Sides[side].Name, m.Sides[1-side].Name
	switch {
	case m.IsBye():
		return notice(over, own, "The team has the bye.")
	case m.Score() == "":
		return notice(over, own+" v "+other, Dotted(m.Where(), m.State()))
	}
	headline := fmt.Sprintf("%s %s–%s %s", own, m.Sides[side].Score.String(), m.Sides[1-side].Score.String(), other)
	return notice(over, headline, Dotted(m.Where(), m.State()))
}

// seatNotice replaces what a player would be told of their table, when their team's match says otherwise.
func seatNotice(m matchday.Match, side int, id PlayerID, usual Notice) Notice {
	round := fmt.Sprintf("Round %d", m.Round)
	walkover := func(g matchday.Game) bool { return g.Players[side] == id && g.Players[1-side] == 0 }
	switch {
	case m.IsBye() && (slices.Contains(m.Reserves[side], id) || slices.ContainsFunc(m.Games, walkover)):
		return notice(round, "Your team has a bye", "There is no game for you to play this round.")
	case slices.Contains(m.Reserves[side], id):
		return notice(round, "Not playing this round", "You are a reserve for "+m.Sides[side].Name+".")
	case slices.ContainsFunc(m.Games, walkover):
		return notice(round, "You have a walkover", m.Sides[1-side].Name+" have nobody for your game.")
	}
	return usual
}

// addReserves gives each reserve of the latest round a place, so that they find their name among the others.
func addReserves(e *scoring.Event, seated map[PlayerID]Seating) {
	for _, m := range matchday.Of(e, len(e.Rounds)) {
		for _, id := range slices.Concat(m.Reserves[:]...) {
			seated[id] = Seating{Name: e.Player(id).Name, Reserve: true}
		}
	}
}

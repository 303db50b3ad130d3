package reports

import (
	"bytes"
	"fmt"
	"slices"

	"muster/internal/matchday"
	"muster/internal/say"
	"muster/scoring"
)

// The reports that only a team event has.
const (
	// TeamStandings are the teams' alone. The Standings are the players', after the teams' where a file can hold both.
	TeamStandings Report = "team-standings"
	// MatchSheets has a sheet for each match, on which its captains write their match-ups.
	MatchSheets Report = "match-sheets"
)

func teamStandingsPages(p *pages) error {
	p.job.warnIfHidden()
	p.teamStandings()
	return nil
}

func (p *pages) teamStandings() {
	p.start("Team standings", p.job.progress())
	p.table(p.job.teamStandingsTable(), 10.5)
	if matches := p.job.matchesTable(p.job.round); len(matches.rows) > 0 {
		p.heading("Matches of " + p.job.roundTitle(p.job.round))
		p.table(matches.keep(func(c int) bool { return c > 0 }), 10)
	}
}

func teamStandingsPNG(j *job, file *bytes.Buffer) error {
	j.warnIfHidden()
	return j.writePicture(file, j.teamStandingsTable(), j.progress())
}

func teamStandingsCSV(j *job, file *bytes.Buffer) error {
	return writeCSV(file, sheet{table: j.teamStandingsTable()})
}

// teamFallbackPages comes before the players' sheet, since it is the teams that are paired.
func teamFallbackPages(p *pages) {
	j := p.job
	p.start("Paper fallback: teams", j.progress())
	if j.round < len(j.event.Settings.Schedule) {
		p.paragraph(fmt.Sprintf("Without the laptop, go down the list and match each team with the nearest below that it "+
			"has not met, skipping any that dropped. Give each match %d neighbouring tables, and let its captains "+
			"choose who plays whom.", j.event.Settings.Teams.Size), style{9.5, false, navy}, 0)
	}
	p.table(j.teamFallbackTable(), 9.5)
}

func matchSheetsPages(p *pages) error {
	matches := slices.DeleteFunc(matchday.Of(p.job.event, p.job.round), matchday.Match.IsBye)
	if len(matches) == 0 {
		return fmt.Errorf("Round %d has only byes, so it needs no match sheets.", p.job.round)
	}
	for _, m := range matches {
		p.start("Match sheet", p.job.roundTitle(m.Round))
		p.paragraph(m.Where()+". Write who plays whom. Both captains sign, and one takes the sheet to the desk "+
			"before the games begin. Whoever is left out is a reserve this round.", bodyStyle, 0)
		p.y += 6
		sheet := matchSheet{p, m}
		sheet.teams()
		sheet.squads()
		sheet.games()
		sheet.boxes("Signed", [2]string{"Captain", "Captain"})
	}
	return nil
}

// matchSheet is the layout of one match: labels on the left, and a column for each team.
type matchSheet struct {
	*pages
	match matchday.Match
}

const matchLabels, matchBox = 76.0, 40.0

// column gives the left edge and the width of a team's column.
func (s matchSheet) column(side int) (x, width float64) {
	each := (s.width - matchLabels) / 2
	return pageMargin + matchLabels + float64(side)*each + cellGap, each - cellGap
}

func (s matchSheet) teams() {
	const height = 46
	name := style{14, true, navy}
	for side, team := range s.match.Sides {
		x, width := s.column(side)
		lines := s.clip(team.Name, name, width-2*cellPad, 2)
		s.fill(x, s.y, width, height, stripe)
		s.fill(x, s.y, width, 2.5, seatColours[side])
		s.writeLines(x+cellPad, s.y+1+(height-float64(len(lines))*name.leading())/2, lines, name)
	}
	s.y += height + 6
}

func (s matchSheet) squads() {
	var squads [2][]string
	for side, team := range s.match.Sides {
		for _, id := range s.match.Choices(side) {
			player := s.job.event.Player(id)
			name := player.Name + when(id == team.Captain, " (captain)") +
				when(slices.Contains(s.match.Reserves[side], id), " (reserve)")
			squads[side] = append(squads[side], joined(" · ", name, player.Faction))
		}
	}
	s.write(pageMargin, s.y, "Squad", style{10, true, navy})
	for row := range max(len(squads[0]), len(squads[1])) {
		s.need(bodyStyle.leading())
		for side, squad := range squads {
			x, width := s.column(side)
			if row < len(squad) {
				s.write(x+cellPad, s.y, s.line(squad[row], bodyStyle, width-cellPad), bodyStyle)
			}
		}
		s.y += bodyStyle.leading() + 1
	}
	s.y += 10
}

func (s matchSheet) games() {
	for _, g := range s.match.Games {
		hints := [2]string{"Empty seat", "Empty seat"}
		for side, id := range g.Players {
			if id != 0 {
				hints[side] = "Unless changed: " + s.job.event.Player(id).Name
			}
		}
		s.boxes(when(!g.Table.IsBye(), "Table ")+placeOf(s.match, g).text, hints)
	}
	s.y += 10
}

// boxes is a line to write in for each team, with a hint in its corner.
func (s matchSheet) boxes(label string, hints [2]string) {
	s.need(matchBox)
	labelStyle, hintStyle := style{12, true, navy}, style{7.5, false, grey}
	s.write(pageMargin, s.y+(matchBox-4-labelStyle.leading())/2, label, labelStyle)
	for side, hint := range hints {
		x, width := s.column(side)
		s.outline(x, s.y, width, matchBox-4)
		s.write(x+4, s.y+1, s.line(hint, hintStyle, width-8), hintStyle)
	}
	s.y += matchBox
}

// teamRules is the topic of the rules summary that says how teams play and are ranked.
func (j *job) teamRules() []string {
	if !j.hasTeams() {
		return nil
	}
	r := j.event.Settings.Teams
	sum, lead := "the higher sum of its players' TP, after any penalties", say.Count(r.DrawMargin, "point", "points")
	if r.Match == scoring.MatchByGames {
		sum, lead = "more games won", say.Count(r.DrawMargin, "game", "games")
	}
	sentences := []string{
		fmt.Sprintf("Each round %d of a squad play, and the two captains choose who plays whom.", r.Size),
		"A match goes to the team with " + sum + ".",
		when(r.DrawMargin > 0, "A lead of "+lead+" or less is a draw."),
		fmt.Sprintf("Match points are %d for a win, %d for a draw and %d for a loss.", r.Win, r.Draw, r.Loss),
	}
	if len(r.Cap) == 2 {
		sentences = append(sentences, fmt.Sprintf("A team's points from a match are its sum, but at least %d and at most %d.",
			r.Cap[0], r.Cap[1]))
	}
	return append(sentences,
		when(r.WinBonus != 0, fmt.Sprintf("The winner of a match adds %d to its points.", r.WinBonus)),
		"A team's bye is a won match. An empty seat is a walkover for its opponent, unless the ringer takes it.",
		matchday.RanksAfter(j.event, 0).Order())
}

// withTeams writes each player's team over their name, in an event that has teams.
func (s *paperSlip) withTeams(names strip, players []scoring.PlayerID) strip {
	if !s.job.hasTeams() {
		return names
	}
	st, column := style{8.5, true, grey}, s.boxes/float64(s.seats())
	return strip{height: names.height + st.leading(), draw: func(y, height float64) {
		for seat, id := range players {
			team := s.line(s.job.teamOf(id), st, column-cellGap-cellPad)
			s.write(pageMargin+s.labels+float64(seat)*column+cellGap+cellPad, y-1, team, st)
		}
		names.draw(y+st.leading(), height-st.leading())
	}}
}

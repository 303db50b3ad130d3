package projector

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// series is several slides of one topic, whose pages follow one another.
type series []slide

func (s series) pages() (count int) {
	for _, part := range s {
		count += part.pages()
	}
	return count
}

// at gives the slide that a page is of, and its page there.
func (s series) at(page int) (slide, int) {
	for _, part := range s[:len(s)-1] {
		if page < part.pages() {
			return part, page
		}
		page -= part.pages()
	}
	return s[len(s)-1], page
}

func (s series) title(page int) string {
	part, page := s.at(page)
	return part.title(page)
}

func (s series) draw(pen *kit.Pen, page int) {
	part, page := s.at(page)
	part.draw(pen, page)
}

// teamsFirst puts the teams' list before the players', in an event that has one.
func teamsFirst(teams list, players slide) slide {
	if len(teams.rows) == 0 {
		return players
	}
	return series{teams, players}
}

// matches lists those of the latest round, with their running scores.
func matches(hall view.Hall, body area) list {
	l := list{area: body, heading: fmt.Sprintf("Round %d matches", hall.Published), blocks: 1}
	round, _ := hall.Round(hall.Published)
	for _, m := range round.Matches {
		score := kit.Item{Text: m.Score, Tone: kit.Accent, Bold: true}
		if m.IsBye() {
			score.Text = "Bye"
		} else if m.Score == "" {
			score = kit.Item{Text: "v", Tone: kit.Muted}
		}
		_, tables, _ := strings.Cut(m.Where, " ")
		l.rows = append(l.rows, []kit.Item{
			{Text: tables, Tone: kit.Accent, Bold: true}, {Text: m.Teams[0], Bold: m.Winner != 2}, score,
			{Text: m.Teams[1], Bold: m.Winner != 1}, {Text: m.State, Tone: kit.Muted},
		})
	}
	l.cols = []kit.Col{
		{Title: "Tables", Width: 140}, {Share: 1, Align: fyne.TextAlignTrailing},
		{Title: "Match", Width: 170, Align: fyne.TextAlignCenter}, {Share: 1}, {Share: 0.9, Align: fyne.TextAlignTrailing},
	}
	return l
}

func teamStandings(all view.Standings, body area) list {
	l := list{area: body, heading: fmt.Sprintf("Teams after round %d", all.Round), blocks: 1}
	if all.InPlay {
		l.heading = fmt.Sprintf("Teams during round %d", all.Round)
	}
	keys := all.TeamKeys[:min(len(all.TeamKeys), 2)]
	l.cols = []kit.Col{kit.Figures("Rank", 76), {Title: "Team", Share: 1}}
	for _, key := range keys {
		l.cols = append(l.cols, kit.Figures(key, max(150, 2*kit.Fitting(key, 0))))
	}
	l.cols = append(l.cols, kit.Figures("W–D–L", 190))
	for _, team := range all.Teams {
		name := view.Dotted(team.Name, team.Caveats)
		row := []kit.Item{{Text: strconv.Itoa(team.Rank), Tone: kit.Muted, Bold: true}, {Text: name, Bold: true}}
		for _, figure := range team.Figures[:len(keys)] {
			row = append(row, kit.Item{Text: figure})
		}
		row[2].Tone, row[2].Bold = kit.Accent, true
		l.rows = append(l.rows, append(row, kit.Item{Text: team.Record}))
	}
	return l
}

package reports

import (
	"bytes"
	"cmp"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"slices"

	"muster/internal/formats"
	"muster/scoring"
)

//go:embed results.html
var resultsTemplate string

type webPage struct {
	Event, Game, Progress, Stamp string
	Occasion                     string
	Timetable                    []string
	Logo                         template.URL
	Bracket                      *webBracket
	Tables                       []webTable
	Rounds                       []webRound
	ExtrasTitle                  string
	Extras                       []webTable
	Rules                        []webTopic
}

type webTable struct {
	Title, Note string
	Headings    []webCell
	Rows        []webRow
}

type webRow struct {
	Podium bool
	Cells  []webCell
}

// webCell may carry words from other columns, which a phone has no room for.
type webCell struct{ Text, Class, Under, Flags string }

type webRound struct {
	Number int
	Title  string
	Latest bool
	Games  []webGame
}

type webGame struct {
	Title, Flags, Verdict string
	Seats                 []webSeat
	// Match heads the first game of each match between teams.
	Match string
}

type webSeat struct {
	// Figure is what the game calls VP.
	Figure           string
	Name, VP, Detail string
	Won              bool
	Sum              []string
}

type webTopic struct {
	Title     string
	Sentences []string
}

func resultsHTML(j *job, file *bytes.Buffer) (err error) {
	j.warnIfHidden()
	page := webPage{Event: j.event.Settings.Name, Game: j.profile.Name, Progress: j.progress(), Stamp: j.stamp()}
	page.Occasion, page.Timetable = j.occasion(), j.event.Settings.Timetable
	if j.hasTeams() {
		page.Tables = append(page.Tables, forWeb(j.teamStandingsTable()))
	}
	page.Tables = append(page.Tables, forWeb(j.standingsTable()))
	if j.judged() {
		page.Tables = append(page.Tables, forWeb(j.overallTable()))
	}
	for _, awards := range []table{j.teamAwardsTable(), j.awardsTable()} {
		if len(awards.rows) > 0 && formats.Finished(j.event) {
			page.Tables = append(page.Tables, forWeb(awards))
		}
	}
	for _, round := range slices.Backward(j.event.Rounds) {
		page.Rounds = append(page.Rounds, j.webRound(round.Number))
	}
	factions, scenarios := j.statisticsTables()
	factions.title, scenarios.title = "Results by "+j.factionNoun(), "Results by scenario"
	extras := []table{j.teamAdjustmentsTable(), j.adjustmentsTable(), factions, scenarios}
	for _, t := range append(extras, j.campaignTables()...) {
		if len(t.rows) > 0 {
			page.Extras = append(page.Extras, forWeb(t))
		}
	}
	for _, topic := range j.topics() {
		page.Rules = append(page.Rules, webTopic{topic.title, topic.sentences})
	}
	if page.Bracket, err = j.webBracket(); err == nil {
		page.Logo, err = j.webLogo()
	}
	if err != nil {
		return fmt.Errorf("The web page could not be made: %w.", err)
	}
	return page.write(file)
}

func (page webPage) write(file *bytes.Buffer) error {
	layout, err := template.New("results").Parse(resultsTemplate)
	if err == nil {
		err = layout.Execute(file, page)
	}
	if err != nil {
		return fmt.Errorf("The web page could not be made: %w.", err)
	}
	return nil
}

func (c column) webClass() string {
	return joined(" ", when(c.figures, "figure"), when(c.strong, "strong"), when(c.minor, "minor"))
}

// forWeb tucks a row's minor words and its notes under its name.
func forWeb(t table) webTable {
	t = t.trimmed()
	name := slices.IndexFunc(t.columns, func(c column) bool { return c.strong && !c.figures })
	web := webTable{Title: t.title, Note: t.note, Rows: make([]webRow, len(t.rows))}
	tucked := make([]webCell, len(t.rows))
	at := 0
	for c, col := range t.columns {
		switch {
		case name >= 0 && col.notes:
			for r, row := range t.rows {
				tucked[r].Flags = row[c].text
			}
		case name >= 0 && col.minor && !col.figures:
			for r, row := range t.rows {
				tucked[r].Under = joined(" · ", tucked[r].Under, row[c].text)
			}
		default:
			if c == name {
				at = len(web.Headings)
			}
			class := joined(" ", col.webClass(), when(c == name, "name"))
			web.Headings = append(web.Headings, webCell{Text: cmp.Or(col.short, col.title), Class: class})
			for r, row := range t.rows {
				web.Rows[r].Cells = append(web.Rows[r].Cells, webCell{Text: row[c].text, Class: class})
			}
		}
	}
	for r := range web.Rows {
		web.Rows[r].Podium = r < t.podium
		if name >= 0 {
			web.Rows[r].Cells[at].Under, web.Rows[r].Cells[at].Flags = tucked[r].Under, tucked[r].Flags
		}
	}
	return web
}

func (j *job) webRound(number int) webRound {
	round := webRound{Number: number, Title: j.roundTitle(number), Latest: number == j.round}
	seats, headings := j.byMatch(number, j.seats(number))
	for _, s := range seats {
		result := s.table.Result
		if s.index == 0 {
			title := when(!s.table.IsBye(), "Table ") + s.where().text
			host := when(s.table.Host != "", j.profile.HostWord+": "+s.table.Host)
			game := webGame{Title: joined(" · ", title, host), Flags: s.flags(), Match: headings[s.player.ID]}
			if result != nil {
				game.Verdict = result.Verdict(s.names)
			}
			round.Games = append(round.Games, game)
		}
		game := &round.Games[len(round.Games)-1]
		seat := s.forWeb()
		seat.Detail = joined(" · ", j.teamOf(s.player.ID), seat.Detail)
		game.Seats = append(game.Seats, seat)
	}
	return round
}

func (s *seat) forWeb() webSeat {
	result, kills := s.table.Result, s.kills().text
	p := s.rules.Game.Profile()
	second := when(kills != "", kills+p.Say(" kills"))
	return webSeat{
		Name: s.player.Name, VP: s.vp().text, Figure: p.Figure(), Sum: s.sum(),
		Won:    result != nil && result.Scores[s.index].Outcome == scoring.Win,
		Detail: joined(" · ", s.outcome().text, when(result != nil, s.tp().text+" TP"), second),
	}
}

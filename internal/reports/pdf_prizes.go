package reports

import (
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"muster/internal/doubles"
	"muster/scoring"
)

// The reports for judging and prizes.
const (
	// Ballots has a slip for each player's favourite opponents, or for their sports mark for each game.
	Ballots Report = "ballots"
	// JudgingSheets are for one judge's marks for paint.
	JudgingSheets Report = "judging-sheets"
	// Certificates has a page for each award.
	Certificates Report = "certificates"
)

// entrants are the players by name, without the ringer and the disqualified.
func (j *job) entrants() (players []*scoring.Player) {
	for _, s := range j.event.Standings(len(j.event.Rounds)) {
		if !s.Player.Disqualified {
			players = append(players, s.Player)
		}
	}
	alphabet := collate.New(language.BritishEnglish)
	slices.SortStableFunc(players, func(a, b *scoring.Player) int { return alphabet.CompareString(a.Name, b.Name) })
	return players
}

func judgingPages(p *pages) error {
	type player = *scoring.Player
	j := p.job
	fields := []field[player]{
		{nameField.column, func(a player) cell { return text(doubles.Billing(j.event, a)) }},
		{column{title: j.factionWord()}, func(a player) cell { return text(a.Faction) }},
	}
	for _, title := range j.paintHeadings() {
		fields = append(fields, field[player]{column{title: title, blank: true}, func(player) cell { return cell{} }})
	}
	t := tabulate("Judging sheet", j.entrants(), fields)
	t.note = "A blank is unjudged, which is not zero."
	p.start(t.title, "Judge: ______________________")
	p.table(t, 12)
	return nil
}

// paintHeadings are the lines of the rubric, or one plain mark.
func (j *job) paintHeadings() (headings []string) {
	for _, line := range j.event.Rubric {
		headings = append(headings, fmt.Sprintf("%s, of %d", line.Name, line.Most))
	}
	if len(headings) > 0 {
		return headings
	}
	return []string{fmt.Sprintf("Paint, of %d", j.event.Settings.Judging.MostPaint)}
}

// opponents gives whom each player has met, once each.
func (j *job) opponents() map[scoring.PlayerID][]scoring.PlayerID {
	met := map[scoring.PlayerID][]scoring.PlayerID{}
	for _, round := range j.event.Rounds {
		for _, t := range round.Tables {
			if t.Result != nil && !t.Result.Met() {
				continue
			}
			for _, id := range t.Players {
				known := func(other scoring.PlayerID) bool { return other == id || slices.Contains(met[id], other) }
				met[id] = append(met[id], slices.DeleteFunc(slices.Clone(t.Players), known)...)
			}
		}
	}
	return met
}

const ballotLine = 18.0

// ballotsPages makes every ballot the same height, so that a stack can be cut at once.
func ballotsPages(p *pages) error {
	j := p.job
	if j.event.Settings.Judging.MarksEachGame() {
		p.sportsBallots()
		return nil
	}
	met, lines := j.opponents(), 2
	toCome := max(len(j.event.Settings.Schedule)-len(j.event.Rounds), 0)
	for _, opponents := range met {
		lines = max(lines, len(opponents)+toCome)
	}
	lines = max(lines, toCome)
	p.start("Ballots", "Favourite opponents")
	for _, voter := range j.entrants() {
		p.need(62 + float64(lines)*ballotLine)
		name := style{13, true, navy}
		p.write(pageMargin, p.y, p.line(doubles.Billing(j.event, voter), name, p.width), name)
		p.write(pageMargin, p.y+19, "1st", smallStyle)
		p.write(pageMargin+26, p.y+19, "2nd", smallStyle)
		p.write(pageMargin+56, p.y+19, "Tick your favourite opponent, and another as second. Fold this and hand it in.",
			smallStyle)
		p.y += 34
		names := append(j.event.Names(met[voter.ID]), slices.Repeat([]string{"_________________________"}, toCome)...)
		p.ballotChoices(names)
		p.y += float64(lines-len(names))*ballotLine + 10
		p.dashed(pageMargin/2, p.y, p.width+pageMargin*1.5, p.y)
		p.y += 12
	}
	return nil
}

func (p *pages) ballotChoices(names []string) {
	for _, name := range names {
		p.need(ballotLine)
		p.outline(pageMargin, p.y+1, 12, 12)
		p.outline(pageMargin+27, p.y+1, 12, 12)
		p.write(pageMargin+56, p.y, p.line(name, bodyStyle, p.width-56), bodyStyle)
		p.y += ballotLine
	}
}

func certificatesPages(p *pages) error {
	awards, teams := p.job.awardsTable().rows, p.job.teamAwardsTable().rows
	if len(awards)+len(teams) == 0 {
		return errors.New("There are no awards yet, so there are no certificates.")
	}
	p.job.warnIfUnfinished()
	p.bare = true
	for _, row := range slices.Concat(teams, awards) {
		p.certificate(row[0].text, row[1].text, row[2].text)
	}
	return nil
}

// certificate has the winner's club, or a team's players, under the name.
func (p *pages) certificate(award, winner, under string) {
	p.pdf.AddPage()
	height, middle := p.floor-pageMargin, pageMargin+p.width/2
	p.pen(navy, 3)
	p.pdf.Rect(pageMargin, pageMargin, p.width, height, "D")
	p.pen(amber, 1.2)
	p.pdf.Rect(pageMargin+8, pageMargin+8, p.width-16, height-16, "D")
	y := height * 0.22
	centred := func(words string, st style, gap float64) {
		for _, line := range p.clip(words, st, p.width-80, 3) {
			p.write(middle-p.span(line, st)/2, y, line, st)
			y += st.leading()
		}
		y += gap
	}
	centred(p.job.event.Settings.Name, style{20, true, grey}, 50)
	centred(award, style{38, true, navy}, 20)
	p.fill(middle-50, y, 100, 3, amber)
	y += 30
	centred("is awarded to", style{14, false, grey}, 16)
	centred(winner, style{30, true, navy}, 6)
	centred(under, style{14, false, grey}, 0)
	p.fill(middle-100, p.floor-70, 200, 0.6, grey)
	p.writeCentred(middle, p.floor-58, "Organiser", style{10, false, grey})
}

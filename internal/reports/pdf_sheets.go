package reports

import (
	"errors"
	"fmt"
	"slices"

	"muster/internal/ceremony"
	"muster/internal/say"
	"muster/scoring"
)

func standingsPages(p *pages) error {
	j := p.job
	j.warnIfHidden()
	if j.hasTeams() {
		p.teamStandings()
	}
	p.start("Standings", j.progress())
	p.table(j.standingsTable(), 10.5)
	if j.judged() && j.round == len(j.event.Rounds) {
		p.start("Overall standings", j.progress())
		p.table(j.overallTable(), 10.5)
	}
	return nil
}

func pairingsPages(p *pages) error {
	for _, t := range []table{p.job.pairingsTable(), p.job.pairingsByName()} {
		p.start(t.title, p.job.roundTitle(p.job.round))
		p.table(t, 11)
	}
	return nil
}

func rulesPages(p *pages) error {
	p.start("Rules summary", p.job.profile.Name)
	p.timetable()
	for _, topic := range p.job.topics() {
		p.heading(topic.title)
		p.bullets(topic.sentences, bodyStyle)
	}
	return nil
}

func awardsPages(p *pages) error {
	j := p.job
	t := j.awardsTable()
	if len(t.rows) == 0 {
		return errors.New("There are no awards yet, as no game has a result.")
	}
	j.warnIfUnfinished()
	p.readOut(t.title, ceremony.Reading(j.event))
	return nil
}

// readOut sets the awards to be read aloud.
func (p *pages) readOut(heading string, reading []ceremony.Line) {
	p.start(heading, p.job.progress())
	p.paragraph("Read from the top: the last prize comes first.", style{10, false, grey}, 0)
	const titleWidth = 170.0
	for i, line := range reading {
		titleStyle, nameStyle, detailStyle := style{11.5, false, navy}, style{15, true, navy}, style{9.5, false, grey}
		if line.Place > 0 {
			titleStyle, nameStyle = style{15, true, navy}, style{19, true, navy}
		}
		room := p.width - titleWidth - 10
		title, name := p.clip(line.Title, titleStyle, titleWidth-24, 4), p.clip(line.Winner, nameStyle, room, 4)
		about := []string{line.Detail}
		if winner := p.job.event.Player(line.Player); winner != nil {
			about = append(about, winner.Faction, winner.Club)
		}
		detail := p.clip(joined(" · ", about...), detailStyle, room, 4)
		titleHeight := float64(len(title)) * titleStyle.leading()
		height := max(titleHeight, float64(len(name))*nameStyle.leading()+float64(len(detail))*detailStyle.leading()) + 12
		// The podium is read from one page, with the prizes that wait between its places.
		if line.Place == 3 {
			first := slices.IndexFunc(reading[i:], func(l ceremony.Line) bool { return l.Place == 1 })
			p.need(height * float64(first+1))
		}
		p.need(height)
		if line.Place > 0 {
			p.fill(pageMargin, p.y, p.width, height, cream)
			p.fill(pageMargin, p.y, 4, height, amber)
		}
		p.writeLines(pageMargin+12, p.y+(height-titleHeight)/2, title, titleStyle)
		p.writeLines(pageMargin+titleWidth, p.writeLines(pageMargin+titleWidth, p.y+5, name, nameStyle), detail, detailStyle)
		p.y += height
		p.fill(pageMargin, p.y-0.6, p.width, 0.6, hairline)
	}
}

func fallbackPages(p *pages) error {
	j := p.job
	standings := j.fallbackTable()
	if j.hasTeams() {
		teamFallbackPages(p)
	}
	p.start("Paper fallback", j.progress())
	if j.round < len(j.event.Settings.Schedule) {
		const pairByHand = "Without the laptop, go down the list and seat each player " +
			"with the nearest below whom they have not met, skipping any who dropped."
		p.paragraph(joined(" ", "Next is "+j.roundTitle(j.round+1)+".",
			when(j.profile.MaxSeats > 1 && !j.hasTeams(), pairByHand),
			"Write each player's table here, keep the slips, and type the round in afterwards."), style{9.5, false, navy}, 0)
	}
	p.bullets(j.wishes(), style{9.5, false, navy})
	p.table(standings, 9.5)
	if j.round > 0 {
		if _, out := j.event.Rounds[j.round-1].Progress(); len(out) > 0 {
			p.start("Tables in play", j.roundTitle(j.round))
			p.table(j.tablesInPlay(), 10)
		}
	}
	return nil
}

// wishes are what the organiser has to remember when pairing the next round by hand.
func (j *job) wishes() (sentences []string) {
	for _, r := range j.event.Requests {
		pair := say.List(j.event.Names(r.Players[:]))
		switch r.Round {
		case 0:
			sentences = append(sentences, pair+" are not to be paired.")
		case j.round + 1:
			sentences = append(sentences, fmt.Sprintf("%s have a grudge in round %d.", pair, r.Round))
		}
	}
	for _, p := range j.event.Players {
		if p.Status == scoring.Ringer {
			sentences = append(sentences, p.Name+" is the ringer, and plays only when the field is odd.")
		}
	}
	return sentences
}

// tablesInPlay adds to the pairings the results that are in, and room for the rest.
func (j *job) tablesInPlay() table {
	all := j.pairingsByTable()
	t := all.keep(func(c int) bool { return !all.columns[c].minor })
	t.columns = append(t.columns, column{title: j.profile.Say("VP so far")}, column{title: "Late result", blank: true})
	for i, game := range j.event.Rounds[j.round-1].Tables {
		var result string
		if game.Result != nil {
			result = joined(", ", append([]string{game.Result.Tally()}, game.Result.Flags()...)...)
		}
		t.rows[i] = append(t.rows[i], text(result), cell{})
	}
	return t
}

package reports

import (
	"fmt"

	"muster/internal/doubles"
	"muster/scoring"
)

// gamesToMark has a line for each opponent in each of a player's games, and a blank for each round to come.
func (j *job) gamesToMark(id scoring.PlayerID) (lines []string) {
	for _, round := range j.event.Rounds {
		table, _ := round.TableOf(id)
		if table == nil || table.Result != nil && !table.Result.Met() {
			continue
		}
		for _, other := range table.Players {
			if other != id {
				lines = append(lines, fmt.Sprintf("Round %d: %s", round.Number, j.event.Player(other).Name))
			}
		}
	}
	for n := len(j.event.Rounds); n < len(j.event.Settings.Schedule); n++ {
		lines = append(lines, fmt.Sprintf("Round %d: _________________________", n+1))
	}
	return lines
}

// sportsBallots are all the same height, so that a stack can be cut at once.
func (p *pages) sportsBallots() {
	const step = 24.0
	j, most := p.job, 0
	voters := j.entrants()
	games := make([][]string, len(voters))
	for i, voter := range voters {
		games[i] = j.gamesToMark(voter.ID)
		most = max(most, len(games[i]))
	}
	p.start("Ballots", "Sports marks")
	for i, voter := range voters {
		p.need(56 + float64(most)*step)
		name := style{13, true, navy}
		p.write(pageMargin, p.y, p.line(doubles.Billing(j.event, voter), name, p.width), name)
		p.write(pageMargin, p.y+19, fmt.Sprintf("Mark each opponent for sportsmanship, from 0 to %d. "+
			"Fold this and hand it in.", j.event.Settings.Judging.MostSports), smallStyle)
		p.y += 34
		for _, game := range games[i] {
			p.need(step)
			p.outline(pageMargin, p.y, 32, 19)
			p.write(pageMargin+42, p.y+3, p.line(game, bodyStyle, p.width-42), bodyStyle)
			p.y += step
		}
		p.y += float64(most-len(games[i]))*step + 10
		p.dashed(pageMargin/2, p.y, p.width+pageMargin*1.5, p.y)
		p.y += 12
	}
}

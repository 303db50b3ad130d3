package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"muster/internal/format"
	"muster/internal/formats"
	"muster/scoring"
)

// paperCut is a knockout kept as on paper, by seed number. It shares no code with the real one.
type paperCut struct {
	scoring.Cut
	ids []scoring.PlayerID
	// alive has the seeds still in, and out those knocked out, best first. room is the size of the next round.
	alive, out []int
	room       int
	// heir says whose place on the sheet each seed has taken: the best seed that they or their victims have beaten.
	heir map[int]int
}

func newPaperCut(cut scoring.Cut, ids []scoring.PlayerID) *paperCut {
	p := &paperCut{Cut: cut, ids: ids, room: 2, heir: map[int]int{}}
	for p.room < len(ids) {
		p.room *= 2
	}
	for seed := 1; seed <= len(ids); seed++ {
		p.alive, p.heir[seed] = append(p.alive, seed), seed
	}
	return p
}

// games pairs the places that add up to one more than the room, higher seed first. A bye has 0 second.
func (p *paperCut) games() (games [][2]int) {
	at := map[int]int{}
	for i, seed := range slices.Sorted(slices.Values(p.alive)) {
		if p.Reseed {
			p.heir[seed] = i + 1
		}
		at[p.heir[seed]] = seed
	}
	for place := 1; place <= p.room/2; place++ {
		a, b := at[place], at[p.room+1-place]
		if b != 0 && b < a {
			a, b = b, a
		}
		games = append(games, [2]int{a, b})
	}
	if p.room == 2 && p.ThirdPlace && len(p.ids) >= 4 {
		games = append(games, [2]int{p.out[0], p.out[1]})
	}
	return games
}

func (p *paperCut) close(games [][2]int, winners []int) {
	var losers []int
	p.alive = nil
	for i, game := range games {
		loser := game[0] + game[1] - winners[i]
		if i == p.room/2 {
			p.out[0], p.out[1] = winners[i], loser
			continue
		}
		p.alive, p.heir[winners[i]] = append(p.alive, winners[i]), i+1
		if loser != 0 {
			losers = append(losers, loser)
		}
	}
	slices.Sort(losers)
	p.out, p.room = append(losers, p.out...), p.room/2
}

// cutDay plays a cut on a desk and on paper at once.
type cutDay struct {
	*day
	paper  *paperCut
	random *rand.Rand
}

func (d *cutDay) in(seed int) bool {
	return seed != 0 && d.now().Player(d.paper.ids[seed-1]).Status == scoring.Active
}

func (d *cutDay) name(seed int) string { return d.now().Player(d.paper.ids[seed-1]).Name }

// stir drops someone, or adds a latecomer.
func (d *cutDay) stir() {
	players := d.now().Players
	switch d.random.IntN(5) {
	case 0:
		d.do(AddPlayer(scoring.Details{Name: fmt.Sprint("Late ", len(players))}, false))
	case 1, 2:
		d.do(Drop(players[d.random.IntN(len(players))].ID))
	}
}

func cutSlip(winner, loser, vp, more string) string {
	return fmt.Sprintf(`{"players": [%q, %q], "vp": %s, "kills": [500, 400]%s}`, winner, loser, vp, more)
}

// decide has one seed beat another, by one of the ways that there are.
func (d *cutDay) decide(winner, loser int) {
	a, b := d.name(winner), d.name(loser)
	switch d.random.IntN(6) {
	case 0:
		d.do(slips(cutSlip(b, a, "[2, 2]", `, "advances": 2`), ""))
	case 1:
		d.do(slips(cutSlip(a, b, "[2, 2]", ""), ""))
		d.do(Advance(format.SideID(d.paper.ids[loser-1])))
		d.do(Advance(format.SideID(d.paper.ids[winner-1])))
	case 2:
		d.do(slips(cutSlip(a, b, "[2, 2]", `, "advances": 2`), ""))
		d.do(slips(cutSlip(a, b, "[3, 2]", ""), "miscounted"))
	case 3:
		d.do(slips(cutSlip(b, a, "[3, 1]", ""), ""))
		sure(d.Undo())
		fallthrough
	default:
		d.do(slips(cutSlip(a, b, "[3, 1]", ""), ""))
	}
}

// due gives the tables that some games need, among those who are in.
func (d *cutDay) due(games [][2]int) (tables [][]scoring.PlayerID) {
	for _, game := range games {
		var table []scoring.PlayerID
		for _, seed := range game {
			if d.in(seed) {
				table = append(table, d.paper.ids[seed-1])
			}
		}
		if table != nil {
			tables = append(tables, table)
		}
	}
	return tables
}

func (d *cutDay) checkSeats(games [][2]int) {
	d.Helper()
	round, seats := d.latest(), 0
	for _, want := range d.due(games) {
		table, _ := round.TableOf(want[0])
		if table == nil {
			d.Fatalf("round %d lacks %v", round.Number, want)
		}
		d.equal(table.Players, want)
		seats += len(want)
	}
	for _, p := range d.now().Players {
		if d.paper.OthersPlayOn && p.Status == scoring.Active && !slices.Contains(d.paper.ids, p.ID) {
			seats++
		}
	}
	d.equal(len(seated(round)), seats)
}

func (d *cutDay) playRound() {
	games := d.paper.games()
	if formats.ToPair(d.now().Event) > 0 {
		d.do(PairNext())
		d.checkSeats(games)
		leaver := games[0][d.random.IntN(2)]
		if d.random.IntN(4) == 0 && d.in(games[0][0]) && d.in(games[0][1]) {
			d.do(Drop(d.paper.ids[leaver-1]))
			d.do(PublishFrom(Repair))
			d.checkSeats(games)
		}
	} else {
		d.equal(d.due(games), [][]scoring.PlayerID{})
	}
	winners := make([]int, len(games))
	for i, game := range games {
		at := d.random.IntN(2)
		switch {
		case d.in(game[0]) && d.in(game[1]):
			winners[i] = game[at]
			d.decide(game[at], game[1-at])
		case d.in(game[1]):
			winners[i] = game[1]
		default:
			winners[i] = game[0]
		}
	}
	d.play(d.random.Int())
	d.paper.close(games, winners)
}

// swissLines gives what a reader sees of the standings as of a round, for the players up to an id.
func swissLines(e *scoring.Event, after int, last scoring.PlayerID) (lines []string) {
	for _, s := range formats.Standings(e, after) {
		if s.Player.ID <= last {
			lines = append(lines, fmt.Sprint(s.Player.ID, s.TP, s.VP, s.Kills, s.Wins, s.Figure(scoring.BySOS)))
		}
	}
	return lines
}

func TestEveryCutAgreesWithOneKeptOnPaper(t *testing.T) {
	for top := 2; top <= scoring.MaxCut; top++ {
		for i, reseed := range []bool{false, true} {
			t.Run(fmt.Sprint(top, reseed), func(t *testing.T) {
				t.Parallel()
				random := seeded(2*top + i)
				cut := scoring.Cut{
					Top: top, Reseed: reseed, ThirdPlace: top >= 4 && random.IntN(2) == 0, OthersPlayOn: random.IntN(3) == 0,
				}
				path, setup := eventPath(t), Setup{Scenarios: []string{"push"}, Seed: new(int64(top))}
				sure(muster.Simulate(path, Simulation{Setup: setup, Players: top + 3 + random.IntN(4), Played: 2}))
				d := &cutDay{day: openDay(t, path), random: random}
				d.run(cut)
			})
		}
	}
}

func (d *cutDay) run(cut scoring.Cut) {
	d.do(action(func(e *scoring.Event) (string, error) {
		e.Settings.Tiebreaks = []scoring.Tiebreak{scoring.BySOS, scoring.ByVP}
		return "Chose the tiebreaks", nil
	}))
	d.do(MakeCut(cut))
	d.stir()
	var ids, rest []scoring.PlayerID
	for _, s := range d.now().Standings(2) {
		if s.Player.Status == scoring.Active && len(ids) < cut.Top {
			ids = append(ids, s.Player.ID)
		}
	}
	last := scoring.PlayerID(len(d.now().Players))
	swiss := swissLines(d.now().Event, 2, last)
	for d.paper = newPaperCut(cut, ids); d.paper.room > 1; d.stir() {
		d.playRound()
		d.equal(swissLines(d.now().Event, 2, last), swiss)
	}
	d.restart()
	e := d.now().Event
	d.equal(d.now().Progress().Next, Finish)
	d.fails(errOf(Pair(e)), "final")

	var want, got []scoring.PlayerID
	for _, seed := range slices.Concat(d.paper.alive, d.paper.out) {
		want = append(want, ids[seed-1])
	}
	for _, s := range withoutCutGames(e, ids).Standings(len(e.Rounds)) {
		if !slices.Contains(ids, s.Player.ID) {
			rest = append(rest, s.Player.ID)
		}
	}
	for i, s := range formats.Standings(e, len(e.Rounds)) {
		got = append(got, s.Player.ID)
		d.equal(s.Rank, i+1)
		d.equal(s.Reached == "Winner", i == 0)
	}
	d.equal(got, append(want, rest...))
	d.equal(formats.Awards(e)[0].Winner.ID, want[0])
	d.equal(formats.Overall(e)[len(want)-1].Battle.Player.ID, want[len(want)-1])
}

func withoutCutGames(e *scoring.Event, cut []scoring.PlayerID) *scoring.Event {
	e = e.Clone()
	for i := 2; i < len(e.Rounds); i++ {
		e.Rounds[i].Tables = slices.DeleteFunc(e.Rounds[i].Tables, func(t scoring.Table) bool {
			return slices.Contains(cut, t.Players[0])
		})
	}
	return e
}

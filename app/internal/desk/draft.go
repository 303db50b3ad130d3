package desk

import (
	"fmt"
	"maps"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// Draft is a round that is not published, or a change to one that is. It is not in the event file,
// and each method gives a new one.
type Draft struct {
	scoring.Round
	// event is what the draft was made from.
	event  *scoring.Event
	locked map[scoring.PlayerID]bool
	// played holds those whose game in the published round has a result.
	played map[scoring.PlayerID]bool
	flags  []say.Message
	// causes holds why each table was made, by its first player.
	causes map[scoring.PlayerID]say.Message
	// hosts holds those named in the draft, by table number.
	hosts map[int]string
	// meetings are the matches of a team event.
	meetings []scoring.Match
}

// blocker says why the next round cannot be paired, or gives nil.
func blocker(e *scoring.Event) error {
	for i := range e.Rounds {
		if _, out := e.Rounds[i].Progress(); len(out) > 0 {
			return say.New(ResultsMissing, aboutRound(i+1),
				"Round %d is missing the result of %s. Enter what is missing, provisionally if need be, before pairing.", i+1,
				Tables(out))
		}
	}
	if err := formats.Of(e).Ready(e); err != nil {
		return err
	}
	if formats.ToPair(e) <= 0 && len(e.Cuts) > 0 {
		return say.New(NoSuchRound, aboutRound(len(e.Rounds)+1), "The final is decided, so there is no round to pair.")
	}
	if formats.ToPair(e) <= 0 {
		return say.New(NoSuchRound, aboutRound(len(e.Rounds)+1),
			"Round %d was the last of the event. Add a round to pair another.", len(e.Rounds))
	}
	return nil
}

// Tables gives "table 3" or "tables 3, 5 and 8", cutting a long list short.
func Tables(numbers []int) string {
	const most = 12
	words := say.Numbers(numbers[:min(len(numbers), most)])
	if len(numbers) > most {
		words = append(words, fmt.Sprint(len(numbers)-most, " more"))
	}
	if len(numbers) == 1 {
		return "table " + words[0]
	}
	return "tables " + say.List(words)
}

// Pair drafts the best next round.
func Pair(e *scoring.Event) (Draft, error) {
	if err := blocker(e); err != nil {
		return Draft{}, err
	}
	return Draft{Round: scoring.Round{Number: len(e.Rounds) + 1}, event: e}.PairRest()
}

// PairRest keeps the locked tables, and those with results, and pairs everyone else afresh.
func (d Draft) PairRest() (Draft, error) {
	if teams.On(d.event) {
		return d.pairTeams()
	}
	f := fieldFor(d.event, d.Number)
	var kept []pairing.Table
	rest, plan := resting(d.event, d.Number), planFor(d.event, d.Number)
	for _, t := range d.Tables {
		if d.Locked(t) && !rest[t.Players[0]] && !plan.hasBye(t.Players[0]) {
			kept = append(kept, pairing.Table{Number: t.Number, Players: convert[pairing.ID](t.Players)})
		}
	}
	f.Fixed = slices.Concat(kept, slices.DeleteFunc(f.Fixed, func(grudge pairing.Table) bool {
		return slices.ContainsFunc(convert[scoring.PlayerID](grudge.Players), d.keeps)
	}))
	round, err := plan.draw(f)
	if err == nil {
		d = d.drawn(round)
	}
	return d, err
}

// ByHand drafts the next round from lists of players, in table order. A lone player has a bye, unless the game
// seats one.
func ByHand(e *scoring.Event, tables [][]scoring.PlayerID) (Draft, error) {
	if err := blocker(e); err != nil {
		return Draft{}, err
	}
	d := Draft{Round: scoring.Round{Number: len(e.Rounds) + 1}, event: e}
	if teams.On(e) {
		return d.teamsByHand(tables)
	}
	games, hall := 0, e.Settings.Hall
	for _, players := range tables {
		table := scoring.Table{Players: players, Reason: byOrganiser}
		if len(players) != 1 || e.Game.Profile().MinSeats == 1 {
			games++
			table.Number = games
			if len(hall) > 0 && games > len(hall) {
				return d, refuse(pairing.HallTooSmall, "The hall has only %s.", say.Count(len(hall), "table", "tables"))
			} else if len(hall) > 0 {
				table.Number = hall[games-1]
			}
		}
		d.Tables = append(d.Tables, table)
	}
	d.Tables = planFor(e, d.Number).impose(d.Round, nil)
	d.Tables = withAskedByes(e, d.Round)
	if err := checkNew(e, d); err != nil {
		return d, err
	}
	return d.reviewed(), nil
}

// Reopen drafts a published round as it stands, so that who sat where can be put right.
func Reopen(e *scoring.Event, number int) (Draft, error) {
	round, err := e.Round(number)
	if err != nil {
		return Draft{}, err
	}
	d := Draft{Round: *round, event: e, played: played(e, number), meetings: meetingsOf(e, number)}
	d.flags = d.reviewed().flags
	return d, nil
}

// Repair drafts the least change to the latest round that seats those who have come and frees those who have gone.
func Repair(e *scoring.Event) (Draft, error) {
	latest, err := e.Round(len(e.Rounds))
	if err != nil {
		return Draft{}, err
	}
	d := Draft{Round: *latest, event: e, played: played(e, latest.Number), meetings: meetingsOf(e, latest.Number)}
	if teams.On(e) {
		return d.repairTeams()
	}
	if plan := planFor(e, d.Number); len(plan.Fixed) > 0 {
		d = d.replanned(plan)
		if len(plan.Pool) == 0 || len(fieldFor(e, d.Number).Entrants) < 2 {
			return d.PairRest()
		}
	}
	var finished []int
	for _, t := range d.Tables {
		if d.Locked(t) {
			finished = append(finished, t.Number)
		}
	}
	round, err := pairing.Repair(fieldFor(e, d.Number), d.toEngine(), finished)
	if err == nil {
		d = d.drawn(round)
	}
	return d, err
}

// Amends reports whether the draft changes a published round.
func (d Draft) Amends() bool { return d.event != nil && d.Number <= len(d.event.Rounds) }

// Rebased gives the draft for the event as it now is, or says why it no longer fits.
func (d Draft) Rebased(e *scoring.Event) (Draft, error) {
	if e == d.event {
		return d, nil
	}
	if _, err := Publish(d).edit(e.Clone()); err != nil {
		return d, err
	}
	if standingsMark(e, d.Number) != standingsMark(d.event, d.Number) {
		return d, errStandingsChanged
	}
	before := d.event
	d.event, d.played = e, played(e, d.Number)
	if teams.On(e) && !d.Amends() {
		return d.seatArrivals(before)
	}
	return d.reviewed(), nil
}

// Locked reports whether a table is kept when the rest are paired again. One with a result always is.
func (d Draft) Locked(t scoring.Table) bool { return slices.ContainsFunc(t.Players, d.keeps) }

func (d Draft) keeps(id scoring.PlayerID) bool { return d.locked[id] || d.played[id] }

// Lock locks or frees a table, and in a team event its whole match.
func (d Draft) Lock(t scoring.Table, on bool) Draft {
	locked := map[scoring.PlayerID]bool{}
	maps.Copy(locked, d.locked)
	for _, id := range d.lockedWith(t) {
		locked[id] = on
	}
	d.locked = locked
	return d
}

const byOrganiser = "Chosen by the organiser."

// reviewed works the warnings out afresh after an edit. Each table keeps the reason for which it was made.
func (d Draft) reviewed() Draft {
	if teams.On(d.event) {
		return d.teamsReviewed(newTeamRound(d.event, d.Number))
	}
	round := d.toEngine()
	round.Warnings = pairing.Review(fieldFor(d.event, d.Number), round).Warnings
	return d.drawn(round)
}

// open gives a copy of the draft in which two players' tables can be changed, and those tables.
func (d Draft) open(a, b scoring.PlayerID) (Draft, [2]*scoring.Table, error) {
	var tables [2]*scoring.Table
	d.Tables, d.causes = slices.Clone(d.Tables), maps.Clone(d.causes)
	for i, id := range []scoring.PlayerID{a, b} {
		if tables[i], _ = d.TableOf(id); tables[i] == nil {
			return d, tables, say.New(NotSeated, aboutPlayers(id), "Both players must be in the round.")
		}
		if resting(d.event, d.Number)[id] {
			return d, tables, errAskedBye(d.event.Player(id), d.Number)
		}
		if plan := planFor(d.event, d.Number); plan.fixes(*tables[i]) {
			return d, tables, errPlanned(d.event, plan.fixed[id])
		}
		if d.played[id] {
			return d, tables, errHasResult(d.Number, tables[i].Number)
		}
		d = d.Lock(*tables[i], false)
		delete(d.causes, tables[i].Players[0])
		tables[i].Players, tables[i].Reason = slices.Clone(tables[i].Players), byOrganiser
	}
	return d, tables, nil
}

// SwapPlayers puts each of two players in the other's seat.
func (d Draft) SwapPlayers(a, b scoring.PlayerID) (Draft, error) {
	if teams.On(d.event) {
		return d.swapTeamPlayers(a, b)
	}
	next, t, err := d.open(a, b)
	if err != nil {
		return d, err
	}
	i, j := slices.Index(t[0].Players, a), slices.Index(t[1].Players, b)
	t[0].Players[i], t[1].Players[j] = b, a
	return next.reviewed(), nil
}

// Join moves one player to another's table, in games whose tables differ in size.
func (d Draft) Join(mover, host scoring.PlayerID) (Draft, error) {
	if teams.On(d.event) {
		return d, refuse(Clash, "A game between teams has two players.")
	}
	next, t, err := d.open(mover, host)
	if err != nil || t[0] == t[1] {
		return d, err
	}
	t[0].Players = slices.DeleteFunc(t[0].Players, func(id scoring.PlayerID) bool { return id == mover })
	t[1].Players = append(t[1].Players, mover)
	next.Tables = slices.DeleteFunc(next.Tables, func(t scoring.Table) bool { return len(t.Players) == 0 })
	if err := d.event.ValidateRound(next.Round); err != nil {
		return d, err
	}
	return next.reviewed(), nil
}

// MoveTable sends a game to another table. Any game that is there takes its place.
func (d Draft) MoveTable(from, to int) (Draft, error) {
	if _, err := d.Table(from); err != nil {
		return d, err
	}
	if to < 1 || to > scoring.MaxTable {
		return d, refuse(OutOfRange, "Tables are numbered from 1 to %d.", scoring.MaxTable)
	}
	d.Tables = slices.Clone(d.Tables)
	for i, t := range d.Tables {
		switch t.Number {
		case from:
			d.Tables[i].Number = to
		case to:
			d.Tables[i].Number = from
		}
	}
	return d.reviewed(), nil
}

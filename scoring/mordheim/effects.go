package mordheim

import (
	"fmt"
	"slices"

	"muster/internal/sequel"
	"muster/scoring"
)

var _ sequel.Reckoner = game{}

func (game) Effects(before, after *scoring.Event) (effects []sequel.Effect) {
	was, now := Warbands(before), Warbands(after)
	for _, p := range after.Players {
		if was[p.ID] == nil || now[p.ID] == nil {
			continue
		}
		d := difference{was: was[p.ID], now: now[p.ID]}
		d.figure("Gold", d.was.Treasury, d.now.Treasury)
		d.figure("Shards", d.was.Hoard, d.now.Hoard)
		d.ledger(func(round int) *Aftermath { return After(before, p.ID, round).Aftermath })
		d.holdings()
		d.roster()
		d.figure("Rating", d.was.Rating(), d.now.Rating())
		d.tasks()
		if len(d.changes) > 0 {
			effects = append(effects, sequel.Effect{Name: p.Name, Changes: d.changes})
		}
	}
	return effects
}

// difference puts into words how one warband differs after a change.
type difference struct {
	was, now *Warband
	changes  []string
}

func (d *difference) add(format string, args ...any) {
	d.changes = append(d.changes, fmt.Sprintf(format, args...))
}

func (d *difference) figure(what string, was, now int) {
	if was != now {
		d.add("%s: %d becomes %d", what, was, now)
	}
}

// lacking gives those of some that are not among others, counting repeats.
func lacking[T any, K comparable](some, others []T, key func(T) K) (missing []T) {
	held := map[K]int{}
	for _, other := range others {
		held[key(other)]++
	}
	for _, one := range some {
		held[key(one)]--
		if held[key(one)] < 0 {
			missing = append(missing, one)
		}
	}
	return missing
}

// ledger names the finds, sales, advances and other lines that no longer happen.
func (d *difference) ledger(aftermath func(round int) *Aftermath) {
	key := func(l Line) Line { return Line{Round: l.Round, Words: l.Words} }
	for _, l := range lacking(d.was.Ledger, d.now.Ledger, key) {
		// The roster and the figures tell of a change to the battle itself better than its own lines do.
		if a := aftermath(l.Round); a == nil || !slices.Contains(a.Report, l.Words) {
			d.add("Undone %s: %s", When(l.Round), l.Words)
		}
	}
}

func (d *difference) holdings() {
	for _, item := range lacking(d.was.Items, d.now.Items, Item.String) {
		d.add("No longer holds: %s", item)
	}
	for _, item := range lacking(d.now.Items, d.was.Items, Item.String) {
		d.add("Now holds: %s", item)
	}
	for _, e := range lacking(d.was.effects, d.now.effects, effect.sentence) {
		d.add("No longer so: %s", e.sentence())
	}
}

func (d *difference) roster() {
	for _, was := range d.was.Roster {
		now := d.now.member(was.Name)
		if now == nil {
			d.add("%s (%s) leaves the roster", was.Name, was.Role())
			continue
		}
		d.figure("Size of "+was.Name, was.Count, now.Count)
		d.figure("Experience of "+was.Name, was.XP, now.XP)
		d.figure("Advances taken by "+was.Name, len(was.Advances), len(now.Advances))
		d.figure("Advances due to "+was.Name, was.AdvancesDue(), now.AdvancesDue())
	}
	for _, now := range d.now.Roster {
		if d.was.member(now.Name) == nil {
			d.add("%s (%s) is back on the roster", now.Name, now.Role())
		}
	}
}

func (d *difference) tasks() {
	key := func(t Task) Task { return Task{Round: t.Round, Words: t.Words} }
	for _, t := range lacking(d.now.Tasks, d.was.Tasks, key) {
		d.add("To do %s: %s", When(t.Round), t.Words)
	}
}

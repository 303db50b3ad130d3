package mordheim

import (
	"fmt"
	"slices"

	"muster/scoring"
)

// outing is what exploration needs to know of a battle.
type outing struct {
	won bool
	// searchers are those who fought and did not go out of action, and favours the Hired Swords who fought for nothing.
	searchers, favours []string
	house              houseRules
}

// fight applies the round's slip. It gives nil when the warband fought no battle, or its slip is still to come.
func (r *replay) fight() *outing {
	for i := range r.Roster {
		r.Roster[i].hired, r.Roster[i].paid = 0, false
	}
	if r.round == 0 || r.round > len(r.event.Rounds) {
		return nil
	}
	table, seat := r.event.Rounds[r.round-1].TableOf(r.player)
	if table == nil || table.Result == nil || !table.Result.Met() {
		return nil
	}
	s := r.event.Rules(r.round).Scenario
	b, err := r.battle(s, table)
	if err != nil {
		r.task(-1, "Correct the slip of table %d, which cannot be read. %v", table.Number, err)
		return nil
	}
	r.Aftermath = &Aftermath{SaleRecord: r.find(r.player, r.round, saleKind)}
	o := &outing{won: table.Result.Scores[seat].Outcome == scoring.Win, house: houseRulesOf(s)}
	if b.Standing != nil {
		// A later disqualification changes the result, but not what happened in the ruins.
		o.won = b.scores(s)[seat].Outcome == scoring.Win
		r.bringHome(s, b, seat)
		early, late := b.loot(s, seat, Treasure)
		r.Aftermath.Chests, r.Aftermath.ChestGold = early+late, o.house.treasureGold
		if early, late := b.loot(s, seat, Alive); early+late > 0 {
			r.report(fmt.Sprintf("Carried off %s", scoring.Count(early+late, "wyrdstone", "wyrdstones")),
				(early+late)*o.house.shards)
		}
	}
	if b.Standing != nil && len(b.Warriors[seat]) > 0 {
		o.searchers = r.fare(b, seat, table.Number)
	} else {
		r.Aftermath.unlisted = true
		r.report("The slip lists no warriors, so none earns experience and every Hero explores", 0)
		for _, f := range r.Fighters() {
			o.searchers = append(o.searchers, f.Name)
		}
	}
	o.favours = r.closeBattle(table.Players)
	return o
}

// closeBattle ends what lasted until this battle, and gives the warriors who fought it as a favour.
func (r *replay) closeBattle(players []scoring.PlayerID) (favours []string) {
	r.expire(afterBattle)
	if slices.ContainsFunc(players, func(id scoring.PlayerID) bool { return id != r.player && r.isZealot(id) }) {
		r.expire(afterZealots)
	}
	for i := range r.Roster {
		r.Roster[i].MissesGame = false
		if r.Roster[i].favour {
			favours = append(favours, r.Roster[i].Name)
		}
	}
	return favours
}

func (r *replay) report(words string, shards int) {
	r.Aftermath.Report = append(r.Aftermath.Report, words)
	r.post(words, 0, shards)
}

// fare gives each fighter of a seat his experience or his grave, and lists those fit to explore.
func (r *replay) fare(b Battle, seat, table int) (searchers []string) {
	for _, f := range b.Warriors[seat] {
		m := r.answering(f.Name)
		switch {
		case m == nil:
			r.task(-1, "The slip of table %d lists %s, who was not on the roster. Correct the slip, or hire %[2]s %s.",
				table, f.Name, When(r.round-1))
			continue
		case m.Kind != f.Kind:
			r.task(-1, "Correct the slip of table %d: it lists %s as %s, but the roster says %s.",
				table, f.Name, f.Kind.Label(), m.Kind.Label())
		case m.MissesGame:
			r.task(-1, "Correct the slip of table %d: it lists %s, who had to miss that game.", table, f.Name)
		}
		if r.bury(m, f, table) {
			continue
		}
		xp, reasons := b.Experience(seat, f)
		if m.NoExperience {
			xp, reasons = 0, "earns none"
		}
		m.XP += xp
		who := m.Name
		if f.OutOfAction {
			who += ", out of action"
		} else {
			searchers = append(searchers, m.Name)
		}
		r.report(fmt.Sprintf("%s: %d experience (%s)", who, xp, reasons), 0)
	}
	return searchers
}

package mordheim

import (
	"muster/internal/form"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

const (
	shardsField          = "shards"
	goldField            = "gold"
	titleKey    form.Key = "name"
)

func loadSpoils(v form.Values, b rules.Battle) {
	v.SetFigures(shardsField, b.Shards)
	v.SetFigures(goldField, b.Gold)
	v.Set(titleKey, b.Name)
}

// spoilRows also adds to a plain battle its name, and what each warband brought home. A blank is none.
func (r *reader) spoilRows() []form.Row {
	seats := len(r.Names)
	r.battle.Shards, _ = r.v.Figures(shardsField, seats)
	r.battle.Gold, _ = r.v.Figures(goldField, seats)
	r.battle.Name = scoring.Tidy(r.v[titleKey])
	return []form.Row{
		form.SeatFigures(shardsField, "Shards", "brought home", seats, rules.MostShards, form.Wanted),
		form.SeatFigures(goldField, "Gold", "brought home", seats, rules.MostGold, form.Wanted),
		{Label: "Battle", Fields: []form.Field{
			{Key: titleKey, Kind: form.Text, Need: form.Optional, Hint: "Its name, for the ledgers"},
		}},
	}
}

package mordheim

import (
	"errors"
	"fmt"
	"slices"

	"muster/scoring"
)

// Stage is one line of the checklist that follows a battle. Saved events hold its values, so they never change.
type Stage string

// The stages, in order.
const (
	CasualtyStage    Stage = "casualties"
	TreasureStage    Stage = "treasure"
	ExplorationStage Stage = "exploration"
	AdvanceStage     Stage = "advances"
	SaleStage        Stage = "sale"
	UpkeepStage      Stage = "upkeep"
	RecruitStage     Stage = "recruits"
)

const (
	spoilsKind = "spoils"
	upkeepKind = "upkeep"
	tickKind   = "tick"
)

// Spoils are what one treasure chest held. They count before the round's exploration and sale.
type Spoils struct {
	Gold   int    `json:"gold,omitempty"`
	Shards int    `json:"shards,omitempty"`
	Item   string `json:"item,omitempty"`
	// MapDie is the D6 rolled when the item is a Mordheim Map.
	MapDie int `json:"map_die,omitempty"`
}

// Upkeep pays a Hired Sword to stay after a battle.
type Upkeep struct {
	Warrior string `json:"warrior"`
	Gold    int    `json:"gold"`
}

// Tick says that nothing more is to be entered for the casualties, the advances, the upkeep or the recruits.
type Tick struct {
	Stage Stage `json:"stage"`
}

func (Spoils) kind() string { return spoilsKind }
func (Upkeep) kind() string { return upkeepKind }
func (Tick) kind() string   { return tickKind }

func (Spoils) title() string   { return "the contents of a treasure chest" }
func (e Upkeep) title() string { return "the upkeep of " + e.Warrior }
func (e Tick) title() string   { return "the tick for the " + string(e.Stage) }

func (e Spoils) apply(r *replay) error {
	a := r.Aftermath
	if a == nil || a.Opened == a.Chests {
		return fmt.Errorf("The warband has no unopened treasure from a battle %s.", during(r.round))
	}
	if err := errors.Join(
		within("Gold", e.Gold, 0, scoring.MaxFigure),
		within("Shards", e.Shards, 0, scoring.MaxFigure),
	); err != nil {
		return err
	}
	note := fmt.Sprintf("Opened treasure chest %d of %d", a.Opened+1, a.Chests)
	if err := (Trade{Note: note, Gold: e.Gold, Shards: e.Shards, Gains: e.Item, MapDie: e.MapDie}).apply(r); err != nil {
		return err
	}
	a.Opened++
	return nil
}

func (e Upkeep) apply(r *replay) error {
	m, err := r.serving(e.Warrior)
	switch {
	case err != nil:
		return err
	case r.Aftermath == nil || !m.owed():
		return fmt.Errorf("No upkeep is owed to %s %s.", m.Name, When(r.round))
	}
	if err := within("The upkeep", e.Gold, 0, scoring.MaxFigure); err != nil {
		return err
	}
	if err := r.afford(-e.Gold, 0); err != nil {
		return err
	}
	m.paid, m.upkeep = true, e.Gold
	r.post("Upkeep for "+m.Name, -e.Gold, 0)
	return nil
}

// apply does nothing where a correction has taken the battle away, as a tick is not worth a task.
func (e Tick) apply(r *replay) error {
	if !slices.Contains([]Stage{CasualtyStage, AdvanceStage, UpkeepStage, RecruitStage}, e.Stage) {
		return fmt.Errorf("Only casualties, advances, upkeep and recruits can be ticked off, not %q.", e.Stage)
	}
	if a := r.Aftermath; a != nil {
		a.ticked = append(a.ticked, e.Stage)
		r.post("Ticked off the "+string(e.Stage), 0, 0)
	}
	return nil
}

// owed is true for a Hired Sword who was there for the last battle, and has not been paid since.
func (m Member) owed() bool { return m.Kind == HiredSword && m.hired == 0 && !m.favour && !m.paid }

// UpkeepDue lists the Hired Swords still to be paid after the battle, each with what he was last paid, or 0.
func (w *Warband) UpkeepDue() (due []Upkeep) {
	if w.Aftermath == nil || slices.Contains(w.Aftermath.ticked, UpkeepStage) {
		return nil
	}
	for _, m := range w.Roster {
		if m.owed() {
			due = append(due, Upkeep{Warrior: m.Name, Gold: m.upkeep})
		}
	}
	return due
}

// Unfinished lists the stages still to do after the battle. A warband that fought none has none.
func (w *Warband) Unfinished() (stages []Stage) {
	a := w.Aftermath
	if a == nil {
		return nil
	}
	for _, line := range []struct {
		stage Stage
		open  bool
	}{
		{CasualtyStage, a.unlisted},
		{TreasureStage, a.Opened < a.Chests},
		{ExplorationStage, a.Next != nil},
		{AdvanceStage, w.AdvancesDue() > 0},
		{SaleStage, a.Sold == nil && (a.Next != nil || a.ForSale > 0 && a.Heads > 0 || a.SaleRecord >= 0)},
		{UpkeepStage, len(w.UpkeepDue()) > 0},
		{RecruitStage, true},
	} {
		if line.open && !slices.Contains(a.ticked, line.stage) {
			stages = append(stages, line.stage)
		}
	}
	return stages
}

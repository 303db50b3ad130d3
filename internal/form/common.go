package form

import (
	"cmp"
	"fmt"
	"slices"

	"muster/scoring"
)

// The fields that any slip may have.
const (
	vpField    = "vp"
	tpField    = "tp"
	killsField = "kills"

	reasonKey      Key = "by_hand"
	provisionalKey Key = "provisional"
	// killsKept keeps the boxes of a saved slip that has kills, in an event that asks for none.
	killsKept Key = "_kills"
)

// EntryKey is the choice of how the slip is entered. Blank is the whole slip.
const EntryKey Key = "_entry"

// The other ways to enter a slip.
const (
	TotalsOnly = "totals"
	ByHand     = "hand"
)

func (f *Form) can() scoring.Abilities { return f.Rules.Game.Profile().Can() }

// wayFields are the organiser's choices about the slip itself.
func (f *Form) wayFields() []Field {
	ways := Field{Key: EntryKey, Kind: Choice, Need: Optional, Label: "Entry", Options: []Option{{Label: "Whole slip"}}}
	if _, can := f.game.(Totalled); can && !f.Rules.Plain() && (f.Use == AtDesk || f.Use == AsSample) {
		ways.Options = append(ways.Options, Option{Value: TotalsOnly, Label: "Totals only"})
	}
	if f.Use == AtDesk {
		ways.Options = append(ways.Options, Option{Value: ByHand, Label: "Set by hand"})
		return []Field{ways, {Key: provisionalKey, Kind: Tick, Need: Optional, Label: "Provisional"}}
	}
	if len(ways.Options) > 1 {
		return []Field{ways}
	}
	return nil
}

// commonRows gives the rows that follow the game's own, and writes what is in them into the slip.
func (f *Form) commonRows(slip *scoring.Slip, v Values, way string) (rows []Row) {
	// A row that may stay wholly blank needs all its boxes once it has been begun.
	add := func(field, label, hint string, need Need) []int {
		figures, begun := v.Figures(field, len(f.Names))
		if begun {
			need = Required
		}
		rows = append(rows, SeatFigures(field, f.Say(label), f.Say(hint), len(f.Names), scoring.MaxFigure, need))
		if need != Required {
			return nil
		}
		return figures
	}
	switch plain := f.Rules.Plain(); {
	case way == "" && plain && slip.Conceded != 0:
		slip.VP = add(vpField, "Victory points", "", Optional)
	case way != "" || plain:
		slip.VP = add(vpField, "Victory points", "", Required)
	}
	if f.asksKills(v) {
		slip.Kills = add(killsField, "Kills", "points of enemy units routed", Wanted)
	}
	if f.checksTotals(way) && f.Use != OnPhone {
		slip.VP = add(vpField, "Total VP", "as a check", Optional)
	}
	if way == ByHand {
		slip.TP = add(tpField, "TP", "if also set by hand", Optional)
		slip.ByHand = cmp.Or(scoring.Tidy(v[reasonKey]), "reason to come")
		reason := Field{Key: reasonKey, Kind: Text, Hint: "Why it is set by hand"}
		rows = append(rows, Row{Label: "Reason", Fields: []Field{reason}})
	}
	return rows
}

// checksTotals reports whether totals are only a check on the board, in this way of entry.
func (f *Form) checksTotals(way string) bool { return way == "" && f.can().Boards && !f.Rules.Plain() }

// refuseOrganisers finds fault with a phone that sends what only the desk may say.
func (f *Form) refuseOrganisers(s *State, v Values) {
	for key := range v {
		if f.Use == OnPhone && slices.Contains([]Key{reasonKey, tpField, NoShow, provisionalKey}, Key(key.Field())) {
			s.Faults.Add(Impossible, "Only the organiser can set a score by hand, or record a no-show.", WholeSlip)
		}
	}
}

func (f *Form) asksKills(v Values) bool {
	return f.can().Kills && (!f.NoKills || v[killsKept] != "" || f.needsKills())
}

func (f *Form) needsKills() bool {
	scored := func(p scoring.Part) bool { return p.Kind == scoring.KillsMargin }
	rewarded := func(b scoring.Bonus) bool { return b.BySize() || b.Kind == scoring.ShareBonus }
	return slices.ContainsFunc(f.Rules.Scenario.Parts, scored) || slices.ContainsFunc(f.Rules.System.Bonuses, rewarded)
}

// Every unit costs a multiple of costStep, and none less than cheapestUnit.
const (
	costStep     = 5
	cheapestUnit = 30
)

func (f *Form) doubtKills(s *State) {
	if f.Rules.Game.Profile().Described() {
		return
	}
	for seat, kills := range s.Slip.Kills {
		if kills%costStep != 0 || kills > 0 && kills < cheapestUnit {
			text := fmt.Sprintf("%s has kills of %d, which no units cost.", Short(f.Names[seat]), kills)
			s.Doubts.Add(Odd, text, KeyOf(killsField, seat+1))
		}
	}
}

// StandIn gives a provisional draw, to count until the slip comes in, and false where the game cannot be drawn.
func (f *Form) StandIn() (scoring.Slip, bool) {
	none := make([]int, len(f.Names))
	slip := scoring.Slip{VP: none, Provisional: true, ByHand: "Counted as a draw until the slip comes in"}
	if f.can().Kills && f.needsKills() {
		slip.Kills = none
	}
	if game, ok := f.game.(Totalled); ok {
		slip.Facts = game.Aside(Values{}).Facts
	}
	result, err := f.Rules.Score(slip, len(f.Names))
	return slip, err == nil && len(none) > 1 && result.Scores[0].Outcome == scoring.Draw
}

// IsStandIn reports whether a slip only holds a table's place: provisional, set by hand, and with no points.
// Its form starts blank, and the real slip replaces it without being asked why.
func IsStandIn(slip scoring.Slip) bool {
	return slip.Provisional && slip.ByHand != "" && slip.TP == nil &&
		!slices.ContainsFunc(slices.Concat(slip.VP, slip.Kills), func(n int) bool { return n != 0 })
}

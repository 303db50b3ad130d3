package sketch

import (
	"slices"

	"muster/scoring"
)

// Kind is a kind of part, as it is offered.
type Kind struct {
	Name, About string
	// fresh is a new part of the kind, which is sound as it stands.
	fresh scoring.Part
}

var oneVP = scoring.Worth{2, 2}

var kinds = []Kind{
	{"Counters", "Each player holds some of a pool, such as loot.", scoring.Part{
		Kind: scoring.Counters, Label: "Counters held", One: "counter", Many: "counters", Value: oneVP, Count: 3,
		At: [][]int{{36, 24}}}},
	{"Markers", "One objective or several, each held by a player or by nobody.", scoring.Part{
		Kind: scoring.Marker, Label: "The objective", Value: oneVP, At: [][]int{{36, 24}}}},
	{"Area", "A piece of the board that goes to whoever has more in it.", scoring.Part{
		Kind: scoring.Contest, Label: "The area", Value: oneVP, Area: []int{24, 18, 24, 12}}},
	{"Bluff counters", "Face-down counters in each half, which score their faces.", scoring.Part{
		Kind: scoring.Bluffs, Label: "Bluff counters", Faces: []int{2, 1, 0}}},
	{"Total", "A figure for each player with no cap, which can be scaled.", scoring.Part{
		Kind: scoring.Total, Label: "Points scored", One: "point", Many: "points", Value: oneVP,
		Zone: scoring.OpponentHalf}},
	{"Tally", "A figure that scores no VP, for a side objective or a tiebreak.", scoring.Part{
		Kind: scoring.Tally, Label: "Side objective"}},
	{"Lead in kills", "VP for a lead in kills of some share of the army size.", scoring.Part{
		Kind: scoring.KillsMargin, Label: "Lead in kills", Value: oneVP, Percent: 10}},
}

// Kinds lists the kinds of part that the event's game takes. Some games take none.
func (d *Draft) Kinds() []Kind {
	game := d.rules.Game.Profile()
	can := game.Can()
	offered := slices.DeleteFunc(slices.Clone(kinds), func(k Kind) bool {
		return !can.Boards || k.fresh.Kind == scoring.KillsMargin && (!can.Kills || !can.ArmySize)
	})
	for i, k := range offered {
		offered[i].Name, offered[i].About = game.Say(k.Name), game.Say(k.About)
		offered[i].fresh.Label = game.Say(k.fresh.Label)
	}
	return offered
}

// KindName says what kind of part this is.
func (p *Part) KindName() string {
	return kinds[slices.IndexFunc(kinds, func(k Kind) bool { return k.fresh.Kind == p.value.Kind })].Name
}

// KindOf is the KindName of a part, in the terms of the event's game.
func (d *Draft) KindOf(p *Part) string { return d.rules.Game.Profile().Say(p.KindName()) }

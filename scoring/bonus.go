package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
)

// BonusKind says what earns a system's extra points.
type BonusKind string

// The kinds of bonus.
const (
	// VPBonus is a point for each VP.
	VPBonus BonusKind = "vp"
	// KillsBonus is points for kills that reach each band.
	KillsBonus BonusKind = "kills"
	// ShareBonus is the same with bands in per cent of the army size.
	ShareBonus BonusKind = "kills-share"
	// KillsLead moves points to the player who leads on kills, from the other.
	KillsLead BonusKind = "kills-lead"
	// VPLead moves points to the player who leads on VP, from the other.
	VPLead BonusKind = "vp-lead"
	// TallyBonus is points for one of the scenario's tallies: for each, or by bands where it has them.
	TallyBonus BonusKind = "tally"
)

// unitsField is the tally that a VPBonus may count in place of VP.
const unitsField = "units"

// Bonus is one term of a system's sum after the win, draw or loss.
type Bonus struct {
	Kind BonusKind `toml:"kind"`
	// Field is the tally that a TallyBonus counts.
	Field string `toml:"field,omitempty"`
	// Each is the TP for each VP, or for each of a tally. Left out, it is 1.
	Each int `toml:"each,omitzero"`
	// Most caps the bonus. 0 is no cap.
	Most int `toml:"most,omitzero"`
	// UnitsIn lists the scenarios in which a VPBonus counts scoring units instead.
	UnitsIn []string `toml:"units_in,omitempty"`
	// MoreThan makes a band count only once it is passed.
	MoreThan bool    `toml:"more_than,omitempty"`
	Bands    []Bands `toml:"bands,omitempty"`
}

// Bands are the edges at which a bonus rises.
type Bands struct {
	// ArmySize is the size that bands of kills are meant for. With 0 they hold at any size.
	ArmySize int   `toml:"army_size,omitzero"`
	At       []int `toml:"at"`
	// Points has the bonus for each band. Left out, it is 1, 2, 3 and so on.
	Points []int `toml:"points,omitempty"`
	// Costs has what a lead in each band takes from the other player. Left out, it equals Points.
	Costs []int `toml:"costs,omitempty"`
}

func (b Bands) points(band int) int {
	if len(b.Points) == 0 {
		return band + 1
	}
	return b.Points[band]
}

func (b Bands) cost(band int) int {
	if len(b.Costs) == 0 {
		return b.points(band)
	}
	return b.Costs[band]
}

// ForLead reports whether the bonus goes by a lead over the other player, and so may cost them points.
func (b Bonus) ForLead() bool { return b.Kind == KillsLead || b.Kind == VPLead }

// perPoint reports whether the bonus pays for each point of its figure, and so needs no bands.
func (b Bonus) perPoint() bool { return b.Kind == VPBonus || b.Kind == TallyBonus && len(b.Bands) == 0 }

// BySize reports whether the bonus has bands in points of kills, which depend on the army size.
func (b Bonus) BySize() bool { return b.Kind == KillsBonus || b.Kind == KillsLead }

func (b Bonus) validate() error {
	switch {
	case !slices.Contains([]BonusKind{VPBonus, KillsBonus, ShareBonus, KillsLead, VPLead, TallyBonus}, b.Kind):
		return errors.New("kind must be vp, kills, kills-share, kills-lead, vp-lead or tally")
	case b.Most < 0 || b.Most > maxPoints:
		return fmt.Errorf("most must be from 0 to %d", maxPoints)
	case b.Kind != VPBonus && len(b.UnitsIn) > 0:
		return errors.New("units_in is only for a bonus of VP")
	case b.Kind == VPBonus && len(b.Bands) > 0:
		return errors.New("a bonus of VP has no bands")
	}
	if err := b.validateCounting(); err != nil {
		return err
	}
	for i := range b.Bands {
		if fault := b.bandsFault(i); fault != "" {
			return fmt.Errorf("in set %d, %s", i+1, fault)
		}
	}
	return nil
}

func (b Bonus) validateCounting() error {
	switch {
	case b.Kind == TallyBonus && !isField(b.Field):
		return fmt.Errorf("field must name one of a scenario's tallies, such as \"errands\", and %q cannot", b.Field)
	case b.Kind != TallyBonus && b.Field != "":
		return errors.New("field is only for a bonus of a tally")
	case b.Each < 0 || b.Each > maxPoints:
		return fmt.Errorf("each must be from 1 to %d", maxPoints)
	case b.Each != 0 && !b.perPoint():
		return errors.New("each is only for a bonus of VP, or of a tally that has no bands")
	}
	return nil
}

// bandsFault says what is wrong with one set of bands, or gives "".
func (b Bonus) bandsFault(i int) string {
	bands := b.Bands[i]
	sameSize := func(other Bands) bool { return other.ArmySize == bands.ArmySize }
	switch {
	case len(bands.At) == 0 || len(bands.At) > maxPieces || !rising(bands.At):
		return fmt.Sprintf("the bands %s are out of order: there must be 1 to %d, each above the one before and above 0",
			strings.Join(say.Numbers(bands.At), ", "), maxPieces)
	case len(bands.Points) > 0 && !bands.pointsFit():
		return "points must rise, with one figure for each band"
	case b.Kind == ShareBonus && slices.Max(bands.At) > 100:
		return "a share is at most 100 per cent"
	case bands.ArmySize < 0 || bands.ArmySize > MaxFigure || bands.ArmySize > 0 && !b.BySize():
		return "army_size is only for bands in points of kills, and is positive"
	case slices.ContainsFunc(b.Bands[:i], sameSize):
		return "it is for the same army size as an earlier set"
	}
	return b.costsFault(bands)
}

func (b Bonus) costsFault(bands Bands) string {
	switch costs := bands.Costs; {
	case len(costs) == 0:
		return ""
	case !b.ForLead():
		return "costs are only for a lead"
	case len(costs) != len(bands.At) || !slices.IsSorted(costs) || costs[0] < 0 || slices.Max(costs) > maxPoints:
		return fmt.Sprintf("costs run from 0 to %d and never fall, with one figure for each band", maxPoints)
	}
	return ""
}

func (b Bands) pointsFit() bool {
	return len(b.Points) == len(b.At) && rising(b.Points) && slices.Max(b.Points) <= maxPoints
}

// BandsFor gives the bands in force at an army size.
// Where none are known, the nearest set is scaled to the nearest 5 points.
func (b Bonus) BandsFor(armySize int) Bands {
	bands, _ := b.bandsFor(armySize)
	return bands
}

// bandsFor also gives the army size that it scaled from, or 0.
func (b Bonus) bandsFor(armySize int) (Bands, int) {
	if len(b.Bands) == 0 {
		return Bands{}, 0
	}
	for _, size := range []int{armySize, 0} {
		if i := slices.IndexFunc(b.Bands, func(set Bands) bool { return set.ArmySize == size }); i >= 0 {
			return b.Bands[i], 0
		}
	}
	distance := func(set Bands) int { return max(set.ArmySize-armySize, armySize-set.ArmySize) }
	nearest := slices.MinFunc(b.Bands, func(x, y Bands) int { return distance(x) - distance(y) })
	scaled := Bands{ArmySize: armySize, Points: nearest.Points, Costs: nearest.Costs, At: make([]int, len(nearest.At))}
	for i, edge := range nearest.At {
		scaled.At[i] = max(5, (2*edge*armySize+5*nearest.ArmySize)/(10*nearest.ArmySize)*5)
	}
	return scaled, nearest.ArmySize
}

func (b Bonus) countsUnits(s *Scenario) bool {
	return b.tallyIn(s) == unitsField
}

// tallyIn gives the field of a scenario that the bonus counts, or "".
func (b Bonus) tallyIn(s *Scenario) string {
	if _, tallied := s.tally(b.Field); tallied {
		return b.Field
	}
	if _, has := s.part(unitsField); has && slices.ContainsFunc(b.UnitsIn, s.answersTo) {
		return unitsField
	}
	return ""
}

// term gives the bonus of one seat against its opponent.
func (b Bonus) term(r Rules, own, other Score) Term {
	bands := b.BandsFor(r.ArmySize)
	// reached compares figure with each edge times unit, which keeps shares in whole numbers.
	reached := func(figure, unit int, worth func(band int) int) int {
		points := 0
		for band, edge := range bands.At {
			if figure > edge*unit || figure == edge*unit && !b.MoreThan {
				points = worth(band)
			}
		}
		return b.capped(points)
	}
	earned := func(figure int) int {
		if b.perPoint() {
			return b.capped(figure * max(b.Each, 1))
		}
		return reached(figure, 1, bands.points)
	}
	moved := func(lead int) int { return earned(lead) - reached(-lead, 1, bands.cost) }
	label, points := "kills", 0
	switch b.Kind {
	case VPBonus:
		label, points = "scenario", earned(own.VP)
		if b.countsUnits(r.Scenario) {
			points = earned(own.Measures[unitsField])
		}
	case TallyBonus:
		label = strings.ToLower(tallyLabel(b.Field, r.Scenario))
		points = earned(own.Measures[b.tallyIn(r.Scenario)])
	case KillsBonus:
		points = earned(own.Kills)
	case ShareBonus:
		points = reached(own.Kills*100, r.ArmySize, bands.points)
	case KillsLead:
		label, points = "kills margin", moved(own.Kills-other.Kills)
	case VPLead:
		label, points = "VP margin", moved(own.VP-other.VP)
	}
	return Term{r.say(label), TP(points) * Point}
}

func (b Bonus) capped(points int) int {
	if b.Most > 0 {
		return min(points, b.Most)
	}
	return points
}

func (b Bonus) describe(armySize int, scenarios []*Scenario) string {
	limit := ""
	if b.Most > 0 {
		limit = fmt.Sprintf(", at most %d", b.Most)
	}
	tally := tallyLabel(b.Field, scenarios...)
	if b.perPoint() {
		text := fmt.Sprintf("Each VP adds %d TP%s.", max(b.Each, 1), limit)
		if b.Kind == TallyBonus {
			text = fmt.Sprintf("%s: each adds %d TP%s.", tally, max(b.Each, 1), limit)
		}
		if len(b.UnitsIn) > 0 {
			text += " In " + List(b.UnitsIn) + " each scoring unit does instead."
		}
		return text
	}
	subject := map[BonusKind]string{
		KillsBonus: "Kills", ShareBonus: "Kills", KillsLead: "A lead in kills", VPLead: "A lead in VP",
		TallyBonus: tally + ": totals",
	}[b.Kind]
	bands := b.BandsFor(armySize)
	if len(bands.At) == 0 {
		return subject + " counts" + limit + ", by bands that are still to be entered from the event pack."
	}
	edges := "at least "
	if b.MoreThan {
		edges = "more than "
	}
	edges += strings.Join(say.Numbers(bands.At), " / ")
	if b.Kind == ShareBonus {
		edges += "% of the army size"
	}
	return fmt.Sprintf("%s of %s %s.", subject, edges, b.effect(bands))
}

// effect says what reaching each band does.
func (b Bonus) effect(bands Bands) string {
	list := func(worth func(band int) int) string {
		figures := make([]int, len(bands.At))
		for band := range figures {
			figures[band] = b.capped(worth(band))
		}
		return strings.Join(say.Numbers(figures), " / ")
	}
	points, costs := list(bands.points), list(bands.cost)
	switch {
	case !b.ForLead():
		return "add " + points + " TP"
	case points == costs:
		return "moves " + points + " TP to the player who leads, from the other"
	case slices.Max(bands.Costs) == 0:
		return "adds " + points + " TP for the player who leads, and costs the other nothing"
	}
	return "adds " + points + " TP for the player who leads, and costs the other " + costs
}

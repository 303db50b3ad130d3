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
)

// unitsField is the tally that a VPBonus may count in place of VP.
const unitsField = "units"

// Bonus is one term of a system's sum after the win, draw or loss.
type Bonus struct {
	Kind BonusKind `toml:"kind"`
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
}

func (b Bands) points(band int) int {
	if len(b.Points) == 0 {
		return band + 1
	}
	return b.Points[band]
}

// BySize reports whether the bonus has bands in points of kills, which depend on the army size.
func (b Bonus) BySize() bool { return b.Kind == KillsBonus || b.Kind == KillsLead }

func (b Bonus) validate() error {
	switch {
	case !slices.Contains([]BonusKind{VPBonus, KillsBonus, ShareBonus, KillsLead, VPLead}, b.Kind):
		return errors.New("kind must be vp, kills, kills-share, kills-lead or vp-lead")
	case b.Most < 0 || b.Most > maxPoints:
		return fmt.Errorf("most must be from 0 to %d", maxPoints)
	case b.Kind != VPBonus && len(b.UnitsIn) > 0:
		return errors.New("units_in is only for a bonus of VP")
	case b.Kind == VPBonus && len(b.Bands) > 0:
		return errors.New("a bonus of VP has no bands")
	}
	for i := range b.Bands {
		if fault := b.bandsFault(i); fault != "" {
			return fmt.Errorf("in set %d, %s", i+1, fault)
		}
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
	scaled := Bands{ArmySize: armySize, Points: nearest.Points, At: make([]int, len(nearest.At))}
	for i, edge := range nearest.At {
		scaled.At[i] = max(5, (2*edge*armySize+5*nearest.ArmySize)/(10*nearest.ArmySize)*5)
	}
	return scaled, nearest.ArmySize
}

func (b Bonus) countsUnits(s *Scenario) bool {
	_, tallied := s.part(unitsField)
	return tallied && (slices.Contains(b.UnitsIn, s.ID) || slices.Contains(b.UnitsIn, s.BasedOn))
}

// term gives the bonus of one seat against its opponent.
func (b Bonus) term(r Rules, own, other Score) Term {
	bands := b.BandsFor(r.ArmySize)
	// reached compares figure with each edge times unit, which keeps shares in whole numbers.
	reached := func(figure, unit int) int {
		points := 0
		for band, edge := range bands.At {
			if figure > edge*unit || figure == edge*unit && !b.MoreThan {
				points = bands.points(band)
			}
		}
		return b.capped(points)
	}
	moved := func(lead int) int { return reached(lead, 1) - reached(-lead, 1) }
	label, points := "kills", 0
	switch b.Kind {
	case VPBonus:
		label, points = "scenario", b.capped(own.VP)
		if b.countsUnits(r.Scenario) {
			points = b.capped(own.Measures[unitsField])
		}
	case KillsBonus:
		points = reached(own.Kills, 1)
	case ShareBonus:
		points = reached(own.Kills*100, r.ArmySize)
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

func (b Bonus) describe(armySize int) string {
	limit := ""
	if b.Most > 0 {
		limit = fmt.Sprintf(", at most %d", b.Most)
	}
	if b.Kind == VPBonus {
		text := "Each VP adds 1 TP" + limit + "."
		if len(b.UnitsIn) > 0 {
			text += " In " + List(b.UnitsIn) + " each scoring unit does instead."
		}
		return text
	}
	subject := map[BonusKind]string{
		KillsBonus: "Kills", ShareBonus: "Kills", KillsLead: "A lead in kills", VPLead: "A lead in VP",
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
	points := make([]int, len(bands.At))
	for band := range points {
		points[band] = b.capped(bands.points(band))
	}
	effect := "add %s TP"
	if b.Kind == KillsLead || b.Kind == VPLead {
		effect = "moves %s TP to the player who leads, from the other"
	}
	return fmt.Sprintf("%s of %s "+effect+".", subject, edges, strings.Join(say.Numbers(points), " / "))
}

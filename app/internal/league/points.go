package league

import (
	"math/big"
	"strconv"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// Formula says what a place is worth: KowMasters, ByTP, or "place:N".
type Formula string

// The formulas that take no figure.
const (
	KowMasters Formula = "kow-masters"
	ByTP       Formula = "tp"
)

const (
	placePrefix = "place:"
	mostPlace   = 10000
)

// ByPlace gives N − place, and never below 0.
func ByPlace(n int) Formula { return Formula(placePrefix + strconv.Itoa(n)) }

// Start gives the N of a formula by place, and false for any other.
func (f Formula) Start() (int, bool) {
	text, is := strings.CutPrefix(string(f), placePrefix)
	n, err := strconv.Atoi(text)
	return n, is && err == nil && n >= 2 && n <= mostPlace
}

// Usual gives the settings that a formula is usually used with.
func Usual(name string, points Formula) Settings {
	s := Settings{Name: name, Points: points, Elo: UsualElo}
	if points == KowMasters {
		s.Best = 4
	}
	return s
}

// Validate refuses settings that make no table.
func (s Settings) Validate() error {
	_, byPlace := s.Points.Start()
	switch {
	case say.Tidy(s.Name) == "":
		return refuse(BadSettings, "A league needs a name.")
	case !byPlace && s.Points != KowMasters && s.Points != ByTP:
		return refuse(BadSettings, "There is no formula “%s”. Choose kow-masters, tp, or place:N with N from 2 to %d.",
			say.Excerpt(string(s.Points)), mostPlace)
	case s.Best < 0:
		return refuse(BadSettings, "The number of events that count cannot be %d. With 0 they all do.", s.Best)
	case s.Elo.Scale < 1 || s.Elo.K < 0 || s.Elo.Start < 0:
		return refuse(BadSettings, "A rating needs a scale above 0, and a start and a K that are not negative.")
	}
	return nil
}

// Caution says what no published table confirms about an event's points, or is empty.
func (f Formula) Caution(e Event) string {
	if f == KowMasters && (e.Players > 30 || e.TwoDay) {
		return "No published KoW Masters table confirms the points for more than 30 players, or for two days."
	}
	return ""
}

// Points is an exact figure. The zero value is 0.
type Points struct{ exact *big.Rat }

func (p Points) rat() *big.Rat {
	if p.exact == nil {
		return new(big.Rat)
	}
	return p.exact
}

func (p Points) plus(other Points) Points { return Points{new(big.Rat).Add(p.rat(), other.rat())} }

// Compare orders two figures.
func (p Points) Compare(other Points) int { return p.rat().Cmp(other.rat()) }

// String rounds to two decimals, and leaves them out of a whole number.
func (p Points) String() string { return strings.TrimSuffix(p.rat().FloatString(2), ".00") }

// MarshalJSON writes the figure as it is shown.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// Float gives the figure as it is shown, for a spreadsheet.
func (p Points) Float() float64 {
	shown, _ := strconv.ParseFloat(p.String(), 64) // String always writes a number.
	return shown
}

// Of gives what a place in an event is worth.
func (f Formula) Of(e *Event, p Place) Points {
	if n, byPlace := f.Start(); byPlace {
		return Points{big.NewRat(int64(max(n-p.Place, 0)), 1)}
	}
	if f == ByTP {
		return Points{big.NewRat(p.Sixtieths, int64(scoring.Point))}
	}
	top := 60 + min(e.Players, 30)
	if e.TwoDay {
		top += 10
	}
	return Points{big.NewRat(int64(top*(e.Players-p.Place+1)), int64(e.Players))}
}

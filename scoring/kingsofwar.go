package scoring

import (
	"cmp"
	"embed"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
)

//go:embed scenarios/*.toml systems/*.toml
var builtIn embed.FS

// KingsOfWar gives the game whose scenarios are made of parts.
func KingsOfWar() Game { return kingsOfWar{} }

type kingsOfWar struct{}

var kingsOfWarProfile = sync.OnceValue(func() *Profile {
	p := &Profile{
		ID: "kings-of-war", Name: "Kings of War", FactionWord: "Faction",
		MinSeats: 2, MaxSeats: 2, UsualSeats: 2, Armies: true,
		Schedule: []string{"stockpile", "smoke-and-mirrors", "hold-the-line", "pillage", "push"},
		Factions: []string{
			"Abyssal Dwarfs", "Basilea", "Dwarfs", "Elves", "Empire of Dust", "Forces of Nature", "Forces of the Abyss",
			"Free Dwarfs", "Goblins", "Halflings", "Kingdoms of Men", "League of Rhordia", "Nightstalkers", "Northern Alliance",
			"Ogres", "Orcs", "Order of the Brothermark", "Order of the Green Lady", "Ratkin", "Ratkin Slaves", "Riftforged Orcs",
			"Salamanders", "Sylvan Kin", "The Herd", "Trident Realm of Neritica", "Twilight Kin", "Undead", "Varangur",
		},
	}
	p.Scenarios, p.Systems = MustLoad(builtIn)
	// The defaults lead each list.
	lead := func(first []string, id string) int { return slices.Index(append(slices.Clone(first), id), id) }
	slices.SortStableFunc(p.Scenarios, func(a, b *Scenario) int { return lead(p.Schedule, a.ID) - lead(p.Schedule, b.ID) })
	slices.SortStableFunc(p.Systems, func(a, b *System) int {
		return lead([]string{"herts"}, a.ID) - lead([]string{"herts"}, b.ID)
	})
	return p
})

func (kingsOfWar) Profile() *Profile { return kingsOfWarProfile() }

func (kingsOfWar) Score(r Rules, slip Slip, _ int) (Card, error) {
	s := r.Scenario
	board, err := s.ReadBoard(slip.Facts)
	if err != nil {
		return Card{}, err
	}
	lines, err := r.linesOf(slip, board)
	if err != nil {
		return Card{}, err
	}
	card := Card{Facts: s.WriteBoard(board), Scores: make([]Score, 2), Warnings: r.strengthWarnings(board)}
	for seat := range card.Scores {
		card.Scores[seat] = Score{
			Lines: lines[seat], VP: s.Rounding.Apply(sumOf(lines[seat])), Measures: s.tallies(board, seat),
		}
	}
	a, b := card.Scores[0].VP, card.Scores[1].VP
	if slip.VP != nil && slip.ByHand == "" && !slices.Equal(slip.VP, []int{a, b}) {
		return Card{}, Refuse("vp", "The slip's totals say %d–%d, but its board scores %d–%d.", slip.VP[0], slip.VP[1], a, b)
	}
	placeByVP(card.Scores)
	return card, nil
}

// linesOf gives each seat's lines, from the board or else from the slip's totals.
func (r Rules) linesOf(slip Slip, board Board) (lines [2][]Line, err error) {
	s, f := r.Scenario, fight{kills: slip.Kills, armySize: r.ArmySize}
	described := s.describedBy(slip)
	switch {
	case slip.ByHand != "":
		// The organiser's figures stand whatever the board says, so it is not checked.
		return lines, nil
	case !described && slip.VP != nil:
		if !r.Plain() && !s.canScore(slip.VP, f) {
			return lines, Refuse("vp", "No board of %s scores %d–%d.", s.Name, slip.VP[0], slip.VP[1])
		}
		for seat, vp := range slip.VP {
			lines[seat] = []Line{{Words: "Total on the slip", Halves: Halves(2 * vp)}}
		}
		return lines, nil
	case !described && slip.Conceded != 0:
		// Players often pack up a conceded game before anyone notes the board.
		return lines, nil
	case slip.Kills == nil && s.needsKills():
		return lines, Refuse("kills", "%s is scored on %s, so they are needed.", s.Name, r.say("kills"))
	}
	if slip.Conceded != 0 && f.kills != nil {
		// A lead in kills goes by those that the concession gives.
		winner := 2 - slip.Conceded
		f.kills = slices.Clone(f.kills)
		f.kills[winner] = r.concededKills(f.kills[winner])
	}
	return s.scoreBoard(board, f)
}

func (s *Scenario) scoreBoard(board Board, f fight) (lines [2][]Line, err error) {
	for _, part := range s.Parts {
		reading, present := board[part.Field]
		if !present && part.Kind != Tally && part.Kind != KillsMargin {
			return lines, Refuse(part.Field, "It is missing, and a blank is not a zero.")
		}
		if err := part.kind().check(s, part, board); err != nil {
			return lines, err
		}
		for seat, more := range part.kind().lines(part, reading, f) {
			lines[seat] = append(lines[seat], more...)
		}
	}
	return s.scaled(lines), nil
}

func (s *Scenario) tallies(board Board, seat int) map[string]int {
	var tallies map[string]int
	for _, part := range s.Parts {
		if reading, present := board[part.Field]; present && part.Kind == Tally {
			tallies = withMeasure(tallies, part.Field, reading.figure(seat))
		}
	}
	return tallies
}

func (kingsOfWar) Reseat(s *Scenario, facts Facts, order []int) (Facts, error) {
	board, err := s.ReadBoard(facts)
	if err != nil || !slices.Equal(order, otherWayRound) {
		return facts, err
	}
	for _, part := range s.Parts {
		twin, named := s.part(cmp.Or(part.Opposite, part.Field))
		if !named {
			twin = part
		}
		if part.Value != (Worth{twin.Value[1], twin.Value[0]}) {
			return nil, errors.New(s.Name +
				" scores the two seats differently, so the players must be in the order of the pairing sheet.")
		}
	}
	return s.WriteBoard(s.mirror(board)), nil
}

func (kingsOfWar) Boxes(s *Scenario, facts Facts, names []string) []Box {
	board, err := s.ReadBoard(facts)
	if err != nil {
		return []Box{{Label: "Unreadable slip", Cells: []Cell{{Text: err.Error()}}}}
	}
	if len(names) != 2 {
		return nil // A bye has no board.
	}
	var boxes []Box
	for _, part := range s.Parts {
		boxes = append(boxes, part.kind().boxes(s, part, board[part.Field], names)...)
	}
	return boxes
}

func (kingsOfWar) Invent(_ *Event, r Rules, _ []PlayerID, random *rand.Rand) Slip {
	board := Board{}
	for _, part := range r.Scenario.Parts {
		if part.Field != "" {
			board[part.Field] = part.kind().invent(r.Scenario, part, board, random)
		}
	}
	kills := func() int { return r.ArmySize * (10 + random.IntN(85)) / 500 * 5 }
	return Slip{Facts: r.Scenario.WriteBoard(board), Kills: []int{kills(), kills()}}
}
